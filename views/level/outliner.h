#pragma once

#include "views/level/instance_selection.h"
#include "views/level/outliner_model.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace vx {

/// Lists, finds, selects, renames, moves, hides and locks the instances of the session's holder.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(InstanceSelection& selection, QWidget* parent = nullptr);

    QTreeView& tree() const { return *tree_; }

signals:
    void contextMenuWanted(QPoint onScreen);
    /// The user chose instances here.
    void picked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showInstances();
    void showSelection();
    void takeSelection();
    void openBranches();
    void toggle(const QModelIndex& index, Qt::KeyboardModifiers modifiers);
    void moveSelection(AssetId parent, AssetId before);

    InstanceSelection& selection_;
    OutlinerModel model_;
    QLineEdit* search_;
    QTreeView* tree_;
    QLabel* advice_;
    /// Holds the list back while a drag changes the level many times a second, and lets a huge edit show first.
    QTimer delay_;
    /// The branches that the user has opened or closed.
    std::map<AssetId, bool> open_;
    bool syncing_ = false;
};

} // namespace vx
