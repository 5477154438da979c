#include "core/games/plain_forms.h"

#include "core/games/plain_looks.h"

#include <glm/gtc/quaternion.hpp>

namespace vx {
namespace {
namespace forms {

using Parts = std::vector<PlainForm::Part>;

constexpr Color stemGreen{0x4e, 0x8c, 0x34};
constexpr Color turfGreen{0x6a, 0xa4, 0x44};
constexpr Color stickBrown{0x74, 0x58, 0x34};
constexpr Color darkIron{0x40, 0x42, 0x4c};

PlainForm::Part part(int x0, int y0, int z0, int x1, int y1, int z1, std::optional<Color> color = {}) {
    return {{{x0, y0, z0}, {x1, y1, z1}}, color};
}
PlainForm::Part layer(int low, int high, std::optional<Color> color = {}) {
    return part(0, low, 0, 16, high, 16, color);
}
PlainForm::Part post(int width, int low, int high, std::optional<Color> color = {}) {
    return part(8 - width / 2, low, 8 - width / 2, 8 + width / 2, high, 8 + width / 2, color);
}

Parts turned(Parts parts, const glm::dquat& turn) {
    for (PlainForm::Part& each : parts) {
        const glm::ivec3 one = glm::round(turn * glm::dvec3(each.box.low - 8)) + 8.0;
        const glm::ivec3 other = glm::round(turn * glm::dvec3(each.box.high - 8)) + 8.0;
        each.box = {glm::min(one, other), glm::max(one, other)};
    }
    return parts;
}
glm::dquat quarters(int count, glm::dvec3 axis) {
    return glm::angleAxis(glm::radians(90.0 * count), axis);
}
/// Parts are drawn facing north.
Parts facing(Parts parts, std::string_view side) {
    return turned(std::move(parts),
                  quarters(static_cast<int>(compassWords.begin() - std::ranges::find(compassWords, side)), {0, 1, 0}));
}

Parts stairs(std::string_view shape, bool top) {
    const int step = top ? 0 : 8;
    const int side = shape.ends_with("left") ? 0 : 8;
    Parts parts{layer(8 - step, 16 - step), shape.starts_with("outer") ? part(side, step, 0, side + 8, step + 8, 8)
                                                                       : part(0, step, 0, 16, step + 8, 8)};
    if (shape.starts_with("inner")) {
        parts.push_back(part(side, step, 8, side + 8, step + 8, 16));
    }
    return parts;
}

/// With an arm toward each side that its state joins.
Parts joined(const BlockState& state, Parts parts, const Parts& arm) {
    for (const std::string_view side : compassWords) {
        if (const std::string_view joins = state.value(side); !joins.empty() && joins != "false" && joins != "none") {
            std::ranges::copy(facing(arm, side), std::back_inserter(parts));
        }
    }
    return parts;
}

Parts plant(const BlockState& state) {
    const Color own = plainLookOf(state).color;
    if (state.isAny("mushroom fungus apple")) {
        return {post(2, 0, 4, Color{0xdc, 0xd0, 0xb8}), post(6, 4, 7)};
    }
    if ((own.g > own.r && own.g > own.b) || state.isAny("wheat dead dry roots wart")) {
        const int extra = state.isAny("tall large sugar_cane kelp papyrus") ? 16 : 0;
        const auto blade = [extra](int x, int z, int height) {
            return part(x, 0, z, x + 1, std::min(height + extra, 16), z + 1);
        };
        return {blade(3, 4, 8),   blade(7, 2, 11),  blade(12, 5, 7), blade(8, 8, 13),
                blade(4, 11, 10), blade(11, 12, 9), blade(6, 6, 6),  blade(9, 13, 5)};
    }
    return {part(7, 0, 7, 8, 9, 8, stemGreen), part(5, 3, 7, 10, 4, 8, stemGreen), part(6, 9, 6, 9, 11, 9),
            part(5, 10, 7, 10, 11, 8), part(7, 10, 5, 8, 11, 10)};
}

/// What hangs on the wall behind it, or else stands. Empty for anything else.
Parts fitting(const BlockState& state) {
    const bool onWall = state.isAny("wall") || state.value("face") == "wall";
    if (state.isAny("torch")) {
        return onWall ? Parts{part(7, 3, 13, 9, 11, 16, stickBrown), part(7, 11, 13, 9, 13, 15)}
                      : Parts{post(2, 0, 8, stickBrown), post(2, 8, 10)};
    }
    if (state.isAny("button lever tripwire_hook")) {
        return {onWall || state.isAny("hook")
                    ? part(5, 6, 14, 11, 10, 16)
                    : (state.value("face") == "ceiling" ? part(5, 14, 6, 11, 16, 10) : part(5, 0, 6, 11, 2, 10))};
    }
    if (state.isAny("sign banner")) {
        return onWall ? Parts{part(1, state.isAny("sign") ? 4 : 0, 14, 15, state.isAny("sign") ? 12 : 15, 16)}
                      : facing({post(2, 0, 8, stickBrown), part(1, 8, 7, 15, 16, 9)},
                               compassWords[(state.number("rotation") % 16 + 18) / 4 % 4]);
    }
    if (state.isAny("ladder")) {
        return {part(2, 0, 15, 4, 16, 16), part(12, 0, 15, 14, 16, 16), part(1, 1, 14, 15, 3, 16),
                part(1, 6, 14, 15, 8, 16), part(1, 11, 14, 15, 13, 16)};
    }
    if (state.isAny("redstone_wire tripwire")) {
        return joined(state, {post(4, 0, 1)}, {part(7, 0, 0, 9, 1, 8)});
    }
    if (state.isAny("rail")) {
        const Parts rails{part(1, 0, 2, 15, 1, 4, stickBrown), part(1, 0, 10, 15, 1, 12, stickBrown),
                          part(2, 0, 0, 4, 2, 16), part(12, 0, 0, 14, 2, 16)};
        return facing(rails, state.value("shape").contains("north") || state.value("shape").contains("south") ? "north"
                                                                                                              : "east");
    }
    if (state.isAny("vine")) {
        const Parts leaves = joined(state, {}, {part(1, 0, 0, 5, 16, 1), part(9, 3, 0, 14, 16, 1)});
        return leaves.empty() ? Parts{layer(15, 16)} : leaves;
    }
    return state.isAny("pressure_plate")
               ? Parts{post(14, 0, 1)}
               : (state.isAny("fire cobweb") && !state.isAny("coral") ? Parts{post(10, 0, 5), post(4, 5, 12)}
                                                                      : Parts());
}

Parts joinery(const BlockState& state) {
    const bool open = state.value("open") == "true";
    if (state.isAny("gate")) {
        Parts parts{part(0, 5, 7, 2, 16, 9), part(14, 5, 7, 16, 16, 9)};
        const Parts bars = open ? Parts{part(0, 6, 1, 2, 15, 7), part(14, 6, 1, 16, 15, 7)}
                                : Parts{part(2, 6, 7, 14, 9, 9), part(2, 12, 7, 14, 15, 9)};
        parts.insert(parts.end(), bars.begin(), bars.end());
        return parts;
    }
    if (state.isAny("fence")) {
        return joined(state, {post(4, 0, 16)}, {part(7, 6, 0, 9, 9, 8), part(7, 12, 0, 9, 15, 8)});
    }
    if (state.name.ends_with("_wall") || state.name.starts_with("walls:")) {
        return joined(state, {state.value("up") == "false" ? post(6, 0, 14) : post(8, 0, 16)},
                      {part(5, 0, 0, 11, 14, 8)});
    }
    if (state.isAny("pane bars bar")) {
        return state.isAny("flat") ? Parts{part(0, 0, 7, 16, 16, 9)}
                                   : joined(state, {post(2, 0, 16)}, {part(7, 0, 0, 9, 16, 8)});
    }
    if (state.isAny("trapdoor")) {
        return {open ? part(0, 0, 13, 16, 16, 16) : (state.value("half") == "top" ? layer(13, 16) : layer(0, 3))};
    }
    const int hinge = state.value("hinge") == "right" ? 13 : 0;
    return state.isAny("door") ? Parts{open ? part(hinge, 0, 0, hinge + 3, 16, 16) : part(0, 0, 13, 16, 16, 16)}
                               : Parts();
}

Parts furniture(const BlockState& state) {
    const int lift = state.value("hanging") == "true" ? 4 : 0;
    const auto table = std::to_array<std::pair<std::string_view, Parts>>({
        {"grass_block dirt_with_grass", {layer(0, 16), layer(13, 16, turfGreen)}},
        {"sea_lantern jack_o_lantern snow_block powder_snow piston_head", {layer(0, 16)}},
        {"carpet lily_pad waterlily", {layer(0, 1)}},
        {"repeater comparator", {layer(0, 2), part(7, 2, 2, 9, 6, 4, Color{0xc0, 0x24, 0x10})}},
        {"lantern",
         {post(6, lift, lift + 1, darkIron), post(6, lift + 1, lift + 6), post(6, lift + 6, lift + 7, darkIron),
          post(2, lift + 7, lift > 0 ? 16 : 10, darkIron)}},
        {"bed", {layer(3, 9), part(0, 0, 0, 16, 3, 16, stickBrown)}},
        {"chest", {post(14, 0, 14), part(7, 7, 0, 9, 11, 1, Color{0xc8, 0xc8, 0xc8})}},
        {"farmland path", {layer(0, 15)}},
        {"cactus", {post(14, 0, 16)}},
        {"hopper", {layer(10, 16), post(8, 4, 10), post(4, 0, 4)}},
        {"anvil", {post(12, 0, 4), post(6, 4, 10), part(3, 10, 0, 13, 16, 16)}},
        {"potted flower_pot", {post(6, 0, 6, Color{0x98, 0x58, 0x44}), post(state.isAny("potted") ? 4 : 0, 6, 12)}},
        {"head skull", {post(8, 0, 8)}},
        {"candle pickle", {post(2, 0, 6)}},
        {"chain end_rod lightning_rod", {post(2, 0, 16)}},
        {"campfire daylight_detector stonecutter cake", {layer(0, 7)}},
    });
    if (state.bareName() == "snow") {
        return {layer(0, 2 * std::clamp(state.number("layers"), 1, 8))};
    }
    const auto* found = std::ranges::find_if(table, [&](const auto& row) { return state.isAny(row.first); });
    return found != table.end() ? found->second : Parts{layer(0, 16)};
}

/// Empty for anything else.
Parts slabOrStairs(const BlockState& state, Game game) {
    if (game == Game::Luanti) {
        const std::string_view shape =
            state.isAny("inner") ? "inner_left" : (state.isAny("outer") ? "outer_left" : "straight");
        return state.isAny("slab") ? Parts{layer(0, 8)} : (state.isAny("stair") ? stairs(shape, false) : Parts());
    }
    if (state.name.ends_with("_slab")) {
        return {layer(state.value("type") == "top" ? 8 : 0,
                      state.value("type") == "top" || state.value("type") == "double" ? 16 : 8)};
    }
    return state.name.ends_with("_stairs") ? stairs(state.value("shape"), state.value("half") == "top") : Parts();
}

/// As the param2 of a node turns it.
glm::dquat turnOfNode(const BlockState& state) {
    const int param2 = state.number("param2") & 31;
    if (state.isAny("torch ladder sign")) {
        constexpr std::array awayFromWall{0, 0, 1, 3, 2, 0, 0, 0};
        return quarters(awayFromWall[param2 & 7], {0, 1, 0});
    }
    const std::array tilts{quarters(0, {1, 0, 0}),  quarters(-1, {1, 0, 0}), quarters(1, {1, 0, 0}),
                           quarters(-1, {0, 0, 1}), quarters(1, {0, 0, 1}),  quarters(2, {0, 0, 1})};
    return tilts[param2 / 4 % 6] * quarters(-(param2 % 4), {0, 1, 0});
}

/// A bit for each eighth of the block that is at least half full.
template <class IsFilled>
unsigned eighthsOf(int side, const IsFilled& isFilled) {
    std::array<int, 8> counts{};
    Box{{}, glm::ivec3(side)}.forEach([&](glm::ivec3 cell) {
        const glm::ivec3 half = cell / (side / 2);
        counts[half.x + 2 * half.z + 4 * half.y] += isFilled(cell) ? 1 : 0;
    });
    unsigned bits = 0;
    for (int eighth = 0; eighth < 8; ++eighth) {
        bits |= 16 * counts[eighth] >= side * side * side ? 1U << eighth : 0;
    }
    return bits;
}
unsigned eighthsOf(const Shape& shape) {
    return shape.full() ? 255 : eighthsOf(shape.resolution(), [&](glm::ivec3 cell) { return shape.filled(cell); });
}
unsigned eighthsOf(const BlockState& state, Game game) {
    const Parts parts = plainFormOf(state, game).parts;
    return eighthsOf(2, [&](glm::ivec3 cell) {
        return std::ranges::any_of(parts, [&](const auto& each) { return each.box.contains(8 * cell + 4); });
    });
}

/// By the eighths that they fill, with "*" for the family.
std::map<unsigned, BlockState> variantsFor(Game game) {
    std::map<unsigned, BlockState> all;
    const auto add = [&](const std::string& text) {
        const BlockState state = BlockState::of(text, game);
        all.try_emplace(eighthsOf(state, game), state);
    };
    for (const std::string half : {"bottom", "top"}) {
        add(game == Game::Minecraft ? "*_slab[type=" + half + ']'
                                    : std::string("stairs:slab_*") + (half == "top" ? "[param2=20]" : ""));
        for (const auto& [shape, kind] :
             {std::pair("straight", ""), {"inner_left", "inner_"}, {"outer_left", "outer_"}}) {
            for (int side = 0; side < 4; ++side) {
                add(game == Game::Minecraft ? "*_stairs[half=" + half + ",shape=" + shape +
                                                  ",facing=" + std::string(compassWords[side]) + ']'
                                            : "stairs:stair_" + std::string(kind) +
                                                  "*[param2=" + std::to_string(side + (half == "top" ? 20 : 0)) + ']');
            }
        }
    }
    return all;
}

const BlockState* variantWith(unsigned eighths, Game game) {
    static const std::array all{variantsFor(Game::Minecraft), variantsFor(Game::Luanti)};
    const auto found = all[static_cast<int>(game)].find(eighths);
    return found != all[static_cast<int>(game)].end() ? &found->second : nullptr;
}

} // namespace forms
} // namespace

PlainForm plainFormOf(const BlockState& state, Game game) {
    using namespace forms;
    const BlockSort sort = plainLookOf(state).sort;
    PlainForm form{slabOrStairs(state, game)};
    if (form.parts.empty() && sort == BlockSort::Plant && !state.isAny("potted")) {
        return {plant(state), false};
    }
    if (form.parts.empty()) {
        form.parts = fitting(state);
        form.solid = form.parts.empty() && sort != BlockSort::Liquid;
    }
    form.parts = form.parts.empty() ? joinery(state) : form.parts;
    form.parts = form.parts.empty() ? furniture(state) : form.parts;
    form.parts =
        game == Game::Luanti ? turned(form.parts, turnOfNode(state)) : facing(form.parts, state.value("facing"));
    return form;
}

BlockState stateShapedLike(const BlockState& state, const Shape& shape, Game game) {
    const unsigned eighths = forms::eighthsOf(shape);
    const BlockState* variant = forms::variantWith(eighths, game);
    if (variant == nullptr || eighths == forms::eighthsOf(state, game)) {
        return state;
    }
    const std::size_t star = variant->name.find('*');
    if (game == Game::Minecraft && state.name.ends_with(variant->name.substr(star + 1))) {
        BlockState changed{state.name, variant->properties};
        changed.properties.insert(state.properties.begin(), state.properties.end());
        return changed;
    }
    for (const KnownBlock& known : knownBlocks(game)) {
        const auto named = [&](std::string pattern) { return pattern.replace(pattern.find('*'), 1, known.family); };
        const auto members = game == Game::Minecraft ? std::array{"minecraft:*_slab", "minecraft:*_stairs"}
                                                     : std::array{"stairs:slab_*", "stairs:stair_*"};
        if (!known.family.empty() &&
            (known.name == state.name || named(members[0]) == state.name || named(members[1]) == state.name)) {
            return {named(variant->name), variant->properties};
        }
    }
    return state;
}

bool isSlabOrStairs(const Shape& shape) {
    return forms::variantWith(forms::eighthsOf(shape), Game::Minecraft) != nullptr;
}

} // namespace vx
