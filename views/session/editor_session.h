#pragma once

#include "core/edit/document.h"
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

    /// What the 3D and layer views show and the tools change: a level, object, definition or shape.
    AssetId editedAsset() const { return edited_; }
    std::optional<AssetKind> editedKind() const { return project().kindOf(edited_); }
    /// Assets of other kinds are ignored.
    void setEditedAsset(AssetId asset);
    Workspace workspace() const { return editedKind() == AssetKind::Level ? Workspace::Level : Workspace::Model; }
    /// The level that is under edit, or was last.
    AssetId level() const { return level_; }

    /// What the browser marks and the inspector shows: an asset of any kind.
    AssetId selectedAsset() const { return selected_; }
    void setSelectedAsset(AssetId asset);

    /// What cells are added and painted with: `ownMaterial`, or a colour of `palette()` counted from 1.
    CellValue color() const { return color_; }
    AssetId palette() const { return palette_; }
    void setColor(AssetId palette, CellValue color);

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
    void editedAssetChanged();
    void selectedAssetChanged();
    void colorChanged();
    void definitionChanged();
    void layerChanged();
    void problemsChanged();
    void statusPosted(const QString& text);
    void errorPosted(const QString& what, const QString& cause);

private:
    void hear(const ChangeSet& changes);
    void replaceLostAssets();

    Document document_;
    AssetId edited_ = AssetId::None;
    AssetId level_ = AssetId::None;
    AssetId selected_ = AssetId::None;
    AssetId palette_ = AssetId::None;
    AssetId definition_ = AssetId::None;
    CellValue color_ = ownMaterial;
    int layerAxis_ = 1;
    int layerIndex_ = 0;
    bool opening_ = false;
    std::map<QString, std::vector<Problem>> problems_;
    ActionRegistry actions_;
    /// Last, so that its threads end before anything else does.
    JobRunner jobs_;
};

} // namespace vx
