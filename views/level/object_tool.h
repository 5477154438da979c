#pragma once

#include "views/level/level_tool.h"
#include "views/level/marker_drag.h"
#include "views/level/object_drag.h"

namespace vx {

/// Selects placed objects and parts in the 3D view, and moves, turns and scales them. It also draws markers and joints.
/// While it is active, the asset under edit is the holder.
class ObjectTool : public LevelTool {
    Q_OBJECT

public:
    ObjectTool(ToolController& tools, Viewport& viewport, InstanceSelection& selection, QObject* parent);

    /// Nullopt while nothing that can move is selected.
    std::optional<Gizmo> gizmo() const;

    bool isAvailable() const override {
        return session().project().kindOf(session().holder()) == AssetKind::Level || tools().hasParts();
    }
    void activate() override;
    void deactivate() override;
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override;
    bool doubleClick(const PointerEvent& event) override {
        return event.modifiers != Qt::NoModifier || hovered_.has_value() || marker_.isHovering();
    }
    bool canRun(Command command) const override;
    void run(Command command) override;
    QString hint() const override;
    /// The actions "gizmo.move", "gizmo.rotate", "gizmo.scale" and "gizmo.joint" must exist.
    QWidget* createOptions() override;

    /// Selects what lies there, unless it is selected already: for a context menu.
    void selectAt(const PointerEvent& event);

private:
    /// The places of those that are selected, or of the copies that are being dragged.
    std::vector<int> handled() const;
    InstanceHit hitAt(const PointerEvent& event) const;
    /// Its group instead, unless Alt is held or the user is animating.
    InstanceIds instancesAt(const PointerEvent& event) const;
    InstanceIds instancesWithin(const QRectF& band) const;
    void hoverAt(const PointerEvent& event);
    void cancelDrag();
    void paste();
    void show();
    void showGizmo();
    void showBand(std::optional<QRectF> band);

    InstanceSelection& selection_;
    MarkerDrag marker_{selection_};
    std::optional<GizmoHandle> hovered_;
    /// While the button is down: where, and on which instances.
    std::optional<PointerEvent> pressed_;
    InstanceIds pressedOn_;
    InstanceHit grabbed_;
    bool moved_ = false;
    std::optional<ObjectDrag> drag_;
    /// Lasts while the button is down.
    std::optional<Transaction> transaction_;
    InstanceClip clipboard_;
};

} // namespace vx
