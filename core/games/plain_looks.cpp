#include "core/games/plain_looks.h"

#include "core/base/hash.h"
#include "core/base/text_file.h"

namespace vx {
namespace {
namespace looks {

struct Worded {
    std::string_view words;
    std::uint32_t rgb = 0;
};

constexpr Color colorOf(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8), static_cast<std::uint8_t>(rgb)};
}

// In each table, the first row with a word of the name decides.

constexpr auto dyes = std::to_array<Worded>({{"light_blue", 0x3a9ad0},
                                             {"light_gray", 0x8c8c86},
                                             {"dark_green", 0x2a6a1c},
                                             {"dark_grey", 0x3c3c3c},
                                             {"white", 0xdcdedd},
                                             {"orange", 0xe66a10},
                                             {"magenta", 0xb03aa6},
                                             {"yellow", 0xf2ba22},
                                             {"lime", 0x66b01c},
                                             {"pink", 0xe07a9c},
                                             {"gray", 0x3c4044},
                                             {"grey", 0x888888},
                                             {"cyan", 0x18808c},
                                             {"purple violet", 0x6c26a2},
                                             {"blue", 0x303496},
                                             {"brown", 0x684224},
                                             {"green", 0x506422},
                                             {"red", 0x982422},
                                             {"black", 0x121318}});
constexpr auto woods = std::to_array<Worded>({{"dark_oak", 0x48301a},
                                              {"pale_oak", 0xe0d6d0},
                                              {"oak", 0xa6844f},
                                              {"spruce", 0x745533},
                                              {"birch aspen", 0xc6b47c},
                                              {"jungle junglewood jungletree", 0xa27250},
                                              {"acacia", 0xaa5c34},
                                              {"mangrove", 0x76362f},
                                              {"cherry", 0xe0b0aa},
                                              {"bamboo", 0xc2ae52},
                                              {"crimson", 0x6a3248},
                                              {"warped", 0x2c6a64},
                                              {"pine", 0xd0aa78}});
constexpr auto plants =
    std::to_array<Worded>({{"poppy rose red_tulip red_mushroom mushroom_red apple", 0xd02c28},
                           {"dandelion sunflower dandelion_yellow", 0xf4d030},
                           {"orange_tulip tulip torchflower", 0xf08a28},
                           {"cornflower orchid geranium", 0x4c78e4},
                           {"allium lilac viola peony petals", 0xc488dc},
                           {"daisy bluet lily_of_the_valley", 0xf0f0e8},
                           {"dead_bush dry_shrub dry_grass mushroom", 0x96703c},
                           {"wheat", 0xc4aa48},
                           {"nether_wart fungus roots", 0x8c2428},
                           {"sapling fern grass junglegrass seagrass kelp sugar_cane papyrus carrots potatoes "
                            "beetroots bush sprouts flower melon_stem pumpkin_stem",
                            0x5a9838}});
constexpr auto matters = std::to_array<Worded>(
    {{"lava magma fire campfire", 0xf07418},
     {"water bubble_column", 0x3c70d0},
     {"sea_lantern beacon end_rod", 0xc4e0d8},
     {"glowstone shroomlight froglight lantern torch meselamp", 0xf4c464},
     {"redstone_lamp", 0x94603a},
     {"redstone", 0xa81808},
     {"ice", 0x98b8f4},
     {"glass", 0xd4e8ee},
     {"cherry_leaves", 0xecb0cc},
     {"spruce_leaves needles", 0x3a6040},
     {"leaves jungleleaves vine vines moss cactus lily_pad waterlily azalea", 0x4a8430},
     {"snow snowblock powder_snow", 0xf2f6f8},
     {"ore stone_with", 0x868078},
     {"blackstone basalt", 0x342e34},
     {"deepslate", 0x4a4a4e},
     {"red_sandstone red_sand desert", 0xb86226},
     {"sandstone sandstonebrick sand end_stone", 0xd8cc9c},
     {"nether_brick nether_bricks", 0x30181c},
     {"netherrack nether_wart_block", 0x6c2a2a},
     {"mossy mossycobble", 0x6e7a60},
     {"mud_brick mud_bricks packed_mud", 0x8c6a4e},
     {"prismarine", 0x5ea090},
     {"quartz calcite bone", 0xe8e2da},
     {"cobblestone cobble gravel furnace dispenser dropper observer piston stonecutter", 0x7a7876},
     {"smooth_stone repeater comparator", 0xa0a0a0},
     {"granite", 0x98684f},
     {"diorite", 0xbebebe},
     {"andesite tuff", 0x868886},
     {"stone stonebrick lever", 0x7e7e80},
     {"brick bricks flower_pot", 0x985844},
     {"terracotta", 0x985e44},
     {"purpur amethyst", 0xa47ab0},
     {"obsidian coal coalblock bedrock netherite anvil hopper cauldron sculk chain", 0x2a2830},
     {"iron steel steelblock tinblock rail", 0xd4d4d4},
     {"gold goldblock bell mese", 0xf0cc40},
     {"diamond diamondblock", 0x68e0d8},
     {"emerald", 0x34c460},
     {"lapis", 0x244a98},
     {"oxidized weathered", 0x56a084},
     {"copper copperblock bronzeblock", 0xc06c4e},
     {"slime melon", 0x74b85a},
     {"honey pumpkin", 0xe09424},
     {"hay straw sponge", 0xc0a434},
     {"tnt", 0xc04030},
     {"clay", 0xa0a6b2},
     {"soul mud", 0x4c3c32},
     {"path", 0x987c48},
     {"dirt grass_block podzol mycelium farmland soil", 0x846044},
     {"note_block jukebox", 0x5c3c28},
     {"chest barrel table bookshelf ladder lectern composter loom scaffolding wood planks tree log sign door fence",
      0x9a7440}});

const Worded* rowFor(std::span<const Worded> table, const BlockState& state) {
    const auto found = std::ranges::find_if(table, [&](const Worded& row) { return state.isAny(row.words); });
    return found != table.end() ? &*found : nullptr;
}

Color mixed(Color from, Color to, double share) {
    const auto part = [share](int one, int other) { return static_cast<std::uint8_t>(one + (other - one) * share); };
    return {part(from.r, to.r), part(from.g, to.g), part(from.b, to.b)};
}

bool isPlant(const BlockState& state) {
    return state.isAny("melon_stem pumpkin_stem") ||
           (rowFor(plants, state) != nullptr && !state.isAny("block with pot stem leaves tree path"));
}

Color colorOf(const BlockState& state) {
    if (isPlant(state)) {
        return colorOf(rowFor(plants, state)->rgb);
    }
    if (const Worded* dye = rowFor(dyes, state);
        dye != nullptr &&
        (state.name.starts_with("wool:") ||
         state.isAny("wool concrete terracotta stained carpet bed banner shulker_box candle mushroom"))) {
        return state.isAny("terracotta") ? mixed(colorOf(dye->rgb), colorOf(0x986048), 0.5)
                                         : mixed(colorOf(dye->rgb), {}, state.isAny("wool carpet powder") ? 0.09 : 0);
    }
    if (const Worded* wood = rowFor(woods, state); wood != nullptr && !state.isAny("leaves needles")) {
        const bool hasBark = state.isAny("log wood stem hyphae tree jungletree") && !state.isAny("stripped") &&
                             !(state.isAny("wood") && !state.name.starts_with("minecraft:"));
        return !hasBark ? colorOf(wood->rgb)
                        : (state.isAny("birch aspen") ? colorOf(0xd6d4cc)
                                                      : mixed(colorOf(wood->rgb), colorOf(0x2c2014), 0.45));
    }
    if (const Worded* matter = rowFor(matters, state)) {
        return state.isAny("tree log") ? colorOf(0x6c5232) : colorOf(matter->rgb);
    }
    // Muted, and the same in every build.
    return colorOf(0x707070 + (static_cast<std::uint32_t>(hashValues<char>(state.name)) & 0x3F3F3F));
}

/// Each is NAME, or NAME/FAMILY.
void addKnown(std::vector<KnownBlock>& all, std::string_view prefix, std::string_view list, bool suitsColors) {
    for (const std::string_view each : wordsOf(list)) {
        const std::size_t slash = each.find('/');
        const std::string name = std::string(prefix).append(each.substr(0, slash));
        all.push_back({name, slash != std::string_view::npos ? std::string(each.substr(slash + 1)) : "",
                       plainLookOf({name.substr(0, name.find('['))}), suitsColors});
    }
}

std::vector<KnownBlock> minecraftBlocks() {
    std::vector<KnownBlock> all;
    for (const std::string_view dye : wordsOf("white orange magenta light_blue yellow lime pink gray light_gray cyan "
                                              "purple blue brown green red black")) {
        addKnown(all, "minecraft:" + std::string(dye), "_concrete _wool _terracotta _stained_glass", true);
    }
    addKnown(
        all, "minecraft:",
        "stone/stone smooth_sandstone/smooth_sandstone smooth_red_sandstone/smooth_red_sandstone "
        "smooth_quartz/smooth_quartz polished_diorite/polished_diorite "
        "polished_granite/polished_granite polished_deepslate/polished_deepslate prismarine_bricks/prismarine_brick "
        "purpur_block/purpur oak_planks/oak spruce_planks/spruce birch_planks/birch "
        "jungle_planks/jungle acacia_planks/acacia dark_oak_planks/dark_oak cherry_planks/cherry terracotta clay "
        "smooth_stone snow_block moss_block emerald_block diamond_block gold_block packed_ice glass",
        true);
    addKnown(all, "minecraft:",
             "cobblestone/cobblestone mossy_cobblestone/mossy_cobblestone stone_bricks/stone_brick bricks/brick "
             "sandstone/sandstone blackstone/blackstone nether_bricks/nether_brick "
             "mud_bricks/mud_brick dirt grass_block sand gravel oak_log spruce_log birch_log hay_block obsidian "
             "iron_block glowstone water lava oak_leaves[persistent=true] spruce_leaves[persistent=true] "
             "cherry_leaves[persistent=true] poppy dandelion cornflower allium oxeye_daisy orange_tulip fern dead_bush",
             false);
    return all;
}

std::vector<KnownBlock> luantiNodes() {
    std::vector<KnownBlock> all;
    addKnown(all, "wool:",
             "white grey dark_grey black violet blue cyan dark_green green yellow brown orange red magenta pink", true);
    addKnown(all, "default:",
             "stone/stone sandstone/sandstone desert_stone/desert_stone wood/wood acacia_wood/acacia_wood "
             "aspen_wood/aspen_wood junglewood/junglewood pine_wood/pine_wood snowblock/snowblock "
             "obsidian/obsidian goldblock/goldblock steelblock/steelblock copperblock/copperblock clay glass",
             true);
    addKnown(all, "default:",
             "cobble/cobble mossycobble/mossycobble stonebrick/stonebrick brick/brick dirt dirt_with_grass sand gravel "
             "tree aspen_tree meselamp water_source lava_source leaves pine_needles grass_3 dry_shrub",
             false);
    addKnown(all, "flowers:", "rose dandelion_yellow geranium viola tulip", false);
    return all;
}

} // namespace looks
} // namespace

