#pragma once

#include "core/brushes/brushes.h"
#include "core/raster/camera.h"
#include "core/tools/parts.h"
#include "core/tools/tool_context.h"
#include "views/session/editor_session.h"
#include "views/tools/viewport_tool.h"

namespace vx {

/// The state that all tools share: the brush and its settings, the unit, the cut-away and the selection.
/// Every edit of cells or blocks goes through perform().
class ToolController : public QObject {
    Q_OBJECT

public:
    ToolController(EditorSession& session, QObject* parent);

    EditorSession& session() const { return session_; }

    const ToolSettings& settings() const { return settings_; }
    void changeSettings(const std::function<void(ToolSettings&)>& change);
    /// These two also take over from a viewport tool. A mode goes back to the last brush that has modes.
    void chooseBrush(const Brush& brush);
    void chooseMode(Mode mode);
    /// Until it is moved, the centre of the mirrors is an object's pivot, or else the middle of what is there when the
    /// first is turned on.
    void toggleMirror(int axis);
    void setRadial(int count);
    /// To twice a point, in cells. With none, back to where it starts.
    void moveMirrors(std::optional<glm::ivec3> centre);
    /// Of the 3D view.
    void setCamera(const Camera& camera) { camera_ = camera; }

    /// Null while the brushes have the 3D view.
    ViewportTool* activeTool() const { return activeTool_; }
    void setActiveTool(ViewportTool* tool);

    /// Levels start in blocks and objects in cells; each kind remembers its choice.
    Unit unit() const;
    void setUnit(Unit unit);
    /// The asset under edit, without any preview.
    Canvas canvas() const { return {session_.document().committed(), session_.editedAsset(), unit()}; }
    /// The same with the preview of a drag.
    Canvas shownCanvas() const { return {session_.project(), session_.editedAsset(), unit()}; }
    /// The frame of canvas(), or one block when that is empty.
    Box frame() const;

    /// The session's layer, in units.
    Layer layer() const;
    void setLayer(Layer layer);
    /// Goes to the layer of that axis which holds the middle of the frame.
    void setLayerAxis(int axis);
    /// In a level, goes to the layer of the surface over this point, unless that would change what a cut-away shows.
    void followSurface(glm::dvec3 point);
    bool cutAway() const { return cutAway_; }
    void setCutAway(bool on);
    /// The cells up to and including the current layer, while the cut-away is on.
    std::optional<Box> visibleCells() const;

    /// The session's, with the cut-away.
    Staging staging() const;

    /// Whether the holder is an object with parts.
    bool hasParts() const;
    /// Painting and erasing then reach all of its parts.
    bool acrossParts() const { return acrossParts_ && hasParts() && session_.editedAsset() == session_.holder(); }
    void setAcrossParts(bool on);
    /// Those parts as one canvas. Null unless the brush works on that now.
    const MergedParts* mergedParts() const;

    /// What a gesture would start from, in the layer view or else in 3D.
    ToolContext context(bool onLayer) const;
    /// The current colour and definition, in the unit of selections.
    Piece piece() const;

    const Selection& selection() const { return selection_; }
    void setSelection(Selection selection);

    /// Makes the edit one undo step: at once if it is quick, and else as a job.
    void perform(const QString& name, const Edit& edit) { perform(session_.begin(), name, edit); }
    /// The same for an edit that was made from the transaction's base. Its preview stays until the edit is done.
    void perform(Transaction transaction, const QString& name, const Edit& edit);
    /// An edit is still being worked out; others are refused until then.
    bool busy() const { return running_.has_value(); }
    void cancelRunningEdit() const;

signals:
    /// The settings, the unit, the cut-away, the active tool or the selection.
    void changed();

private:
    struct Pending {
        Transaction transaction;
        QString name;
        Edit edit;
        AssetId asset = AssetId::None;
    };
    using PendingPtr = std::shared_ptr<Pending>;

    void hearChange(const ChangeSet& changes);
    void enterAsset();
    void centreMirrors();
    /// First puts away a tool that has nothing left to work on.
    void announceChange();

    void finish(const PendingPtr& pending, EditOutcome outcome);
    void commit(Pending& pending, EditOutcome outcome);

    EditorSession& session_;

    ToolSettings settings_{.brush = &brushes().front()};
    const Brush* lastDrawingBrush_ = settings_.brush;
    /// The mode from before a brush that only paints.
    std::optional<Mode> modeToRestore_;
    bool mirrorsMoved_ = false;
    Camera camera_;
    QPointer<ViewportTool> activeTool_;
    Unit levelUnit_ = Unit::Block;
    Unit objectUnit_ = Unit::Cell;
    /// The brush size of each unit, since a brush of nine cells is not meant to become one of nine blocks.
    std::array<int, 3> sizes_{1, 1, 1};
    bool cutAway_ = false;
    bool acrossParts_ = false;
    /// With the revision and the stage that it was made for.
    mutable std::optional<std::tuple<std::uint64_t, Stage, Result<MergedParts>>> merged_;
    /// Stepping to another frame of the same part keeps the layer.
    InstancePath enteredPath_;
    Selection selection_;
    /// A floating selection holds a state of the project, so it lands once this is stale.
    std::optional<Transaction> floatingSince_;
    /// The selection as it was in each step that moved it, so that undo takes it back too.
    std::map<std::uint64_t, Selection> selectionAt_;
    std::uint64_t revision_ = 0;
    int resolution_ = 16;
    mutable std::optional<Box> frame_;
    std::optional<Progress> running_;
};

} // namespace vx
