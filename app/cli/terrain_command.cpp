#include "app/cli/commands.h"
#include "app/cli/project_edit.h"
#include "app/files/image_files.h"
#include "app/files/read_file.h"
#include "app/files/utf8_path.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/spelling.h"
#include "core/placement/instances.h"
#include "core/terrain/terrain.h"

namespace vx {
namespace {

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
                        std::numeric_limits<int>::max()),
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

} // namespace vx