PlainLook plainLookOf(const BlockState& state) {
    PlainLook look{looks::colorOf(state)};
    if (looks::isPlant(state)) {
        look.sort = BlockSort::Plant;
    } else if (state.isAny("water lava bubble_column") && !state.isAny("cauldron")) {
        look.sort = BlockSort::Liquid;
    } else if (state.isAny("glass") || state.bareName() == "ice" || state.name.starts_with("xpanes:pane")) {
        look.sort = BlockSort::Glass;
    } else if (state.isAny("leaves jungleleaves needles")) {
        look.sort = BlockSort::Leaves;
    }
    if (state.isAny("lava glowstone sea_lantern shroomlight froglight lantern torch meselamp end_rod fire beacon") ||
        (state.isAny("lamp campfire") && state.value("lit") == "true")) {
        look.finish.emission = 1;
    } else if (look.sort == BlockSort::Glass || look.sort == BlockSort::Liquid) {
        look.finish = {.opacity = state.isAny("stained tinted water ice") ? 0.6 : 0.3, .smoothness = 1};
    }
    return look;
}

const std::vector<KnownBlock>& knownBlocks(Game game) {
    static const std::array all{looks::minecraftBlocks(), looks::luantiNodes()};
    return all[static_cast<int>(game)];
}

} // namespace vx
