#pragma once

#include "app/gui/document/project_file.h"

namespace vx {

/// Notes each file that is opened or saved, with a picture of it, so that listing them opens none.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    RecentFiles(EditorSession& session, const ProjectFile& file, QObject* parent);
    ~RecentFiles() override;

    /// Newest first, without those that are gone.
    static QStringList paths();
    /// Null when there is none.
    static QImage pictureOf(const QString& path);
    /// For a ProjectShelf. Null when the asset has nothing to show.
    static QImage drawPicture(const Project& project, AssetId asset, const Progress& progress);

private:
    void note(const QString& path);

    EditorSession& session_;
    QuietJobs painter_{session_.jobs()};
};

} // namespace vx
