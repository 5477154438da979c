#pragma once

#include <QListView>

namespace vx {

class AssetListModel;
class EditorSession;
class ThumbnailCache;

/// Lays the assets out as tiles with thumbnails, and drags them.
class AssetListView : public QListView {
    Q_OBJECT

public:
    AssetListView(EditorSession& session, AssetListModel& assets, ThumbnailCache& thumbnails);

    /// Shown in the room below the assets.
    void setAdvice(const QString& text);

signals:
    /// By a double click or Enter.
    void opened(const QModelIndex& index);
    void dragEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    AssetListModel& assets_;
    ThumbnailCache& thumbnails_;
    QString advice_;
};

} // namespace vx
