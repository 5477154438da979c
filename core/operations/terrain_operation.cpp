#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/scene.h"
#include "core/operations/operation.h"
#include "core/terrain/riders.h"
#include "core/terrain/terrain.h"

#include <cmath>
#include <limits>

namespace vx {
namespace {
namespace land {

using enum Parameter::Type;

constexpr Parameter level{.id = "level",
                          .type = Asset,
                          .title = "Level",
                          .help = "The level that gets the terrain.",
                          .kind = AssetKind::Level,
                          .none = "A new level",
                          .heading = "Area",
                          .flagHelp = "It is created if it is missing.",
                          .currentLevel = true,
                          .mayBeNew = true};
constexpr Parameter size{.id = "size",
                         .type = Triple,
                         .title = "Size",
                         .help = "In blocks. Everything in this box is replaced.",
                         .standard = {32, 16, 32},
                         .low = 1,
                         .high = TerrainOptions::widestSide,
                         .valueName = "XxYxZ"};
constexpr Parameter origin{.id = "origin",
                           .type = Triple,
                           .title = "Corner",
                           .help = "The lowest corner of the box, in blocks.",
                           .low = -limits::blockCoordinate,
                           .high = limits::blockCoordinate};
constexpr Parameter heightMap{.id = "height-map",
                              .type = Image,
                              .title = "From",
                              .help = "An image to use instead of noise. White is high.",
                              .none = "Noise",
                              .heading = "Heights"};

bool usesNoise(const Arguments& arguments) {
    return !arguments.get<ImagePtr>(heightMap);
}

constexpr Parameter seed{.id = "seed",
                         .type = Seed,
                         .title = "Seed",
                         .help = "The same seed gives the same land.",
                         .standard = {1},
                         .high = std::numeric_limits<int>::max(),
                         .appliesWhen = usesNoise};
constexpr Parameter hillWidth{.id = "hill-width",
                              .type = Number,
                              .title = "Hill width",
                              .help = "Roughly how far it is from one hilltop to the next.",
                              .standard = {32},
                              .low = 1,
                              .high = 4096,
                              .decimals = 1,
                              .unit = "blocks",
                              .appliesWhen = usesNoise};
constexpr Parameter roughness{.id = "roughness",
                              .type = Share,
                              .title = "Roughness",
                              .help = "From rolling to rugged.",
                              .standard = {0.35},
                              .appliesWhen = usesNoise};
constexpr Parameter relief{.id = "relief",
                           .type = Share,
                           .title = "Relief",
                           .help = "The share of the height between the lowest and the highest ground.",
                           .standard = {0.6}};
constexpr auto surfaces = std::to_array<Parameter::Choice>({{"blocks", "Whole blocks"},
                                                            {"topCap", "Half blocks, top cap"},
                                                            {"slabs", "Half blocks, slabs"},
                                                            {"smooth", "Smooth to the cell"}});
constexpr Parameter surface{.id = "surface",
                            .type = Choice,
                            .title = "Surface",
                            .help = "Top cap: a half block shows the upper half of its side image.\n"
                                    "Slabs: the first stratum is a slab that lies on the second.",
                            .standard = {static_cast<int>(TerrainSurface::TopCap)},
                            .choices = surfaces,
                            .heading = "Ground",
                            .flagHelp = "Whole blocks, two kinds of half blocks, or cells."};
constexpr Parameter strata{.id = "strata",
                           .type = Assets,
                           .title = "Strata",
                           .help =
                               "Definitions from the surface down, each with its depth. The last reaches the bottom.",
                           .low = 1,
                           .high = TerrainOptions::greatestHeight,
                           .unit = "Depth in blocks",
                           .none = "Add Stratum",
                           .valueName = "NAME:DEPTH,..."};
constexpr Parameter water{.id = "water",
                          .type = Asset,
                          .title = "Water",
                          .help = "The definition that fills the low ground.",
                          .none = "None"};

bool hasWater(const Arguments& arguments) {
    return arguments.get<AssetId>(water) != AssetId::None;
}

constexpr Parameter waterLevel{.id = "water-level",
                               .type = Whole,
                               .title = "Water level",
                               .help = "Above the floor of the box. 0 leaves it dry.",
                               .high = TerrainOptions::greatestHeight,
                               .unit = "blocks",
                               .appliesWhen = hasWater};

/// What was ground outside the box stays so.
Ground besideOlderGround(Ground ground, const std::optional<Ground>& older) {
    if (older) {
        ground.others = older->others;
        ground.water = ground.water != AssetId::None ? ground.water : older->water;
        for (const Stratum& stratum : older->strata) {
            if (stratum.definition != AssetId::None && std::ranges::count(ground.others, stratum.definition) == 0 &&
                std::ranges::count(ground.strata, stratum.definition, &Stratum::definition) == 0) {
                ground.others.push_back(stratum.definition);
            }
        }
    }
    return ground;
}

Result<Edited> generate(const Project& project, const Arguments& arguments, const Progress& progress) {
    TerrainOptions options{.box = {arguments.triple(origin), arguments.triple(origin) + arguments.triple(size)},
                           .seed = static_cast<std::uint32_t>(arguments.whole(seed)),
                           .hillWidth = arguments.number(hillWidth),
                           .roughness = arguments.number(roughness),
                           .relief = arguments.number(relief),
                           .heightMap = arguments.get<ImagePtr>(heightMap),
                           .surface = arguments.choice<TerrainSurface>(surface),
                           .water = arguments.get<AssetId>(water),
                           .waterLevel = arguments.whole(waterLevel)};
    for (const auto& [definition, depth] : arguments.get<std::vector<AssetShare>>(strata)) {
        options.strata.push_back({definition, static_cast<int>(std::ceil(depth))});
    }
    Edited edited{.project = project, .shown = arguments.get<AssetId>(level)};
    if (edited.shown == AssetId::None) {
        const auto& name = arguments.get<std::string>(level);
        edited.shown = edited.project.add(namedAsset<Level>(name.empty() ? project.levels.freeName("terrain") : name));
    }
    const Grid before = gridOf(edited.project, edited.shown);
    VX_TRY_ASSIGN(const Grid grid, generateTerrain(project, before, options, progress));
    edited.project.levels.update(edited.shown, [&](Level& changed) {
        const bool keepsSome = !before.empty() && before.bounds().intersected(options.box) != before.bounds();
        // A patch does not redefine the ground, so two people's patches do not conflict in git.
        const glm::dvec3 share = glm::dvec3(options.box.size()) / glm::dvec3(glm::max(before.bounds().size(), 1));
        if (!keepsSome || !changed.ground || share.x * share.z > 1.0 / 16) {
            changed.ground = besideOlderGround(options.ground(), keepsSome ? changed.ground : std::nullopt);
        }
        changed.grid = grid;
    });
    standOnNewGround(project, edited.project, edited.shown, options.box);

    const glm::ivec3 blocks = options.box.size();
    const auto metres = [&](int axis) {
        return numberText(std::round(blocks[axis] * project.settings.blockSize * 1000) / 1000);
    };
    edited.summary = say("Made %1 x %2 blocks of terrain in %3", blocks.x, blocks.z,
                         inQuotes(edited.project.findAsset(edited.shown)->name));
    edited.preview = {
        say("%1 × %2 m, up to %3 m high.", metres(0), metres(2), metres(1)),
        before.bounds().intersected(options.box).empty() ? "" : say("The level's blocks in this box will be replaced."),
        options.box.scaled(project.settings.resolution)};
    return edited;
}

/// The definition with the shortest name that holds the word.
AssetId definitionLike(const Project& project, std::string_view word) {
    const Definition* best = nullptr;
    for (const Definition& definition : project.definitions.all()) {
        if (definition.render != RenderMode::Billboard && lowerCase(definition.name).contains(word) &&
            (best == nullptr || definition.name.size() < best->name.size())) {
            best = &definition;
        }
    }
    return best != nullptr ? best->id : AssetId::None;
}

Arguments guessGround(const Project& project, AssetId /*level*/) {
    std::vector<AssetShare> found;
    for (const auto& [word, depth] : {std::pair{"grass", 1.0}, {"dirt", 3}, {"stone", 1}}) {
        if (const AssetId definition = definitionLike(project, word); definition != AssetId::None) {
            found.push_back({definition, depth});
        }
    }
    if (found.empty() && !project.definitions.empty()) {
        const AssetId lawn = definitionLike(project, "lawn");
        found.push_back({lawn != AssetId::None ? lawn : project.definitions[0].id});
    }
    Arguments arguments;
    arguments.set(strata, found);
    arguments.set(water, definitionLike(project, "water"));
    if (hasWater(arguments)) { // Deep enough to fill the valleys of the standard relief.
        arguments.setNumber(waterLevel, std::round(size.standard[1] * (1 - 0.62 * relief.standard[0])));
    }
    return arguments;
}

Result<> checkWater(const Arguments& arguments) {
    return arguments.has(water) == arguments.isOn(waterLevel) ? Result<>()
                                                              : fail("--water and a --water-level above 0 go together");
}

} // namespace land
} // namespace

Operation terrainOperation() {
    using namespace land;
    return {.id = "terrain",
            .title = "Generate Terrain",
            .verb = "Generate",
            .help = "Generate terrain in a level, from noise or from a height map.",
            .examples =
                R"(  voxchisel-cli terrain world.vxp --level meadow --size 64x16x64 --strata grass,dirt:3,stone --seed 7
  voxchisel-cli terrain world.vxp --height-map island.png --surface smooth --water water --water-level 6)",
            .icon = "level-terrain",
            .keys = "Ctrl+T",
            .startsProjects = true,
            .parameters = {&level, &size, &origin, &heightMap, &seed, &hillWidth, &roughness, &relief, &surface,
                           &strata, &water, &waterLevel},
            .run = generate,
            .suggest = guessGround,
            .checkFlags = checkWater};
}

} // namespace vx
