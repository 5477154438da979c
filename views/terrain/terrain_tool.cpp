#include "views/terrain/terrain_tool.h"

#include "core/model/block_facts.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/parameter_form.h"

#include <numbers>

namespace vx {
namespace {

using namespace std::chrono_literals;

/// In blocks. A click nearer than this to a path's last point adds none.
constexpr double shortestStretch = 1;

glm::dvec2 seenFromAbove(glm::dvec3 point) {
    return {point.x, point.z};
}

} // namespace

TerrainTool::TerrainTool(ToolController& tools, Viewport& viewport, TerrainPanel& panel, QObject* parent)
    : LevelTool(tools, viewport, parent), panel_(panel) {
    holding_.setSingleShot(true);
    connect(&holding_, &QTimer::timeout, this, &TerrainTool::dabAgain);
    connect(&session(), &EditorSession::changed, this, [this] {
        if (transaction_ && transaction_->stale()) {
            cancel();
        }
    });
    connect(&session(), &EditorSession::editedAssetChanged, this, &TerrainTool::cancel);
    connect(&panel, &TerrainPanel::edited, this, [this] {
        if (points_.empty() || !laysPath() || laysRamp()) {
            cancel();
        } else {
            showPath();
        }
        showCursor();
    });
}

std::optional<glm::dvec3> TerrainTool::groundUnder(const Ray& ray) const {
    const Project& project = committed();
    const auto hit = raycast(
        project, gridOf(project, session().editedAsset()), ray,
        {.filter = [&](const Block& block) { return !isBillboard(project, block); }, .clip = tools().visibleCells()});
    return hit ? std::optional(ray.at(hit->distance + 1e-4)) : std::nullopt;
}

void TerrainTool::press(const PointerEvent& event) {
    pointer_ = groundUnder(event.ray);
    if (event.button != Qt::LeftButton || !pointer_) {
        return;
    }
    if (!laysPath()) {
        startStroke(event, *pointer_);
        return;
    }
    if (panel_.path().kind == GroundPath::Kind::River && panel_.path().definition == AssetId::None) {
        session().showStatus(tr("A river needs water. Choose it under Ground, in the Terrain panel."));
        return;
    }
    if (!transaction_) {
        transaction_.emplace(session().begin());
    }
    if (points_.empty() || glm::distance(points_.back(), seenFromAbove(*pointer_)) >= shortestStretch) {
        points_.push_back(seenFromAbove(*pointer_));
    }
    showPath();
}

void TerrainTool::startStroke(const PointerEvent& event, glm::dvec3 at) {
    transaction_.emplace(session().begin());
    works_ = std::make_unique<Earthworks>(transaction_->base(), session().editedAsset());
    dab_ = panel_.dab();
    dab_.centre = seenFromAbove(at);
    dab_.level = works_->rounded(works_->heightAt(works_->nodeNear(dab_.centre)).value_or(at.y));
    dab_.seed = session().document().revision();
    if (event.modifiers.testFlag(Qt::ControlModifier)) {
        dab_.brush = GroundBrush::Smooth;
    } else if (event.modifiers.testFlag(Qt::ShiftModifier) && dab_.brush <= GroundBrush::Lower) {
        dab_.brush = dab_.brush == GroundBrush::Raise ? GroundBrush::Lower : GroundBrush::Raise;
    }
    dabAgain();
    holding_.start(350ms);
}

void TerrainTool::dabAgain() {
    dabGround(*works_, dab_);
    transaction_->preview(works_->build());
    holding_.start(110ms);
    showCursor();
}

void TerrainTool::dabAlong(glm::dvec2 to) {
    // Touches are evenly spaced, so a stroke does not depend on how fast the pointer moves.
    const double spacing = std::max(dab_.radius / 3, 0.5);
    if (glm::distance(dab_.centre, to) < spacing) {
        return;
    }
    while (glm::distance(dab_.centre, to) >= spacing) {
        const bool leaps = glm::distance(dab_.centre, to) > std::max(16 * dab_.radius, 64.0);
        dab_.centre = leaps ? to : dab_.centre + glm::normalize(to - dab_.centre) * spacing;
        dabGround(*works_, dab_);
    }
    transaction_->preview(works_->build());
    holding_.start(250ms);
}

void TerrainTool::showPath() {
    GroundPath path = panel_.path();
    path.points = points_;
    if (pointer_ && glm::distance(points_.back(), seenFromAbove(*pointer_)) >= shortestStretch) {
        path.points.push_back(seenFromAbove(*pointer_));
    }
    works_ = std::make_unique<Earthworks>(transaction_->base(), session().editedAsset());
    if (path.points.size() > 1) {
        layPath(*works_, path);
    }
    transaction_->preview(works_->build());
    showCursor();
}

void TerrainTool::move(const PointerEvent& event) {
    const std::optional<glm::dvec3> before = std::exchange(pointer_, groundUnder(event.ray));
    if (!points_.empty() && (!before || !pointer_ || glm::floor(2.0 * *before) != glm::floor(2.0 * *pointer_))) {
        showPath();
    } else if (points_.empty() && works_ && pointer_) {
        dabAlong(seenFromAbove(*pointer_));
    }
    showCursor();
}

void TerrainTool::release(const PointerEvent& event) {
    if (event.button == Qt::LeftButton && works_ && (points_.empty() || laysRamp())) {
        finish();
    }
}

bool TerrainTool::doubleClick(const PointerEvent& /*event*/) {
    if (points_.size() > 1) {
        finish();
    }
    return true;
}

void TerrainTool::finish() {
    const Project shaped = works_->build();
    Transaction transaction = *std::exchange(transaction_, std::nullopt);
    const QString step = points_.empty() ? tr("%1 the ground") : QString("%1");
    const bool changed = shaped != transaction.base();
    cancel();
    session().commit(transaction, step.arg(recordText(panel_.mode().title)), shaped);
    if (!changed) {
        session().showStatus(
            tr("Nothing changed. Only what the Terrain panel lists as ground is shaped, and not under buildings."));
    } else if (pointer_) {
        tools().followSurface(*pointer_);
    }
}

void TerrainTool::cancel() {
    holding_.stop();
    points_.clear();
    works_.reset();
    std::exchange(transaction_, std::nullopt); // Gone from here before its end is announced.
    showCursor();
}

void TerrainTool::run(Command command) {
    if (command == Command::Delete && points_.size() > 1) {
        points_.pop_back();
        showPath();
    } else {
        cancel();
    }
}

void TerrainTool::leave() {
    pointer_.reset();
    points_.empty() ? showCursor() : showPath();
}

void TerrainTool::deactivate() {
    pointer_.reset();
    cancel();
}

void TerrainTool::showCursor() {
    Overlay overlay{.onTop = true};
    const Project& project = session().project();
    const Grid grid = gridOf(project, session().editedAsset());
    const double sky = grid.bounds().high.y + 1;
    const auto draped = [&](glm::dvec2 point) {
        const auto hit = raycast(project, grid, {{point.x, sky, point.y}, {0, -1, 0}},
                                 {.filter = [&](const Block& block) { return !isBillboard(project, block); }});
        return glm::dvec3(point.x, hit ? sky - hit->distance : pointer_.value_or(glm::dvec3(0)).y, point.y);
    };
    const Color accent = fromQt(theme::canvas.accent);
    constexpr int segments = 48;
    const double radius = panel_.dab().radius;
    for (int segment = 0; pointer_ && segment < segments; ++segment) {
        const auto rim = [&](int step) {
            const double angle = 2 * std::numbers::pi * step / segments;
            return draped(seenFromAbove(*pointer_) + radius * glm::dvec2(std::cos(angle), std::sin(angle)));
        };
        overlay.lines.push_back({segment > 0 ? overlay.lines.back().to : rim(0), rim(segment + 1), accent, 2});
    }
    for (const glm::dvec2 point : points_) {
        const double size = 4 * viewport().pixelLengthAt(draped(point));
        overlay.addBoxFaces(draped(point) - size, draped(point) + size, accent);
    }
    viewport().setOverlay("level.terrain", std::move(overlay));
}

QString TerrainTool::hint() const {
    return recordText(panel_.mode().tip) + (transaction_ ? tr(" · Esc: cancel") : QString());
}

} // namespace vx
