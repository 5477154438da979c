#include "files/model_files.h"

#include "base/hash.h"
#include "base/path_text.h"
#include "files/read_file.h"
#include "files/staged_output.h"
#include "files/utf8_path.h"
#include "mapping_reader.h"
#include "project/choices_writer.h"

#include <charconv>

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
    const ImportFormat* format = findImportFormat(toUtf8(path), options.format);
    if (format != nullptr && format->kind != ImportKind::Model) {
        return namingFile<OpenedModel>(fail("this is not a model, so import choices do not apply to it"), path);
    }
    VX_TRY_ASSIGN(OpenedFile opened, openFile(path, options, progress));
    // A project does not remember these options, so a reimport would give another model: such objects get no source.
    const ImportOptions plain;
    const bool repeatable = format == findImportFormat(toUtf8(path)) && options.fit == plain.fit &&
                            !options.surfaceOnly && options.cellsPerMetre == plain.cellsPerMetre &&
                            options.depth == plain.depth;
    return OpenedModel{
        {std::move(opened.project), stemOf(toUtf8(path)), repeatable ? toUtf8(realPath(path)) : "", std::move(digest)},
        std::move(opened.warnings),
        std::move(opened.inputs)};
}

Result<OpenedFile> openMapped(const std::filesystem::path& path, const std::filesystem::path& mapping,
                              const ImportOptions& options, const Progress& progress) {
    ImportChoices choices{.pivot = PivotChoice::Keep};
    VX_TRY_ASSIGN(choices.mapping, loadMapping(mapping));
    VX_TRY_ASSIGN(OpenedModel model, openModel(path, options, progress.part(0, 0.5)));
    model.file.path.clear();
    model.inputs.push_back(mapping);
    VX_TRY_ASSIGN(ModelImport mapped, namingFile(importModel({model.file.content.settings}, model.file, choices,
                                                             AssetId::None, progress.part(0.5, 1)),
                                                 path));
    // A model has no materials, so it is no news that those of the mapping had to be added.
    return OpenedFile{std::move(mapped.project), std::move(model.warnings), false, std::move(model.inputs)};
}

Result<std::string> digestOfFile(const std::filesystem::path& path) {
    VX_TRY_ASSIGN(const std::string bytes, namingFile(readFile(path), path));
    std::array<char, 16> digits{};
    return std::string(digits.data(),
                       std::to_chars(digits.data(), digits.data() + digits.size(), hashValues<char>(bytes), 16).ptr);
}

Result<ColorMapping> loadMapping(const std::filesystem::path& path) {
    VX_TRY_ASSIGN(const std::string bytes, namingFile(readFile(path), path));
    return namingFile(readMappingFile(bytes), path);
}

Result<> saveMapping(const ColorMapping& mapping, const std::filesystem::path& path) {
    StagedOutput output(path.parent_path(), {}, StagedOutput::Care::Durable);
    VX_TRY(namingFile(output.writeFile(toUtf8(path.filename()), mappingFileText(mapping)), path));
    VX_TRY(namingFile(output.commit(), path));
    return {};
}

} // namespace vx
