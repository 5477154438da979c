#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/operations/operation.h"
#include "core/terrain/scatter.h"

#include <limits>

namespace vx {
namespace {
namespace sowing {

using enum Parameter::Type;

constexpr double farthest = limits::blockCoordinate;

constexpr Parameter probability{.id = "probability",
                                .type = Share,
                                .title = "Probability",
                                .help = "For each free spot.",
                                .standard = {0.15},
                                .decimals = 1};
constexpr Parameter seed{.id = "seed",
                         .type = Seed,
                         .title = "Seed",
                         .help = "The same seed picks the same spots. Change it to add more.",
                         .standard = {1},
                         .high = std::numeric_limits<int>::max()};
constexpr Parameter items{.id = "items",
                          .type = Assets,
                          .title = "What",
                          .help = "Definitions or objects, each with a weight. They can be dropped here from Assets.",
                          .low = 0.1,
                          .high = 1000,
                          .decimals = 1,
                          .unit = "Weight",
                          .kind = AssetKind::Object,
                          .none = "Add Item",
                          .valueName = "NAME:WEIGHT,...",
                          .flagHelp = "Definitions or objects. object:NAME picks among equal names.",
                          .required = true};
constexpr Parameter ground{.id = "ground",
                           .type = Assets,
                           .title = "Only on",
                           .help = "The definitions to grow on. With none, any solid block.",
                           .none = "Add Ground",
                           .flag = "--on"};
constexpr Parameter turns{.id = "turns",
                          .title = "Random turns",
                          .help = "Give each a number of quarter turns.",
                          .standard = {1},
                          .flag = "--no-turns",
                          .flagHelp = "Do not turn the items at random."};
constexpr Parameter partBlocks{.id = "part-blocks",
                               .title = "Plants on half blocks and slopes",
                               .help = "They stand lower there, on the ground.",
                               .standard = {1},
                               .flag = "--whole-blocks-only",
                               .flagHelp = "Put no definitions on half blocks and slopes."};
// The editor takes these from the level under edit, and from the selection or the brush.
constexpr Parameter level{.id = "level",
                          .type = Asset,
                          .help = "The level to scatter over.",
                          .kind = AssetKind::Level,
                          .currentLevel = true,
                          .flagOnly = true};
constexpr Parameter from{.id = "from",
                         .type = Triple,
                         .help = "One corner of the ground to cover.",
                         .standard = {-farthest, -farthest, -farthest},
                         .low = -farthest,
                         .high = farthest,
                         .none = "All of it",
                         .flagOnly = true};
constexpr Parameter to{.id = "to",
                       .type = Triple,
                       .help = "The other corner, which is included.",
                       .standard = {farthest, farthest, farthest},
                       .low = -farthest,
                       .high = farthest,
                       .none = "All of it",
                       .flagOnly = true};
/// A BlockFilter.
constexpr Parameter within{.id = "within", .type = Given};

Result<Edited> sow(const Project& project, const Arguments& arguments, const Progress& progress) {
    const Level* target = project.levels.find(arguments.get<AssetId>(level));
    if (target == nullptr) {
        return fail("there is no level");
    }
    ScatterOptions options{.probability = arguments.number(probability),
                           .seed = static_cast<std::uint32_t>(arguments.whole(seed)),
                           .turn = arguments.isOn(turns),
                           .onPartBlocks = arguments.isOn(partBlocks)};
    for (const auto& [asset, weight] : arguments.get<std::vector<AssetShare>>(items)) {
        options.items.push_back({asset, weight});
    }
    std::ranges::transform(arguments.get<std::vector<AssetShare>>(ground), std::back_inserter(options.ground),
                           &AssetShare::asset);
    const Box area = Box::between(arguments.triple(from), arguments.triple(to));
    VX_TRY_ASSIGN(Scattered result,
                  scatter(project, target->id, area, options, arguments.get<BlockFilter>(within), progress));
    return Edited{.project = result.placed > 0 ? result.project : project,
                  .summary = say("Placed %1 on %2 in %3", counted(result.placed, "item"),
                                 counted(result.spots, "free spot"), inQuotes(target->name)),
                  .shown = target->id};
}

Arguments firstPlants(const Project& project, AssetId /*level*/) {
    constexpr std::size_t mostPlants = 3;
    std::vector<AssetShare> plants;
    for (const Definition& definition : project.definitions.all()) {
        if (definition.render == RenderMode::Billboard && plants.size() < mostPlants) {
            plants.push_back({definition.id});
        }
    }
    Arguments arguments;
    arguments.set(items, plants);
    return arguments;
}

} // namespace sowing
} // namespace

Operation scatterOperation() {
    using namespace sowing;
    return {.id = "scatter",
            .title = "Scatter",
            .help = "Scatter plants or objects over a level of a project. It overwrites nothing.",
            .examples = R"(  voxchisel-cli scatter world.vxp --items poppy:3,daisy --on grass --probability 0.15
  voxchisel-cli scatter world.vxp --level forest --items object:pine --probability 0.02 --from 0,0,0 --to 63,31,63)",
            .menu = Operation::Menu::None,
            .parameters = {&probability, &seed, &items, &ground, &turns, &partBlocks, &level, &from, &to, &within},
            .run = sow,
            .suggest = firstPlants};
}

} // namespace vx
