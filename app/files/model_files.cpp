#include "app/files/model_files.h"

#include "app/files/read_file.h"
#include "app/files/staged_output.h"
#include "app/files/utf8_path.h"
#include "core/base/hash.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "exporters/project/choices_writer.h"
#include "importers/project/mapping_reader.h"

#include <set>

namespace vx {
namespace {

template <class T>
Result<T> namingFile(Result<T> result, const std::filesystem::path& path) {
    if (!result) {
        return std::unexpected(result.error().inFile(toUtf8(path)));
    }
    return result;
}

} // namespace

Result<OpenedModel> openModel(const std::filesystem::path& path, const ImportOptions& options,
                              const Progress& progress) {
    // The digest comes first: should the file change in between, it then counts as changed.
    VX_TRY_ASSIGN(std::string digest, digestOfFile(path));
    VX_TRY_ASSIGN(OpenedFile opened, openFile(path, options, progress));
    if (opened.format->kind != ImportKind::Model && opened.format->kind != ImportKind::Blocks) {
        return namingFile<OpenedModel>(fail("this is not a model, so import choices do not apply to it"), path);
    }
    // A project does not remember these options, so a reimport would give another model: such objects get no source.
    const bool repeatable = (options.format.empty() || opened.format == findImportFormat(toUtf8(path))) &&
                            options.arguments.areStandard(opened.format->options);
    const std::string stem = validUtf8(stemOf(toUtf8(path)));
    ModelFile file{std::move(opened.project), stem.empty() ? "model" : stem, repeatable ? toUtf8(realPath(path)) : "",
                   std::move(digest)};
    std::set<std::string> companions;
    for (const std::filesystem::path& input : opened.inputs) {
        if (std::error_code ignored; input != path && std::filesystem::exists(input, ignored)) {
            companions.insert(toUtf8(realPath(input)));
        }
    }
    file.companions.assign(companions.begin(), companions.end());
    return OpenedModel{std::move(file), std::move(opened.warnings), std::move(opened.inputs)};
}

Result<OpenedModels> openModels(std::span<const std::filesystem::path> paths, const ImportOptions& options,
                                const Progress& progress) {
    OpenedModels models;
    std::map<std::string, UsedColor> colors;
    for (const std::filesystem::path& path : paths) {
        const bool alike = findImportFormat(toUtf8(path)) == findImportFormat(toUtf8(paths[0]));
        VX_TRY_ASSIGN(OpenedModel model, openModel(path, alike ? options : ImportOptions(), progress));
        for (const UsedColor& used : usedColors(model.file.content)) {
            colors.try_emplace(hexColor(used.color), used.color).first->second.cells += used.cells;
        }
        for (const std::string& warning : model.warnings) {
            models.warnings.push_back((paths.size() > 1 ? toUtf8(path.filename()) + ": " : "") + warning);
        }
        models.files.push_back(std::move(model.file));
    }
    for (const auto& [text, used] : colors) {
        models.colors.push_back(used);
    }
    std::ranges::stable_sort(models.colors, std::greater(), &UsedColor::cells);
    return models;
}

Result<std::optional<OpenedModel>> openIfChanged(const std::string& source, std::span<const std::string> imported,
                                                 const Progress& progress) {
    VX_TRY_ASSIGN(const std::string digest, digestOfFile(pathFromUtf8(source)));
    if (!isStale(imported, digest)) {
        return std::nullopt;
    }
    VX_TRY_ASSIGN(OpenedModel model, openModel(pathFromUtf8(source), {}, progress));
    model.file.path = source; // As the objects have it, even if a link has taken the file's place.
    return model;
}

Result<OpenedFile> openAdjusted(const std::filesystem::path& path, UpAxis up, const std::filesystem::path& mapping,
                                const ImportOptions& options, const Progress& progress) {
    ImportChoices choices{.pivot = PivotChoice::Keep, .up = up};
    if (!mapping.empty()) {
        VX_TRY_ASSIGN(choices.mapping, loadMapping(mapping));
    }
    VX_TRY_ASSIGN(OpenedModel model, openModel(path, options, progress.part(0, 0.5)));
    if (!model.file.content.definitions.empty()) {
        return namingFile<OpenedFile>(fail("it is made of blocks, so neither an up axis nor a mapping applies to it"),
                                      path);
    }
    model.file.path.clear();
    model.inputs.insert(model.inputs.end(), mapping.empty() ? 0 : 1, mapping);
    VX_TRY_ASSIGN(ModelImport mapped, namingFile(importModel({model.file.content.settings}, model.file, choices,
                                                             AssetId::None, progress.part(0.5, 1)),
                                                 path));
    // A model has no materials, so it is no news that those of the mapping had to be added.
    return OpenedFile{std::move(mapped.project), std::move(model.warnings), false, std::move(model.inputs)};
}

Result<std::string> digestOfFile(const std::filesystem::path& path) {
    VX_TRY_ASSIGN(const std::string bytes, namingFile(readFile(path), path));
    return hexText(hashValues<char>(bytes));
}

Result<ColorMapping> loadMapping(const std::filesystem::path& path) {
    VX_TRY_ASSIGN(const std::string bytes, namingFile(readFile(path), path));
    return namingFile(readMappingFile(bytes), path);
}

Result<> saveMapping(const ColorMapping& mapping, const std::filesystem::path& path) {
    return namingFile(writeWholeFile(path, mappingFileText(mapping), StagedOutput::Care::Durable), path);
}

} // namespace vx
