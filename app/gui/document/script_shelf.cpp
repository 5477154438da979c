#include "app/gui/document/script_shelf.h"

#include "app/files/scripts/script_files.h"
#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "views/session/qt_convert.h"

namespace vx {

ScriptShelf::ScriptShelf(EditorSession& session, QObject* parent)
    : QObject(parent), session_(session), loading_(session.jobs()) {
    for (const EmbeddedText& script : bundledScripts()) {
        bundled_.emplace(stemOf(script.name), Script::load(std::string(script.name), script.text));
    }
    connect(&watch_, &FileWatch::mayHaveChanged, this, &ScriptShelf::look);
    look();
}

std::map<std::string, ScriptShelf::Loaded> ScriptShelf::scripts() const {
    std::map<std::string, Loaded> all = own_;
    all.insert(bundled_.begin(), bundled_.end());
    return all;
}

void ScriptShelf::look() {
    std::map<std::filesystem::path, FileStamp> before = std::exchange(stamps_, {});
    std::set<std::string> watched{toUtf8(scriptFolder())};
    for (const std::filesystem::path& path : ownScriptFiles()) {
        watched.insert(toUtf8(path));
        stamps_[path] = FileStamp::of(path);
        if (before[path] != stamps_[path]) {
            loading_.run([path](const Progress& progress) { return openScript(path, progress); },
                         [this, path](Loaded script) {
                             if (stamps_.contains(path)) {
                                 take(toUtf8(path.stem()), std::move(script));
                             }
                         });
        }
        before.erase(path);
    }
    for (const auto& [gone, stamp] : before) {
        take(toUtf8(gone.stem()), std::nullopt);
    }
    watch_.watch(std::move(watched));
}

void ScriptShelf::take(const std::string& name, std::optional<Loaded> script) {
    own_.erase(name);
    if (script) {
        own_.emplace(name, *std::move(script));
    }
    std::vector<Problem> problems;
    for (const auto& [each, loaded] : own_) {
        if (!loaded) {
            problems.push_back({tr("A script cannot be loaded: %1.").arg(toQt(loaded.error().message()))});
        }
    }
    session_.setProblems("scripts", std::move(problems));
    emit changed(name);
}

} // namespace vx
