#include "app/cli/project_edit.h"

#include "app/files/change_lock.h"
#include "app/files/open_file.h"
#include "app/files/save_project.h"
#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "core/base/text.h"

namespace vx {

void ProjectEdit::addTo(Command& command) {
    command.arguments.insert(
        command.arguments.begin(),
        textArgument("PROJECT", "", mayCreate ? "The .vxp file to change or to create." : "The .vxp file to change.",
                     path));
    command.arguments.push_back(
        textArgument("--out", "FILE", "Save to this .vxp file, and leave PROJECT as it is.", target));
}

Status ProjectEdit::run(Terminal& terminal, const Change& change) const {
    const std::string& saved = target.empty() ? path : target;
    if (extensionOf(saved) != "vxp") {
        terminal.error(saved + ": the result is a project, so it needs a .vxp file; name one with --out");
        return Status::WrongUsage;
    }
    const auto work = [&]() -> Result<std::string> {
        VX_TRY_ASSIGN(const ChangeLock lock, ChangeLock::waitFor(pathFromUtf8(saved), terminal.progress(), [&] {
                          terminal.note("Waiting for another program to finish with " + saved);
                      }));
        OpenedFile opened;
        if (std::error_code ignored;
            !mayCreate || !target.empty() || std::filesystem::exists(pathFromUtf8(path), ignored)) {
            VX_TRY_ASSIGN(opened, openFile(pathFromUtf8(path)));
            terminal.warnings(path, opened.warnings);
        }
        const Project before = opened.project;
        VX_TRY_ASSIGN(std::string report, change(opened.project));
        if (!target.empty() || opened.project != before) {
            VX_TRY_ASSIGN(const SaveReport written,
                          saveProject(opened.project, pathFromUtf8(saved), terminal.progress().part(0.6, 1),
                                      {.keep = SaveOptions::Keep::OrFail}));
            if (!written.earlierVersion->empty()) {
                terminal.note(saved + " as it was is kept as " + toUtf8(*written.earlierVersion));
            }
        }
        return report;
    };
    const Result<std::string> report = work();
    if (!report) {
        return reportFailure(terminal, report.error().inFile(path), "");
    }
    terminal.print(printable(*report) + '\n');
    return Status::Done;
}

} // namespace vx
