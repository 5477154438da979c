#include "cli/export_batch.h"

#include "base/parallel.h"
#include "base/path_text.h"
#include "base/text.h"
#include "files/platform/platform.h"
#include "files/utf8_path.h"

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

ExportBatch::Stamp ExportBatch::stampOf(const fs::path& path) {
    std::error_code ignored;
    const platform::FileFacts facts = platform::factsOf(path).value_or(platform::FileFacts{});
    return {static_cast<std::int64_t>(facts.identity.second), static_cast<std::int64_t>(facts.size),
            fs::last_write_time(path, ignored).time_since_epoch().count()};
}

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
            if (seen.insert(pathFromUtf8(file).lexically_normal()).second) {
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
                   return stampOf(file.first) == file.second;
               });
    });
    return stale;
}

const std::string& ExportBatch::stemFor(Input& input, const std::string& level) {
    const auto [known, isNew] = input.stems.try_emplace(level);
    return isNew ? known->second = names_.claim(level) : known->second;
}

Result<std::size_t> ExportBatch::exportInput(const std::string& path, Input& input, const Progress& progress) {
    // Stamped before reading, so that a change during the export is seen afterwards.
    input.files.try_emplace(pathFromUtf8(path));
    for (auto& [file, stamp] : input.files) {
        stamp = stampOf(file);
    }
    if (std::error_code ignored; fs::is_directory(pathFromUtf8(path), ignored)) {
        return fail("the folder has no .vox, .qb or .vxp files");
    }
    VX_TRY_ASSIGN(const OpenedFile opened, arguments_.open(path, progress.part(0, 0.1)));
    input.warnings = opened.warnings;
    ExportRequest request{.options = arguments_.output, .inputs = opened.inputs, .formats = arguments_.formats};
    for (const fs::path& file : opened.inputs) {
        input.files.try_emplace(file, stampOf(file));
    }
    for (const auto& [other, state] : inputs_) {
        request.inputs.push_back(pathFromUtf8(other));
    }
    request.stemOf = [&](const std::string& level) { return stemFor(input, level); };
    VX_TRY_ASSIGN(request.asset, arguments_.chosenAsset(opened.project));
    VX_TRY_ASSIGN(const ExportReport done,
                  exportLevels(opened.project, pathFromUtf8(arguments_.folder), request, progress.part(0.1, 1)));
    input.warnings.insert(input.warnings.end(), done.warnings.begin(), done.warnings.end());
    return done.files.size();
}

Status ExportBatch::run(const std::vector<std::string>& inputs) {
    // A model's level is named after its file, so models can claim their names in order and then run side by side.
    std::vector<std::string> models;
    std::vector<std::string> others;
    for (const std::string& path : inputs) {
        const ImportFormat* format = findImportFormat(path, arguments_.import.format);
        const bool isModel = format != nullptr && format->kind == ImportKind::Model && arguments_.only.empty();
        Input& input = inputs_[path];
        input.warnings.clear();
        if (isModel && inputs.size() > 1 && !stemOf(path).empty()) {
            stemFor(input, validUtf8(stemOf(path)));
            models.push_back(path);
        } else {
            others.push_back(path);
        }
    }
    terminal_.endProgress();
    const auto share = [&](std::size_t first, std::size_t count) {
        const auto all = static_cast<double>(inputs.size());
        return terminal_.progress().part(static_cast<double>(first) / all, static_cast<double>(first + count) / all);
    };
    const auto exportOne = [&](const std::string& path, const Progress& progress) {
        Input& input = inputs_.at(path);
        input.written = exportInput(path, input, progress);
    };
    parallelFor(
        models.size(), [&](std::size_t index) { exportOne(models[index], share(0, 0)); }, share(0, models.size()));
    for (std::size_t index = 0; index < others.size() && !terminal_.progress().cancelled(); ++index) {
        exportOne(others[index], share(models.size() + index, 1));
    }
    return terminal_.progress().cancelled() ? reportFailure(terminal_, failCancelled().error(), "") : report(inputs);
}

Status ExportBatch::report(const std::vector<std::string>& inputs) {
    std::int64_t files = 0;
    std::int64_t failures = 0;
    for (const std::string& path : inputs) {
        const Input& input = inputs_.at(path);
        terminal_.warnings(path, input.warnings);
        files += static_cast<std::int64_t>(input.written.value_or(0));
        failures += input.written ? 0 : 1;
    }
    if (failures < std::ssize(inputs)) {
        terminal_.print("Wrote " + counted(files, "file") + " to " + printable(arguments_.folder) + '\n');
    }
    if (failures > 0 && inputs.size() > 1) {
        terminal_.note(std::to_string(failures) + " of " + std::to_string(inputs.size()) + " inputs failed:");
    }
    for (const std::string& path : inputs) {
        if (const auto& written = inputs_.at(path).written; !written) {
            reportFailure(terminal_, written.error(), path);
        }
    }
    return failures == 0 ? Status::Done : Status::Failed;
}

} // namespace vx
