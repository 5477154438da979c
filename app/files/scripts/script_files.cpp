#include "app/files/scripts/script_files.h"

#include "app/files/data_folder.h"
#include "app/files/read_file.h"
#include "app/files/staged_output.h"
#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "core/script/script_reference.h"

namespace vx {

std::filesystem::path scriptFolder() {
    return dataFolder("scripts");
}

std::vector<std::filesystem::path> ownScriptFiles() {
    std::vector<std::filesystem::path> files;
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(scriptFolder(), problem), end; entry != end;
         entry.increment(problem)) {
        if (extensionOf(toUtf8(entry->path())) == "lua" && !toUtf8(entry->path().filename()).starts_with('.')) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Result<std::shared_ptr<const Script>> openScript(const std::filesystem::path& path, const Progress& progress) {
    VX_TRY_ASSIGN(const std::string bytes, readFile(path));
    return Script::load(toUtf8(path), bytes, progress);
}

Result<std::shared_ptr<const Script>> findScript(const std::string& name, const Progress& progress) {
    const std::filesystem::path own = scriptFolder() / pathFromUtf8(name + ".lua");
    const auto bundled = std::ranges::find(bundledScripts(), name + ".lua", &EmbeddedText::name);
    std::error_code ignored;
    const bool isName = !std::filesystem::is_regular_file(pathFromUtf8(name), ignored) && fileNameOf(name) == name;
    if (isName && !scriptFolder().empty() && std::filesystem::exists(own, ignored)) {
        return openScript(own, progress);
    }
    return isName && bundled != bundledScripts().end() ? Script::load(name + ".lua", bundled->text, progress)
                                                       : openScript(pathFromUtf8(name), progress);
}

Result<> prepareScriptFolder() {
    if (scriptFolder().empty()) {
        return fail("the system names no folder for your data");
    }
    StagedOutput output(scriptFolder() / "reference");
    VX_TRY(output.writeFile("voxchisel.d.lua", scriptTypeStubs()));
    for (const EmbeddedText& script : bundledScripts()) {
        // One that is there may have been worked on.
        if (std::error_code ignored; !std::filesystem::exists(scriptFolder() / "reference" / script.name, ignored)) {
            VX_TRY(output.writeFile(std::string(script.name), script.text));
        }
    }
    VX_TRY(output.commit());
    return {};
}

} // namespace vx
