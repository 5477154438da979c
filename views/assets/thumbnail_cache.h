#pragma once

#include "views/session/editor_session.h"

#include <QPixmap>
#include <QTimer>

#include <deque>

namespace vx {

/// Small pictures of assets. Each is drawn in the background when first asked for, and again when something that it
/// shows has changed.
class ThumbnailCache : public QObject {
    Q_OBJECT

public:
    /// In device-independent pixels.
    static constexpr int side = 56;

    explicit ThumbnailCache(EditorSession& session, QObject* parent = nullptr);

    /// The newest picture, at once. Null while there is none, and for an asset with nothing to show.
    QPixmap thumbnail(AssetId asset);

signals:
    /// Ask again for the pictures that are on the screen.
    void changed();

private:
    struct Entry {
        QPixmap picture;
        std::vector<AssetId> dependencies;
        bool stale = true;
    };

    static bool affects(const ChangeSet& changes, const Entry& entry);
    void hear(const ChangeSet& changes);
    void drawNext();

    EditorSession& session_;
    std::map<AssetId, Entry> entries_;
    std::deque<AssetId> waiting_;
    /// Holds redrawing back while a drag goes on.
    QTimer pause_;
    QuietJobs worker_{session_.jobs()};
};

} // namespace vx
