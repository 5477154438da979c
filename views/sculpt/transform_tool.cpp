#include "views/sculpt/transform_tool.h"

#include "core/sculpt/tool_commands.h"
#include "core/tools/resampling.h"
#include "core/tools/selection_edits.h"
#include "views/level/instance_overlays.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QCheckBox>
#include <QToolButton>

#include <glm/ext/matrix_transform.hpp>

namespace vx {

TransformTool::TransformTool(ToolController& tools, Viewport& viewport, QObject* parent)
    : LevelTool(tools, viewport, parent) {
    connect(&tools, &ToolController::changed, this, [this] {
        centre_.reset();
        drag_ && drag_->transaction.stale() ? deactivate() : show();
    });
    connect(&viewport, &Viewport::cameraChanged, this, &TransformTool::show);
}

void TransformTool::takeUp(GizmoMode mode) {
    mode_ = mode;
    tools().setActiveTool(this);
}

Gizmo TransformTool::gizmo() const {
    if (!centre_) {
        centre_ = turningPointOf(tools().canvas(), tools().selection(), aboutMiddle_) / unitsPerBlock();
    }
    return {mode_, *centre_, 80 * view().pixelLengthAt(*centre_)};
}

void TransformTool::show() {
    Overlay overlay{.onTop = true};
    if (isActive() && isAvailable()) {
        Gizmo handles = gizmo();
        handles.center += drag_ ? drag_->handle.offset() : glm::dvec3(0);
        overlay = gizmoOverlay(handles, hovered_);
        if (drag_) {
            const glm::ivec3 offset = glm::round(drag_->handle.offset() * unitsPerBlock());
            const QString measure =
                std::array{QString("%1, %2, %3").arg(offset.x).arg(offset.y).arg(offset.z),
                           QLocale().toString(drag_->handle.degrees()) + "°",
                           "× " + QLocale().toString(drag_->handle.factor())}[static_cast<int>(mode_)];
            overlay.labels.push_back({handles.center, measure.toStdString()});
            const Box box = tools().selection().positions->bounds();
            overlay.addBoxEdges(box.low, box.high, fromQt(theme::canvas.warning), 1,
                                glm::scale(glm::dmat4(1), glm::dvec3(1 / unitsPerBlock())) * transformOf(*drag_));
        }
    }
    view().setOverlay("tools.transform", std::move(overlay));
}

glm::dmat4 TransformTool::transformOf(const Drag& drag) const {
    Pose pose{drag.gizmo.center};
    drag.handle.apply(pose);
    pose.position = glm::round((pose.position - drag.gizmo.center) * unitsPerBlock());
    return aboutPoint(pose.matrix(), drag.gizmo.center * unitsPerBlock());
}

void TransformTool::deactivate() {
    std::exchange(drag_, std::nullopt); // Gone from here before its end is announced.
    hovered_.reset();
    show();
}

void TransformTool::press(const PointerEvent& event) {
    hovered_ = gizmo().pick(event.ray);
    if (event.button == Qt::LeftButton && hovered_ && !tools().busy()) {
        drag_.emplace(session().begin(), gizmo(), GizmoDrag(gizmo(), *hovered_, event.ray),
                      event.modifiers.testFlag(Qt::ControlModifier));
    }
}

void TransformTool::move(const PointerEvent& event) {
    if (drag_) {
        const bool fine = event.modifiers.testFlag(Qt::ShiftModifier);
        drag_->handle.moveTo(event.ray, {1 / unitsPerBlock(), fine ? 1.0 : 15.0, fine ? 0.01 : 0.125});
        const Edit edit = transformSelection(tools().canvas(), tools().selection(), transformOf(*drag_), drag_->copies);
        drag_->transaction.preview(edit.quick ? edit.run().project : drag_->transaction.base());
    } else {
        hovered_ = gizmo().pick(event.ray);
    }
    show();
}

void TransformTool::release(const PointerEvent& event) {
    std::optional<Drag> drag = event.button == Qt::LeftButton ? std::exchange(drag_, std::nullopt) : std::nullopt;
    if (const glm::dmat4 transform = drag ? transformOf(*drag) : glm::dmat4(1); transform != glm::dmat4(1)) {
        tools().perform(
            std::move(drag->transaction),
            std::array{tr("Move selection"), tr("Turn selection"), tr("Scale selection")}[static_cast<int>(mode_)],
            transformSelection(tools().canvas(), tools().selection(), transform, drag->copies));
    }
    show();
}

QString TransformTool::hint() const {
    return tr("Drag a handle · Shift: finer steps · Ctrl: drag a copy · Esc: deselect");
}

QWidget* TransformTool::createOptions() {
    QWidget* row = newOptionsRow();
    for (const char* id : {"gizmo.move", "gizmo.rotate", "gizmo.scale", "selection.transform"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(session().actions().find(id));
        button->setObjectName(QString(id) + ".ofSelection");
        addOption(row, button);
    }
    auto* middle = described(new QCheckBox(tr("About its middle")), "aboutMiddle", tr("About its middle"),
                             tr("Otherwise it turns where it meets the rest, as an arm does"));
    middle->setFocusPolicy(Qt::TabFocus);
    addOption(row, middle);
    connect(middle, &QCheckBox::clicked, this, [this](bool on) {
        aboutMiddle_ = on;
        centre_.reset();
        show();
    });
    return row;
}

} // namespace vx
