#pragma once

#include "core/placement/gizmo.h"
#include "views/level/level_tool.h"

namespace vx {

/// Handles that move, turn and scale the selected cells or blocks.
class TransformTool : public LevelTool {
    Q_OBJECT

public:
    TransformTool(ToolController& tools, Viewport& viewport, QObject* parent);

    GizmoMode mode() const { return mode_; }
    /// Also makes it the active tool.
    void takeUp(GizmoMode mode);
    Gizmo gizmo() const;

    bool isAvailable() const override { return !tools().selection().empty(); }
    void deactivate() override;
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    bool takesOver(Command command) const override { return command == Command::Cancel && drag_; }
    bool canRun(Command /*command*/) const override { return true; }
    void run(Command /*command*/) override { deactivate(); }
    QString hint() const override;
    QWidget* createOptions() override;

private:
    struct Drag {
        Transaction transaction;
        Gizmo gizmo;
        GizmoDrag handle;
        bool copies = false;
    };

    double unitsPerBlock() const { return tools().canvas().inUnit(tools().selection().unit).unitsPerBlock().x; }
    /// In the selection's units.
    glm::dmat4 transformOf(const Drag& drag) const;
    void show();

    GizmoMode mode_ = GizmoMode::Move;
    bool aboutMiddle_ = false;
    /// In blocks. Finding it walks the selection's surface.
    mutable std::optional<glm::dvec3> centre_;
    std::optional<GizmoHandle> hovered_;
    std::optional<Drag> drag_;
};

} // namespace vx
