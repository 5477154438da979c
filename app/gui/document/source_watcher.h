#pragma once

#include "app/files/file_stamp.h"
#include "app/files/model_files.h"
#include "app/gui/document/file_watch.h"
#include "views/session/editor_session.h"

class QMessageBox;

namespace vx {

/// Reimports objects when their files change on the disk, and asks first where that would replace edits. A file that
/// changed before the project was opened, or that cannot be read, is listed as a problem instead.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher(EditorSession& session, QWidget& window);

    bool hasSources() const { return !sources_.empty(); }
    /// Every file that differs from its objects, whenever it changed.
    void reimportChanged();

private:
    struct Source {
        /// When it was last read. Absent until then.
        std::optional<FileStamp> stamp;
        /// Empty until it is known. The error says why it could not be read or reimported.
        Result<std::string> digest;
    };
    struct Reading {
        std::string path;
        bool mayReimport = false;
        FileStamp stamp;
        Result<std::string> digest;
        std::optional<ModelFile> model;
    };
    using Models = std::shared_ptr<const std::vector<ModelFile>>;

    void followProject();
    void lookAtFiles();
    void read(std::vector<Reading> readings);
    void take(std::vector<Reading> readings);
    /// With no choice, it asks for one if there are such edits.
    void reimport(const Models& models, std::optional<HandEdits> choice);
    void askAboutEdits(const Models& models, const QStringList& objects);
    void listProblems();

    EditorSession& session_;
    QWidget& window_;
    std::map<std::string, Source> sources_;
    FileWatch watch_;
    QPointer<QMessageBox> question_;
};

} // namespace vx
