#include "app/cli/project_edit.h"

#include "app/files/change_lock.h"
#include "app/files/open_file.h"
#include "app/files/save_project.h"
#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/edit/project_walk.h"
#include "core/model/spelling.h"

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

Argument tripleArgument(std::string name, std::string value, std::string help, glm::ivec3& target, int low, int high) {
    return {std::move(name), std::move(value), std::move(help), [=, &target](const std::string& text) -> Result<> {
                const std::vector<std::string_view> words = wordsOf(text, ",xX");
                if (words.size() != 3) {
                    return fail("expected three whole numbers, not " + inQuotes(text));
                }
                for (int axis = 0; axis < 3; ++axis) {
                    VX_TRY_ASSIGN(target[axis], parseInteger(words[axis], low, high));
                }
                return {};
            }};
}

Argument namedNumbersArgument(std::string name, std::string value, std::string help, std::vector<NamedNumber>& target) {
    return {std::move(name), std::move(value), std::move(help), [&target](const std::string& text) -> Result<> {
                for (const std::string_view word : wordsOf(text, ",")) {
                    const std::size_t colon = word.rfind(':');
                    const auto number =
                        colon != std::string_view::npos ? parseNumber(word.substr(colon + 1)) : std::nullopt;
                    if (number && !(*number > 0 && *number <= 1e6)) {
                        return fail("the number in " + inQuotes(word) + " must be above 0 and at most a million");
                    }
                    target.push_back({std::string(number ? word.substr(0, colon) : word), number.value_or(1)});
                }
                return target.empty() ? fail("name at least one") : Result<>();
            }};
}

Result<AssetId> assetNamed(const Project& project, AssetKind kind, const std::string& name) {
    AssetId found = AssetId::None;
    std::string known;
    withTable(project, kind, [&](const auto& table) {
        for (const Asset& asset : table.all()) {
            found = found == AssetId::None && (name.empty() || asset.name == name) ? asset.id : found;
            known += known.size() < 300 ? (known.empty() ? "; there are " : ", ") + inQuotes(asset.name) : "";
        }
    });
    if (found == AssetId::None) {
        const std::string noun(spelling::assetKinds[static_cast<int>(kind)]);
        return fail(name.empty() ? "there is no " + noun : "no " + noun + " is named " + inQuotes(name) + known);
    }
    return found;
}

} // namespace vx
