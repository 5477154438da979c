#include "app/cli/file_arguments.h"

#include "app/cli/parameter_flags.h"
#include "app/files/model_files.h"
#include "app/files/utf8_path.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/spelling.h"
#include "importers/common/import_limits.h"

namespace vx {
namespace {

Argument sizeArgument(ExportOptions& options) {
    return {"--size", "N|WxH", "Pixels of a picture. Default: 256.", [&options](const std::string& text) -> Result<> {
                VX_TRY_ASSIGN(const glm::ivec2 size, parsePictureSize(text, limits::imageSide / 2));
                options.width = size.x;
                options.height = size.y;
                return {};
            }};
}

} // namespace

Result<glm::ivec2> parsePictureSize(const std::string& text, int most) {
    const std::size_t cross = text.find_first_of("xX");
    VX_TRY_ASSIGN(const int width, parseInteger(text.substr(0, cross), 1, most));
    VX_TRY_ASSIGN(const int height, parseInteger(text.substr(cross + 1), 1, most));
    return glm::ivec2(width, height);
}

void FileArguments::addImportOptions(Command& command) {
    std::vector<std::string_view> ids;
    std::ranges::transform(importFormats(), std::back_inserter(ids), &ImportFormat::id);
    command.arguments.insert(
        command.arguments.end(),
        {textArgument("--only", "NAME", "This level, object, definition or shape. KIND:NAME picks among equal names.",
                      only),
         textArgument("--animation", "NAME",
                      "One of its animations: to pose it in, or for a format that moves, to write.", output.animation),
         {"--time", "SECONDS", "The moment of --animation to pose it at.",
          [this](const std::string& text) -> Result<> {
              VX_TRY_ASSIGN(output.time, parseNumberWithin(text, 0, limits::animationLength));
              return {};
          }},
         textArgument("--mapping", "FILE", "Recolour a model with a .vxmap colour mapping.", mapping),
         choiceArgument("--input-up", "The axis of a model that should point up, where it lies on its side.",
                        spelling::upAxes, inputUp),
         choiceArgument("--from", "The format to read, where the extension does not say.", ids,
                        [this, ids](int index) { import.format = ids[index]; })});
    addFlags(command, optionsOfAll(importFormats()), import.arguments);
}

void FileArguments::addExportOptions(Command& command) {
    MeshLayout& layout = output.layout;
    command.arguments.insert(
        command.arguments.end(),
        {flagArgument("--bake", "Merge the instances into the grid first.", output.bake),
         choiceArgument("--mesh",
                        "compact (default): fewest triangles. palette: faces point into a small palette image.",
                        spelling::meshModes, output.mesh.mode),
         flagArgument("--watertight", "No T-junctions: every edge has a twin.", output.mesh.watertight),
         numberArgument("--scale", "S", "Multiplies mesh coordinates, which are in metres.", output.scale, 1e-9, 1e9),
         choiceArgument("--pivot", "The point that becomes a mesh's origin.", spelling::pivots, layout.pivot),
         choiceArgument("--up", "The axis that points up in a mesh.", spelling::upAxes, layout.up),
         integerArgument("--chunk-size", "N", "Split a level's mesh into pieces of N blocks a side.", layout.chunkSize,
                         1, limits::blockCoordinate),
         flagArgument("--alpha-groups", "Put opaque, cut-out and transparent faces into groups of their own.",
                      layout.alphaGroups),
         flagArgument("--collision", "Also write NAME.collision.EXT, a mesh of the solid cells.", layout.collision),
         flagArgument("--pick-boxes", "Also write NAME.pick.EXT, with a box for each block that is not solid.",
                      layout.pickBoxes),
         choiceArgument("--blend-density", "Texels a block for layered materials. Default: the project's, or 16.",
                        spelling::words("4", "8", "16", "32", "64", "128"),
                        [this](int index) { output.blendDensity = validBlendDensities[index]; }),
         sizeArgument(output)});
    addFlags(command, optionsOfAll(exportFormats()), output.arguments);
}

Result<OpenedFile> FileArguments::open(const std::string& path, const Progress& progress) const {
    if (output.time && output.animation.empty()) {
        return fail("--time needs --animation, to say which one it is a moment of");
    }
    return mapping.empty() && inputUp == UpAxis::Y
               ? openFile(pathFromUtf8(path), import, progress)
               : openAdjusted(pathFromUtf8(path), inputUp, pathFromUtf8(mapping), import, progress);
}

Result<AssetId> FileArguments::chosenAsset(const Project& project, ExportSubject subject) const {
    if (only.empty()) {
        return AssetId::None;
    }
    AssetId found = AssetId::None;
    std::string known;
    const auto search = [&]<class T>(const AssetTable<T>& table) {
        const std::string prefix = std::string(spelling::assetKinds[static_cast<int>(T::kind)]) + ':';
        for (const Asset& asset : table.all()) {
            if (found == AssetId::None && (asset.name == only || prefix + asset.name == only)) {
                found = asset.id;
            }
            if (known.size() < 300 && !asset.name.empty() && !known.contains(inQuotes(asset.name))) {
                known += (known.empty() ? "; there are " : ", ") + inQuotes(asset.name);
            }
        }
    };
    if (subject == ExportSubject::Palette) {
        search(project.palettes);
    } else {
        search(project.levels);
        search(project.objects);
        search(project.definitions);
        search(project.shapes);
    }
    if (found == AssetId::None) {
        const std::string kinds = subject == ExportSubject::Palette ? "palette" : "level, object, definition or shape";
        return fail("no " + kinds + " is named " + inQuotes(only) + known + (known.size() < 300 ? "" : " and more"));
    }
    return found;
}

} // namespace vx
