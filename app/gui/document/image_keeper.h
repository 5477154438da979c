#pragma once

#include "app/files/file_stamp.h"
#include "app/gui/document/file_watch.h"
#include "views/assets/image_source.h"
#include "views/session/editor_session.h"

class QFileDialog;

namespace vx {

class ProjectFile;

/// Keeps the project's image library equal to the disk: it reads what is new, and what another program has changed.
class ImageKeeper : public ImageSource {
    Q_OBJECT

public:
    /// It becomes a child of the window.
    ImageKeeper(EditorSession& session, ProjectFile& file, QWidget& window);

    void load(const QStringList& files, QObject* receiver, Loaded loaded) override;
    void choose(const QString& title, bool many, QObject* receiver, Loaded loaded) override;
    void relink(const std::string& path) override;
    void openInEditor(const std::string& path) override;
    /// Like choose(). In the folder of the samples, it proposes their sheet.
    void chooseTileSheet(QObject* receiver, Loaded loaded);
    /// Asks for the program that openInEditor() starts.
    void chooseEditor();

private:
    using Files = std::vector<std::pair<std::string, ImageFile>>;

    QFileDialog* newChooser(const QString& title, bool many, QObject* receiver, Loaded loaded);
    void noteProjectImages();
    void readChanged();
    void store(const Files& files);
    void offerOwnCopy(const std::string& path);
    void relinkTo(const std::string& lost, const std::string& found);

    EditorSession& session_;
    ProjectFile& file_;
    QWidget& window_;
    /// Of each file that the project has referred to, as it was when last read. Undo may bring any of them back.
    std::map<std::string, FileStamp> stamps_;
    FileWatch watch_;
    QuietJobs worker_{session_.jobs()};
};

} // namespace vx
