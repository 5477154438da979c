#include "core/games/block_names.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/games/plain_forms.h"
#include "core/games/plain_looks.h"
#include "core/json/json_text.h"
#include "core/json/json_value.h"
#include "core/model/scene.h"

#include <set>

namespace vx {
namespace {

std::string_view namingJsonOf(const Asset& asset, Game game) {
    const auto found = std::ranges::find(asset.properties, propertyFor(game), &Field::name);
    return found != asset.properties.end() ? std::string_view(found->json) : std::string_view();
}

std::map<std::string, std::string> keptColorsOf(const Palette& palette, Game game) {
    std::map<std::string, std::string> states;
    // A property of that name may be the user's own, and hold anything.
    std::ignore = unlessRefused([&]() -> Result<> {
        const std::string_view json = namingJsonOf(palette, game);
        const JsonIndex index = indexJson(json.empty() ? "{}" : json);
        for (const Field& field : JsonObject(JsonValue(index)).rest()) {
            states[field.name] = field.json.starts_with('"') ? decodeJsonString(field.json) : "";
        }
        return {};
    });
    return states;
}

void setNamingJson(Asset& asset, Game game, std::string json) {
    const auto found = std::ranges::find(asset.properties, propertyFor(game), &Field::name);
    (found != asset.properties.end() ? *found : asset.properties.emplace_back(propertyFor(game))).json =
        std::move(json);
}

/// For a flower, that of its blossom.
Color meanLookOf(const Project& project, const ResolvedBlock& block) {
    const int side = block.shape->resolution();
    std::array<glm::dvec4, 2> sums{};
    const bool isPlant = block.render == RenderMode::Billboard;
    block.shape->bounds().forEach([&](glm::ivec3 cell) {
        for (const Direction face : {Direction::Top, Direction::Forward}) {
            const glm::ivec3 next = cell + normalOf(face);
            if (block.shape->filled(cell) && (!block.shape->bounds().contains(next) || !block.shape->filled(next))) {
                const FaceLook look =
                    isPlant ? billboardLook(block) : faceLook(block, block.shape->value(cell), cell.y, face);
                const Color color =
                    surfaceColor(look, colorTexture(project, look),
                                 imagePoint(look, face, (glm::dvec3(cell) + 0.5) / static_cast<double>(side)));
                sums[isPlant && color.g > std::max(color.r, color.b) ? 1 : 0] +=
                    glm::dvec4(color.r, color.g, color.b, 1) * (color.a * (face == Direction::Top ? 3.0 : 1.0));
            }
        }
    });
    const glm::dvec4 sum = sums[sums[0].w > sums[1].w / 8 ? 0 : 1];
    return sum.w > 0 ? colorOfTriple(glm::dvec3(sum) / sum.w) : Color{};
}

/// With `words`, it is for a definition of that name, and else for a colour.
std::string nearestKnown(Game game, Color color, BlockSort sort, bool needsFamily,
                         std::optional<std::string_view> words = {}) {
    const auto unlikeness = [&](const KnownBlock& known) {
        const bool fits = words ? BlockState{known.name}.isAny(*words) : known.suitsColors;
        return std::tuple(known.look.sort != sort, needsFamily && known.family.empty(), !fits,
                          colorDistance(known.look.color, color));
    };
    return std::ranges::min_element(knownBlocks(game), {}, unlikeness)->name;
}

} // namespace

std::string keptStateOf(const Definition& definition, Game game) {
    const std::string_view json = namingJsonOf(definition, game);
    return json.starts_with('"') ? decodeJsonString(json) : std::string();
}

BlockNaming BlockNamer::of(const Definition& definition) const {
    const ResolvedBlock block = resolver_.resolve({.definition = definition.id});
    BlockNaming naming{definition.id, meanLookOf(resolver_.project(), block), keptStateOf(definition, game_)};
    if (!naming.state.empty()) {
        return naming;
    }
    BlockSort sort = block.render == RenderMode::Cutout && block.shape->full() ? BlockSort::Leaves : BlockSort::Solid;
    if (block.render == RenderMode::Transparent || block.hasGlass) {
        sort = definition.solid ? BlockSort::Glass : BlockSort::Liquid;
    } else if (block.render == RenderMode::Billboard || !definition.solid) {
        sort = BlockSort::Plant;
    }
    std::string own = lowerCase(definition.name);
    std::ranges::replace(own, ' ', '_');
    const auto namesake = std::ranges::find_if(knownBlocks(game_), [&](const KnownBlock& known) {
        const std::string bare = known.name.substr(known.name.find(':') + 1);
        return known.look.sort == sort &&
               (bare == own || bare == own + 's' || bare == own + "_block" || bare == "dirt_with_" + own);
    });
    naming.state =
        namesake != knownBlocks(game_).end()
            ? namesake->name
            : nearestKnown(game_, naming.color, sort, isSlabOrStairs(*block.shape), lowerCase(definition.name));
    return naming;
}

BlockNaming BlockNamer::of(const Palette* palette, CellValue value, bool needsFamily) {
    const PaletteColor* paint = palette != nullptr ? palette->colorOf(value) : nullptr;
    BlockNaming naming;
    if (paint != nullptr) {
        const auto [kept, isNew] = keptColors_.try_emplace(palette->id);
        if (isNew) {
            kept->second = keptColorsOf(*palette, game_);
        }
        naming = {palette->id, paint->color, kept->second[hexColor(paint->color)]};
    }
    if (naming.state.empty()) {
        naming.state = nearestKnown(game_, naming.color,
                                    paint != nullptr && paint->finish.opacity < 1 ? BlockSort::Glass : BlockSort::Solid,
                                    needsFamily);
    }
    return naming;
}

std::vector<BlockNaming> BlockNamer::allOf(AssetId asset) {
    const Project& project = resolver_.project();
    std::set<AssetId> definitions;
    std::map<std::pair<AssetId, Color>, CellValue> colors;
    const auto add = [&](const Grid& grid) {
        for (const PlacedChunk& placed : grid.chunks()) {
            for (const Block& block : placed.chunk->key()) {
                definitions.insert(block.definition);
                const ResolvedBlock resolved = resolver_.resolve(block);
                for (const CellValue value :
                     resolved.definition == nullptr ? resolved.shape->values() : std::span<const CellValue>()) {
                    if (const PaletteColor* paint = resolved.paintOf(value)) {
                        colors.try_emplace({resolved.palette->id, paint->color}, value);
                    }
                }
            }
        }
    };
    const Scene scene = sceneOf(project, asset);
    add(scene.grid);
    std::ranges::for_each(scene.models, add, &SceneModel::grid);
    definitions.erase(AssetId::None);
    std::vector<BlockNaming> all;
    all.reserve(definitions.size() + colors.size());
    for (const AssetId id : definitions) {
        all.push_back(of(*project.definitions.find(id)));
    }
    for (const auto& [color, value] : colors) {
        all.push_back(of(project.palettes.find(color.first), value));
    }
    return all;
}

void keepBlockName(Project& project, Game game, const BlockNaming& naming) {
    project.definitions.update(
        naming.asset, [&](Definition& definition) { setNamingJson(definition, game, jsonString(naming.state)); });
    project.palettes.update(naming.asset, [&](Palette& palette) {
        std::map<std::string, std::string> states = keptColorsOf(palette, game);
        states[hexColor(naming.color)] = naming.state;
        std::string json;
        for (const auto& [color, state] : states) {
            json += (json.empty() ? "{" : ", ") + jsonString(color) + ": " + jsonString(state);
        }
        setNamingJson(palette, game, json + '}');
    });
}

} // namespace vx
