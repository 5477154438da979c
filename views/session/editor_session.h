#pragma once

#include "core/edit/document.h"
#include "core/view/stage.h"
#include "views/session/action_registry.h"
#include "views/session/job_runner.h"

#include <QObject>

namespace vx {

/// Something that the user should know of and may want to fix, such as a missing image.
struct Problem {
    QString text;
    /// What it is about, if that is one asset.
    AssetId asset = AssetId::None;

    bool operator==(const Problem&) const = default;
};

/// One open project and what the user is doing in it. Panels talk through this, never to each other.
///
/// Every id that it holds names an asset that exists, or is None: it moves on by itself when one is deleted or undone.
class EditorSession : public QObject {
    Q_OBJECT

public:
    explicit EditorSession(QObject* parent = nullptr);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    /// What views show, with the preview of any drag. Copy it to keep it past the next change.
    const Project& project() const { return document_.project(); }
    /// One undo step. See Document::edit for `mergeKey`.
    void edit(const QString& name, const std::function<void(Project&)>& change, const QString& mergeKey = {});
    /// For an edit that takes a while. See also editInBackground().
    Transaction begin() { return document_.begin(); }
    /// One undo step. If the transaction is stale, the user is told that it was not done.
    bool commit(Transaction& transaction, const QString& name, Project project);
    /// Replaces the project and its history, and starts in its first level.
    void open(Project project, const QString& firstStep);

    ActionRegistry& actions() { return actions_; }
    JobRunner& jobs() { return jobs_; }

    /// What the tools change and the layer view shows: a level, object, definition or shape.
    AssetId editedAsset() const { return view_.edited; }
    std::optional<AssetKind> editedKind() const { return project().kindOf(view_.edited); }
    /// Shows it by itself. Assets of other kinds are ignored.
    void setEditedAsset(AssetId asset);
    /// Edits a part of what is shown, where it stands.
    void enter(InstancePath path);
    const Stage& stage() const { return stage_; }
    const StageView& view() const { return view_; }
    void changeStage(const std::function<void(Stage&)>& change);
    /// The level or object whose instances are listed, selected and animated, or None.
    AssetId holder() const { return stage_.playhead.asset; }
    /// What an export of "this" means: for a part, the object that it belongs to.
    AssetId subject() const { return holder() != AssetId::None ? holder() : editedAsset(); }
    /// Applies a change to the poses of the holder's instances. While animating, it keys them instead.
    void pose(Project& project, const std::function<void(Project&)>& change) const;
    Workspace workspace() const;
    /// The level that is under edit, or was last.
    AssetId level() const { return level_; }

    /// What the browser marks and the inspector shows: an asset of any kind.
    AssetId selectedAsset() const { return selected_; }
    void setSelectedAsset(AssetId asset);

    /// What cells are added and painted with: `ownMaterial`, or a colour of `palette()` counted from 1.
    CellValue color() const { return color_; }
    AssetId palette() const { return palette_; }
    void setColor(AssetId palette, CellValue color);
    /// The swatches that are selected together with it. Brushes use them all.
    const std::vector<CellValue>& shades() const { return shades_; }
    void setShades(std::vector<CellValue> shades);

    /// What blocks are placed with. None places plain white ones.
    AssetId definition() const { return definition_; }
    void setDefinition(AssetId definition);

    /// The current layer lies across this axis (0 to 2), at this cell coordinate.
    int layerAxis() const { return layerAxis_; }
    int layerIndex() const { return layerIndex_; }
    void setLayer(int axis, int index);

    /// Shows a line in the status bar for a few seconds.
    void showStatus(const QString& text) { emit statusPosted(text); }
    /// Tells the user, in a box that must be dismissed, that something they asked for failed.
    void showError(const QString& what, const QString& cause) { emit errorPosted(what, cause); }
    /// Replaces the problems that `source` (any fixed word, such as "images") reported before.
    void setProblems(const QString& source, std::vector<Problem> problems);
    std::vector<Problem> problems() const;

signals:
    /// The project changed: an edit, a preview, undo, redo or open(). An empty set means the history alone.
    void changed(const vx::ChangeSet& changes);
    /// Sent by open(), after changed(). Ids from before it mean nothing now.
    void opened();
    /// Also when the same asset is edited in another place, or the holder or the workspace changes.
    void editedAssetChanged();
    /// The playhead, solo or the onion skins.
    void poseChanged();
    void selectedAssetChanged();
    void colorChanged();
    void shadesChanged();
    void definitionChanged();
    void layerChanged();
    void problemsChanged();
    void statusPosted(const QString& text);
    void errorPosted(const QString& what, const QString& cause);

private:
    void hear(const ChangeSet& changes);
    void replaceLostAssets();
    /// False, and the user is told, if an edit would make a tree that no file can hold.
    bool accepts(const Project& before, const Project& after, const QString& step);
    auto place() const { return std::tuple(stage_.asset, stage_.path, workspace(), holder(), view_.edited); }

    Document document_;
    Stage stage_;
    StageView view_;
    AssetId level_ = AssetId::None;
    AssetId selected_ = AssetId::None;
    AssetId palette_ = AssetId::None;
    AssetId definition_ = AssetId::None;
    CellValue color_ = ownMaterial;
    std::vector<CellValue> shades_;
    int layerAxis_ = 1;
    int layerIndex_ = 0;
    bool opening_ = false;
    std::map<QString, std::vector<Problem>> problems_;
    ActionRegistry actions_;
    /// Last, so that its threads end before anything else does.
    JobRunner jobs_;
};

} // namespace vx
