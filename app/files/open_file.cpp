#include "app/files/open_file.h"

#include "app/files/image_files.h"
#include "app/files/mesh_helper.h"
#include "app/files/read_file.h"
#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "core/edit/merge_projects.h"

namespace vx {
namespace {

std::string openableExtensions() {
    std::string all;
    for (const ImportFormat& format : importFormats()) {
        for (const std::string_view extension : format.extensions) {
            if (findImportFormat('.' + std::string(extension)) == &format) {
                all += (all.empty() ? "." : ", .") + std::string(extension);
            }
        }
    }
    return all;
}

Result<OpenedFile> readAndImport(const std::filesystem::path& path, const ImportOptions& options,
                                 const Progress& progress) {
    VX_TRY_ASSIGN(const std::string bytes, readFile(path));
    const ImportFormat* format = recogniseImportFormat(toUtf8(path), bytes, options.format);
    if (format == nullptr) {
        return fail(say("this kind of file cannot be opened; these can: %1", openableExtensions()));
    }
    const ImportFormat* named = findImportFormat(toUtf8(path), options.format);
    OpenedFile opened{.isProjectFile = format->id == "vxp" && format == named, .inputs = {path}, .format = format};
    CaseFinder finder;
    const auto readOther = [&](const std::string& other) {
        return readFile(opened.inputs.emplace_back(finder.find(pathFromUtf8(other))));
    };
    const auto isFolder = [](const std::string& other) {
        std::error_code ignored;
        return std::filesystem::is_directory(pathFromUtf8(other), ignored);
    };
    VX_TRY_ASSIGN(Imported imported, format->read({bytes, stemOf(toUtf8(path)), toUtf8(realPath(path)), readOther,
                                                   meshHelper(progress), isFolder},
                                                  options, progress));
    opened.project = std::move(imported.project);
    opened.warnings = std::move(imported.warnings);
    if (named != nullptr && named->read != format->read) {
        opened.warnings.push_back(say("despite its name, the file was read as what it holds: %1", format->title));
    }
    std::ranges::move(loadImages(opened.project), std::back_inserter(opened.warnings));
    for (const std::string& image : imagePathsOf(opened.project)) {
        opened.inputs.push_back(finder.find(pathFromUtf8(image)));
    }
    return opened;
}

} // namespace

Result<OpenedFile> openFile(const std::filesystem::path& path, const ImportOptions& options, const Progress& progress) {
    Result<OpenedFile> opened = readAndImport(path, options, progress);
    if (!opened) {
        return std::unexpected(opened.error().inFile(toUtf8(path)));
    }
    return opened;
}

Result<Edited> importFile(const Project& project, const std::filesystem::path& path, const ImportOptions& options,
                          const Progress& progress) {
    ImportOptions fitted = options;
    fitted.resolution = project.settings.resolution;
    VX_TRY_ASSIGN(OpenedFile opened, openFile(path, fitted, progress));
    Result<Edited> merged = mergeProjects(project, opened.project);
    if (!merged) {
        return std::unexpected(merged.error().inFile(toUtf8(path)));
    }
    std::ranges::move(merged->warnings, std::back_inserter(opened.warnings));
    merged->warnings = std::move(opened.warnings);
    merged->summary = say("Assets added: %1", merged->added.size());
    return merged;
}

} // namespace vx
