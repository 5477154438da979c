#pragma once

#include "app/files/file_stamp.h"
#include "app/gui/document/file_watch.h"
#include "core/script/script.h"
#include "views/session/editor_session.h"

namespace vx {

/// The bundled scripts and the user's own, which are loaded again whenever they are saved.
class ScriptShelf : public QObject {
    Q_OBJECT

public:
    using Loaded = Result<std::shared_ptr<const Script>>;

    ScriptShelf(EditorSession& session, QObject* parent);

    /// By the names of their files. One of the user's takes the place of a bundled one.
    std::map<std::string, Loaded> scripts() const;
    void look();

signals:
    /// It came, went or was saved.
    void changed(const std::string& name);

private:
    void take(const std::string& name, std::optional<Loaded> script);

    EditorSession& session_;
    std::map<std::string, Loaded> bundled_;
    std::map<std::string, Loaded> own_;
    std::map<std::filesystem::path, FileStamp> stamps_;
    FileWatch watch_;
    QuietJobs loading_;
};

} // namespace vx
