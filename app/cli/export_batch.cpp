#include "app/cli/export_batch.h"

#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "core/base/text.h"

#include <set>

namespace vx {
namespace {

namespace fs = std::filesystem;

/// Meshes and pictures are left out: they are more often textures and earlier exports than models.
std::vector<std::string> modelsIn(const fs::path& folder, const fs::path& output) {
    std::vector<std::string> models;
    std::error_code problem;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, problem);
         entry != fs::recursive_directory_iterator(); entry.increment(problem)) {
        const std::string path = toUtf8(entry->path());
        const std::string extension = extensionOf(path);
        std::error_code ignored;
        if (fileNameOf(path).starts_with('.') || fs::equivalent(entry->path(), output, ignored)) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored) && (extension == "vox" || extension == "qb" || extension == "vxp")) {
            models.push_back(path);
        }
    }
    std::ranges::sort(models);
    return models;
}

} // namespace

std::vector<std::string> ExportBatch::listInputs() const {
    std::vector<std::string> all;
    std::set<fs::path> seen;
    for (const std::string& given : arguments_.inputs) {
        std::error_code ignored;
        std::vector<std::string> files;
        if (fs::is_directory(pathFromUtf8(given), ignored)) {
            files = modelsIn(pathFromUtf8(given), pathFromUtf8(arguments_.folder));
        }
        for (const std::string& file : files.empty() ? std::vector{given} : files) {
            if (seen.insert(realPlace(pathFromUtf8(file))).second) {
                all.push_back(file);
            }
        }
    }
    return all;
}

std::vector<std::string> ExportBatch::staleInputs() const {
    std::vector<std::string> stale = listInputs();
    std::erase_if(stale, [&](const std::string& path) {
        const auto known = inputs_.find(path);
        return known != inputs_.end() && std::ranges::all_of(known->second.files, [](const auto& file) {
                   return FileStamp::of(file.first) == file.second;
               });
    });
    return stale;
}

Result<OpenedInput> ExportBatch::openInput(const std::string& path, Input& input, const Progress& progress) const {
    // Stamped before reading, so that a change during the export is seen afterwards.
    input.files.try_emplace(pathFromUtf8(path));
    for (auto& [file, stamp] : input.files) {
        stamp = FileStamp::of(file);
    }
    input.warnings.clear();
    if (std::error_code ignored; fs::is_directory(pathFromUtf8(path), ignored)) {
        return fail("the folder has no .vox, .qb or .vxp files");
    }
    VX_TRY_ASSIGN(OpenedFile opened, arguments_.open(path, progress));
    input.warnings = opened.warnings;
    for (const fs::path& file : opened.inputs) {
        input.files.try_emplace(file, FileStamp::of(file));
    }
    VX_TRY_ASSIGN(const AssetId asset, arguments_.chosenAsset(opened.project));
    return OpenedInput{
        std::move(opened.project),
        {asset, arguments_.output, {.file = pathFromUtf8(path), .inputs = opened.inputs}, arguments_.formats}};
}

Status ExportBatch::run(const std::vector<std::string>& inputs) {
    std::vector<fs::path> readBefore;
    for (const auto& [path, input] : inputs_) {
        std::ranges::copy(std::views::keys(input.files), std::back_inserter(readBefore));
    }
    std::vector<FolderInput> all;
    for (const std::string& path : inputs) {
        const ImportFormat* format = findImportFormat(path, arguments_.import.format);
        const bool isModel = format != nullptr &&
                             (format->kind == ImportKind::Model || format->kind == ImportKind::Blocks) &&
                             arguments_.only.empty();
        all.push_back({.file = pathFromUtf8(path),
                       .soleLevel = isModel ? validUtf8(stemOf(path)) : "",
                       .open = std::bind_front(&ExportBatch::openInput, this, path, std::ref(inputs_[path]))});
    }
    terminal_.endProgress();
    const std::vector<Result<ExportReport>> outcomes =
        exportToFolder(pathFromUtf8(arguments_.folder), all, terminal_.progress(), {{}, readBefore});
    const bool stopped =
        std::ranges::any_of(outcomes, [](const auto& each) { return !each && each.error().cancelled; });
    return stopped ? reportFailure(terminal_, failCancelled().error(), "") : report(inputs, outcomes);
}

Status ExportBatch::report(const std::vector<std::string>& inputs, const std::vector<Result<ExportReport>>& outcomes) {
    std::int64_t files = 0;
    std::int64_t removed = 0;
    std::int64_t failures = 0;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        terminal_.warnings(inputs[index], inputs_.at(inputs[index]).warnings);
        if (const Result<ExportReport>& outcome = outcomes[index]) {
            terminal_.warnings(inputs[index], outcome->warnings);
            files += std::ssize(outcome->files);
            removed += std::ssize(outcome->removed);
        } else {
            ++failures;
        }
    }
    if (failures < std::ssize(inputs)) {
        terminal_.print("Wrote " + counted(files, "file") + " to " + printable(arguments_.folder) +
                        (removed > 0 ? ", and removed " + std::to_string(removed) + " that it no longer makes" : "") +
                        '\n');
    }
    if (failures > 0 && inputs.size() > 1) {
        terminal_.note(std::to_string(failures) + " of " + std::to_string(inputs.size()) + " inputs failed:");
    }
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (!outcomes[index]) {
            reportFailure(terminal_, outcomes[index].error(), inputs[index]);
        }
    }
    return failures == 0 ? Status::Done : Status::Failed;
}

} // namespace vx
