#pragma once

#include "views/session/editor_session.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QMenu;

namespace vx {

class AssetListModel;
class AssetListView;
class Banner;
class ThumbnailCache;

/// Lists, finds and manages the project's assets. Its drags are read with draggedAsset().
class AssetBrowser : public QWidget {
    Q_OBJECT

public:
    AssetBrowser(EditorSession& session, ThumbnailCache& thumbnails, QWidget* parent = nullptr);

signals:
    /// The user made or opened an asset that is edited in the inspector.
    void inspectorWanted();
    /// A command needs the list to be on the screen.
    void listWanted();
    void imagesDropped(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addActions();
    void addMenuEntries(QMenu& menu, const QString& idPrefix);
    void applyFilter();
    void advise();
    void markSelected();
    void followSelection();
    void revealSelected();
    void openSelected();

    EditorSession& session_;
    AssetListModel* assets_;
    AssetListView* list_;
    QLineEdit* search_;
    QComboBox* kinds_;
    Banner* refusal_;
    bool marking_ = false;
    /// Assets with higher ids were made since the last choice.
    std::uint32_t idsSeen_ = 0;
};

} // namespace vx
