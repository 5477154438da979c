#include "app/cli/commands.h"
#include "app/cli/project_edit.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/terrain/scatter.h"

namespace vx {
namespace {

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
                        std::numeric_limits<int>::max()),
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
