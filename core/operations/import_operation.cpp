#include "core/base/text.h"
#include "core/edit/asset_lookup.h"
#include "core/exchange/model_batch.h"
#include "core/model/instance_tree.h"
#include "core/model/measure.h"
#include "core/operations/operation.h"

#include <cmath>

namespace vx {
namespace {
namespace bringing {

using enum Parameter::Type;

constexpr Parameter models{.id = "models", .type = Models, .help = "The files to import.", .flag = "MODEL..."};
constexpr auto modes = std::to_array<Parameter::Choice>({{"objects", "Objects, with their layout"},
                                                         {"shape", "One shape, scaled to fit"},
                                                         {"definitions", "A definition for each block"},
                                                         {"blocks", "A block for each voxel"},
                                                         {"merged", "One object, its parts merged"}});
constexpr Parameter mode{
    .id = "mode",
    .type = Choice,
    .title = "Import as",
    .help = "What the file becomes. A voxel is a cell, unless it is to be a block.",
    .choices = modes,
    .heading = "Model",
    .flag = "--as",
    .flagHelp = "Objects with their layout, one shape, a definition a block, a block a voxel, or one merged object."};

bool makesObjects(const Arguments& arguments) {
    return arguments.choice<ImportMode>(mode) != ImportMode::Shape;
}

constexpr Parameter place{.id = "place",
                          .title = "Place it in a level",
                          .help = "When off, the objects only join the project's assets.",
                          .standard = {1},
                          .flag = "--no-place",
                          .flagHelp = "Only add the objects to the project, and place them in no level.",
                          .appliesWhen = makesObjects};
/// The window's: the point of the open level that the view looks at.
constexpr Parameter viewed{.id = "viewed", .type = Given};

bool isPlaced(const Arguments& arguments) {
    return makesObjects(arguments) && arguments.isOn(place);
}

constexpr Parameter level{
    .id = "level",
    .type = Asset,
    .title = "Place in",
    .help = "The level that gets the model. In the open one, it stands on the ground that you look at.",
    .kind = AssetKind::Level,
    .none = "A new level",
    .flagHelp = "Place them in this level, and not each in its own.",
    .appliesWhen = isPlaced};
constexpr Parameter scale{.id = "scale",
                          .type = Number,
                          .title = "Scale",
                          .help = "The scale that it is placed at. The model keeps its voxels.",
                          .standard = {1},
                          .low = 0.01,
                          .high = 100,
                          .decimals = 2,
                          .appliesWhen = isPlaced};
constexpr auto pivots = std::to_array<Parameter::Choice>(
    {{"keep", "As it is"}, {"bottomCenter", "Bottom centre"}, {"center", "Centre"}, {"corner", "Low corner"}});
constexpr Parameter pivot{.id = "pivot",
                          .type = Choice,
                          .title = "Pivot",
                          .help = "The point that each object is placed and turned by.",
                          .standard = {static_cast<int>(PivotChoice::BottomCenter)},
                          .choices = pivots};
constexpr auto axes = std::to_array<Parameter::Choice>({{"y", "Y"}, {"z", "Z"}, {"x", "X"}});
constexpr Parameter up{.id = "up",
                       .type = Choice,
                       .title = "Up axis",
                       .help = "The axis of the model that should point up. Change it if the model lies on its side.",
                       .choices = axes};
constexpr Parameter mirror{.id = "mirror",
                           .type = Axes,
                           .title = "Mirror",
                           .help = "Flip the model along these axes.",
                           .flagHelp = "Flip along these axes, such as x or xz."};
constexpr Parameter mapping{
    .id = "mapping", .type = Mapping, .help = "A .vxmap colour mapping, as the import dialog saves it."};
constexpr Parameter palette{.id = "palette",
                            .type = Text,
                            .help = "The palette that receives the colours.",
                            .none = "A new one for each",
                            .valueName = "NAME"};
constexpr Parameter nearest{
    .id = "nearest", .help = "Colours that the mapping does not list become the palette's nearest.", .flagOnly = true};
constexpr Parameter sideBySide{.id = "side-by-side",
                               .help = "Stand them in rows in one level, with one palette, as the editor does.",
                               .flagOnly = true};

Result<ImportChoices> choicesOf(const Project& project, const Arguments& arguments) {
    const glm::bvec3 flips(arguments.triple(mirror));
    ImportChoices choices{arguments.choice<ImportMode>(mode),
                          arguments.choice<PivotChoice>(pivot),
                          arguments.choice<UpAxis>(up),
                          {flips.x, flips.y, flips.z},
                          arguments.get<ColorMapping>(mapping)};
    ColorMapping& colors = choices.mapping;
    colors.palette = arguments.has(palette) ? arguments.get<std::string>(palette) : colors.palette;
    colors.nearest = colors.nearest || arguments.isOn(nearest);
    if (arguments.isOn(nearest) && colors.colors.empty()) {
        VX_TRY_ASSIGN(const AssetId found, assetNamed(project, AssetKind::Palette, colors.palette));
        colors.palette = project.findAsset(found)->name;
    }
    return choices;
}

std::string describe(const Project& before, const ModelImport& result) {
    Scene scene = sceneOf(result.project, result.shown);
    if (const Level* filled = result.project.levels.find(result.shown)) {
        const int older = result.instances.empty() ? 0 : InstanceTree(filled).find(result.instances.front());
        std::erase_if(scene.placements, [&](const Placement& placement) { return placement.instance < older; });
        scene.grid = {};
    }
    const glm::ivec3 cells = cellBounds(result.project, scene).size();
    const auto size = [&](double unit) {
        const auto part = [&](int axis) { return numberText(std::round(cells[axis] / unit * 100) / 100); };
        return part(0) + " × " + part(1) + " × " + part(2);
    };
    std::string text = say("%1 cells, or %2 m.", size(1), size(before.settings.resolution / before.settings.blockSize));
    const auto definitions = result.project.definitions.size() - before.definitions.size();
    for (const auto& [count, noun] : {std::pair{result.objects.size(), "object"}, {definitions, "definition"}}) {
        text += count > 1 ? ' ' + counted(static_cast<std::int64_t>(count), noun) + '.' : "";
    }
    return text;
}

Result<Edited> bringIn(const Project& project, const Arguments& arguments, const Progress& progress) {
    const auto& files = arguments.get<std::vector<ModelFile>>(models);
    const auto target = arguments.isOn(place) ? std::optional(arguments.get<AssetId>(level)) : std::nullopt;
    const auto& [viewedLevel, viewedPoint] = arguments.get<ViewedPlace>(viewed);
    const auto at = viewedLevel != AssetId::None && viewedLevel == target ? std::optional(viewedPoint) : std::nullopt;
    VX_TRY_ASSIGN(const ImportChoices choices, choicesOf(project, arguments));
    Edited edited{project};
    if (arguments.isOn(sideBySide)) {
        VX_TRY_ASSIGN(const ModelImport result,
                      importModels(project, files, choices, {target, arguments.number(scale), at}, progress));
        edited = static_cast<const Edited&>(result);
        edited.preview.description = describe(project, result);
    } else {
        for (const ModelFile& file : files) {
            VX_TRY_ASSIGN(ModelImport result, importModel(edited.project, file, choices, target, progress));
            scaleImport(result, arguments.number(scale));
            for (const std::string& warning : result.warnings) {
                edited.warnings.push_back(file.name + ": " + warning);
            }
            edited.project = std::move(result.project);
            edited.shown = result.shown;
        }
    }
    edited.summary = say("Imported %1", counted(std::ssize(files), "model"));
    return edited;
}

Arguments likelyPlace(const Project& project, AssetId current) {
    Arguments arguments{{sideBySide.id, 1}};
    if (project.levels.find(current) != nullptr) {
        arguments.set(level, current);
    }
    return arguments;
}

} // namespace bringing
} // namespace

Operation importOperation() {
    using namespace bringing;
    return {.id = "import",
            .title = "Import",
            .verb = "Import",
            .help = "Add models to a project. Its objects remember their files.",
            .examples = R"(  voxchisel-cli import world.vxp props/*.qb --mapping game.vxmap
  voxchisel-cli import world.vxp stair.vox --as shape --palette game --nearest)",
            .menu = Operation::Menu::None,
            .startsProjects = true,
            .parameters = {&mode, &place, &level, &scale, &pivot, &up, &mirror, &mapping, &palette, &nearest,
                           &sideBySide, &viewed, &models},
            .run = bringIn,
            .suggest = likelyPlace};
}

} // namespace vx
