#include "views/level/scatter_tool.h"

#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

namespace vx {

ScatterTool::ScatterTool(ToolController& tools, Viewport& viewport, const ScatterPanel& panel, QObject* parent)
    : LevelTool(tools, viewport, parent), panel_(panel) {
    connect(&session(), &EditorSession::changed, this, [this] {
        if (stroke_ && stroke_->stale()) {
            cancelStroke();
        }
    });
}

void ScatterTool::deactivate() {
    cancelStroke();
    leave();
}

void ScatterTool::cancelStroke() {
    std::exchange(stroke_, std::nullopt); // Gone from here before its end is announced.
}

void ScatterTool::press(const PointerEvent& event) {
    if (event.button == Qt::LeftButton) {
        stroke_.emplace(session().begin());
        scattered_ = stroke_->base();
        lastDab_.reset();
        move(event);
    }
}

void ScatterTool::move(const PointerEvent& event) {
    Overlay ring{.onTop = true};
    if (const auto surface = surfaceAt(event.ray, false)) {
        ring.addCircle(surface->point, {radius_->value(), 0, 0}, {0, 0, radius_->value()}, fromQt(theme::canvas.accent),
                       2);
        if (stroke_) {
            dab(surface->point);
        }
    }
    viewport().setOverlay("level.scatter", std::move(ring));
}

void ScatterTool::dab(glm::dvec3 center) {
    const double radius = radius_->value();
    // It covers the way from the last dab too, unless the pointer has leapt to something far behind.
    const glm::dvec3 from = lastDab_ && glm::distance(*lastDab_, center) < 32 ? *lastDab_ : center;
    lastDab_ = center;
    const glm::dvec2 start(from.x, from.z);
    const glm::dvec2 way = glm::dvec2(center.x, center.z) - start;
    const auto within = [&](glm::ivec3 at) {
        const glm::dvec2 spot = glm::dvec2(at.x, at.z) + 0.5 - start;
        return glm::distance(spot, way * std::clamp(glm::dot(spot, way) / std::max(glm::dot(way, way), 1e-9), 0.0,
                                                    1.0)) <= radius;
    };
    const Box area = Box::between(glm::floor(from), glm::floor(center)).grown(static_cast<int>(radius) + 1);
    if (const auto result = panel_.edit(area, within)(scattered_, {}); result && result->project != scattered_) {
        scattered_ = result->project;
        stroke_->preview(scattered_);
    }
}

void ScatterTool::release(const PointerEvent& event) {
    if (event.button == Qt::LeftButton && stroke_) {
        std::optional<Transaction> stroke = std::exchange(stroke_, std::nullopt);
        session().commit(*stroke, tr("Scatter"), std::exchange(scattered_, {}));
    }
}

QString ScatterTool::hint() const {
    return !panel_.hasItems() ? tr("Add something to scatter in the Scatter panel")
                              : tr("Drag to scatter · Change the seed to add more to the same ground");
}

QWidget* ScatterTool::createOptions() {
    QWidget* row = newOptionsRow();
    radius_ = described(new NumberField(1, 24), "scatterRadius", tr("Radius"), tr("Of the brush"));
    radius_->setSuffix(tr(" blocks"));
    radius_->showValue(4);
    addOption(row, radius_, radius_->accessibleName());
    return row;
}

} // namespace vx
