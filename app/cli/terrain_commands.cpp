#include "base/limits.h"
#include "base/text.h"
#include "cli/level_commands.h"
#include "cli/project_edit.h"
#include "files/image_files.h"
#include "files/read_file.h"
#include "files/utf8_path.h"
#include "level/instances.h"
#include "level/scatter.h"
#include "level/terrain.h"
#include "model/spelling.h"

namespace vx {
namespace {

constexpr int greatestSeed = std::numeric_limits<int>::max();
constexpr auto terrainSurfaces = spelling::words("blocks", "topCap", "slabs", "smooth");

struct TerrainArguments : ProjectEdit {
    std::string level;
    TerrainOptions options;
    glm::ivec3 origin{0};
    glm::ivec3 size = options.box.size();
    int seed = 1;
    std::string heightMap;
    std::vector<NamedNumber> strata;
    std::string water;
};

Result<std::string> addTerrain(const TerrainArguments& arguments, Project& project, const Progress& progress) {
    TerrainOptions options = arguments.options;
    options.box = {arguments.origin, arguments.origin + arguments.size};
    options.seed = arguments.seed;
    for (const auto& [name, depth] : arguments.strata) {
        VX_TRY_ASSIGN(const AssetId definition, assetNamed(project, AssetKind::Definition, name));
        options.strata.push_back({definition, static_cast<int>(std::ceil(depth))});
    }
    if (!arguments.water.empty()) {
        VX_TRY_ASSIGN(options.water, assetNamed(project, AssetKind::Definition, arguments.water));
    }
    if (!arguments.heightMap.empty()) {
        const ImageFile image = loadImageFile(toUtf8(realPath(pathFromUtf8(arguments.heightMap))));
        if (!image.pixels) {
            return std::unexpected(Error{.cause = image.problem, .file = arguments.heightMap});
        }
        options.heightMap = image.pixels;
    }
    AssetId level = assetNamed(project, AssetKind::Level, arguments.level).value_or(AssetId::None);
    if (level == AssetId::None) {
        level = project.add(namedAsset<Level>(arguments.level.empty() ? "terrain" : arguments.level));
    }
    VX_TRY_ASSIGN(const Grid grid, generateTerrain(project, gridOf(project, level), options, progress));
    project.levels.update(level, [&](Level& edited) { edited.grid = grid; });
    return "Made " + std::to_string(arguments.size.x) + " x " + std::to_string(arguments.size.z) +
           " blocks of terrain in " + inQuotes(project.findAsset(level)->name);
}

struct ScatterArguments : ProjectEdit {
    std::string level;
    ScatterOptions options;
    int seed = 1;
    std::vector<NamedNumber> items;
    std::vector<NamedNumber> ground;
    glm::ivec3 from{-limits::blockCoordinate};
    glm::ivec3 to{limits::blockCoordinate};
    bool noTurns = false;
    bool wholeBlocksOnly = false;
};

Result<AssetId> scatterItemNamed(const Project& project, const std::string& name) {
    constexpr std::string_view prefix = "object:";
    const Result<AssetId> definition = assetNamed(project, AssetKind::Definition, name);
    if (!definition && name.starts_with(prefix)) {
        return assetNamed(project, AssetKind::Object, name.substr(prefix.size()));
    }
    const Object* object = project.objects.findByName(name);
    return !definition && object != nullptr ? object->id : definition;
}

Result<std::string> addPlants(const ScatterArguments& arguments, Project& project, const Progress& progress) {
    ScatterOptions options = arguments.options;
    options.seed = arguments.seed;
    options.turn = !arguments.noTurns;
    options.onPartBlocks = !arguments.wholeBlocksOnly;
    for (const auto& [name, weight] : arguments.items) {
        VX_TRY_ASSIGN(const AssetId item, scatterItemNamed(project, name));
        options.items.push_back({item, weight});
    }
    for (const NamedNumber& ground : arguments.ground) {
        VX_TRY_ASSIGN(options.ground.emplace_back(), assetNamed(project, AssetKind::Definition, ground.name));
    }
    VX_TRY_ASSIGN(const AssetId level, assetNamed(project, AssetKind::Level, arguments.level));
    VX_TRY_ASSIGN(Scattered result,
                  scatter(project, level, Box::between(arguments.from, arguments.to), options, {}, progress));
    project = std::move(result.project);
    return "Placed " + counted(result.placed, "item") + " on " + counted(result.spots, "free spot") + " in " +
           inQuotes(project.findAsset(level)->name);
}

} // namespace

Command terrainCommand() {
    const auto arguments = std::make_shared<TerrainArguments>();
    TerrainOptions& options = arguments->options;
    Command command{"terrain", "Generate terrain in a level of a project.", R"(Examples:
  voxchisel-cli terrain world.vxp --level meadow --size 64x16x64 --strata grass,dirt:3,stone --seed 7
  voxchisel-cli terrain world.vxp --height-map island.png --surface smooth --water water --water-level 6)"};
    command.arguments = {
        textArgument("--level", "NAME", "It is created if it is missing. Default: the first level.", arguments->level),
        tripleArgument("--size", "XxYxZ", "The blocks to replace. Default: 32x16x32.", arguments->size, 1,
                       TerrainOptions::widestSide),
        tripleArgument("--origin", "X,Y,Z", "Their lowest corner. Default: 0,0,0.", arguments->origin,
                       -limits::blockCoordinate, limits::blockCoordinate),
        integerArgument("--seed", "N", "The same seed gives the same land. Default: 1.", arguments->seed, 0,
                        greatestSeed),
        numberArgument("--hill-width", "N", "Blocks from one hilltop to the next. Default: 32.", options.hillWidth, 1,
                       4096),
        numberArgument("--roughness", "R", "From 0 (rolling) to 1 (rugged). Default: 0.35.", options.roughness, 0, 1),
        numberArgument("--relief", "R", "The share of the height that the hills span. Default: 0.6.", options.relief, 0,
                       1),
        textArgument("--height-map", "IMAGE", "A PNG or JPEG to use instead of noise. White is high.",
                     arguments->heightMap),
        choiceArgument("--surface", "Whole blocks, two kinds of half blocks, or cells. Default: topCap.",
                       terrainSurfaces, options.surface),
        namedNumbersArgument("--strata", "NAME:DEPTH,...",
                             "Definitions from the surface down. The last reaches the bottom.", arguments->strata),
        textArgument("--water", "NAME", "The definition that fills the low ground.", arguments->water),
        integerArgument("--water-level", "N", "In blocks above the origin.", options.waterLevel, 0,
                        TerrainOptions::greatestHeight)};
    arguments->mayCreate = true;
    arguments->addTo(command);
    command.run = [arguments](Terminal& terminal) {
        if (arguments->water.empty() != (arguments->options.waterLevel == 0)) {
            terminal.error("--water and a --water-level above 0 go together");
            return Status::WrongUsage;
        }
        return arguments->run(terminal, [&](Project& project) {
            return addTerrain(*arguments, project, terminal.progress().part(0, 0.6));
        });
    };
    return command;
}

Command scatterCommand() {
    const auto arguments = std::make_shared<ScatterArguments>();
    Command command{"scatter", "Scatter plants or objects over a level of a project. It overwrites nothing.",
                    R"(Examples:
  voxchisel-cli scatter world.vxp --items poppy:3,daisy --on grass --probability 0.15
  voxchisel-cli scatter world.vxp --level forest --items object:pine --probability 0.02 --from 0,0,0 --to 63,31,63)"};
    command.arguments = {
        namedNumbersArgument("--items", "NAME:WEIGHT,...",
                             "Definitions or objects. object:NAME picks among equal names.", arguments->items),
        textArgument("--level", "NAME", "Default: the first level.", arguments->level),
        namedNumbersArgument("--on", "NAME,...", "The definitions to grow on. Default: any solid block.",
                             arguments->ground),
        numberArgument("--probability", "P", "For each free spot, from 0 to 1. Default: 0.15.",
                       arguments->options.probability, 0, 1),
        integerArgument("--seed", "N", "The same seed picks the same spots. Default: 1.", arguments->seed, 0,
                        greatestSeed),
        tripleArgument("--from", "X,Y,Z", "One corner of the ground to cover. Default: all of it.", arguments->from,
                       -limits::blockCoordinate, limits::blockCoordinate),
        tripleArgument("--to", "X,Y,Z", "The other corner, which is included.", arguments->to, -limits::blockCoordinate,
                       limits::blockCoordinate),
        flagArgument("--no-turns", "Do not turn the items at random.", arguments->noTurns),
        flagArgument("--whole-blocks-only",
                     "Put no definitions on half blocks and slopes, where they become instances.",
                     arguments->wholeBlocksOnly)};
    command.arguments[0].required = true;
    arguments->addTo(command);
    command.run = [arguments](Terminal& terminal) {
        return arguments->run(terminal, [&](Project& project) {
            return addPlants(*arguments, project, terminal.progress().part(0, 0.6));
        });
    };
    return command;
}

} // namespace vx
