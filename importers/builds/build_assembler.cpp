#include "importers/builds/build_assembler.h"

#include "core/base/parallel.h"
#include "core/edit/palette_edits.h"
#include "core/games/block_names.h"
#include "core/games/plain_forms.h"
#include "core/games/plain_looks.h"
#include "core/json/json_text.h"
#include "importers/common/import_limits.h"

namespace vx {

BuildAssembler::BuildAssembler(const ImportSource& source, const ImportOptions& options, Game game)
    : game_(game), project_{.settings = {options.resolution}}, level_(namedAsset<Level>(levelNameOf(source))),
      looks_(project_, level_.name) {
    for (const PaletteColor& paint : startingColors()) { // To paint its blocks with.
        looks_.valueOf({.color = paint.color, .route = Route::Flat});
    }
    if (const auto& paths = options.arguments.get<std::vector<std::string>>(resourcePackOption);
        game == Game::Minecraft && !paths.empty()) {
        packs_.emplace(source, paths, looks_);
    }
}

Definition BuildAssembler::plainDefinitionOf(const BlockState& state) {
    const PlainLook look = plainLookOf(state);
    const PlainForm form = plainFormOf(state, game_);
    const int side = project_.settings.resolution;
    const CellValue own = look.finish == Finish{}
                              ? ownMaterial
                              : looks_.valueOf({.color = look.color, .route = Route::Flat, .finish = look.finish});
    std::vector<CellValue> cells(static_cast<std::size_t>(side) * side * side, emptyCell);
    for (const auto& [box, color] : form.parts) {
        const CellValue value = color ? looks_.valueOf({.color = *color, .route = Route::Flat}) : own;
        (box.empty() ? box : box.scaled(side).coarsened(4)).forEach([&](glm::ivec3 cell) {
            cells[cell.x + side * (cell.z + side * cell.y)] = value;
        });
    }
    const ShapePtr shape = Shape::fromCells(side, cells);
    Definition definition;
    definition.tint = look.color;
    definition.shape = shape->painted() ? shape->withStyle(looks_.style()) : (shape->full() ? nullptr : shape);
    definition.render =
        look.sort == BlockSort::Liquid && look.finish.opacity < 1 ? RenderMode::Transparent : RenderMode::Opaque;
    definition.solid = form.solid;
    return definition;
}

BuildAssembler::Number BuildAssembler::numberOf(const BlockState& state) {
    if (state.isEmpty()) {
        return 0;
    }
    const auto [known, isNew] = numbers_.try_emplace(state.text(), definitions_.size() + 1);
    if (isNew) {
        if (definitions_.size() == limits::blockStates) {
            refuse(say("it has more than the limit of %1", counted(limits::blockStates, "block state")));
        }
        const std::optional<Definition> packed = packs_ ? packs_->definitionOf(state) : std::nullopt;
        Definition& definition = definitions_.emplace_back(packed ? *packed : plainDefinitionOf(state));
        definition.id = project_.newId();
        definition.name = names_.claim(state.title());
        definition.solid = definition.solid && (!packed || plainFormOf(state, game_).solid);
        definition.properties = {{propertyFor(game_), jsonString(known->first)}};
    }
    return known->second;
}

Box BuildAssembler::claimRegion(glm::i64vec3 corner, glm::i64vec3 size) {
    const glm::dvec3 farthest = glm::max(glm::abs(glm::dvec3(corner)), glm::abs(glm::dvec3(corner + size)));
    if (std::max({farthest.x, farthest.y, farthest.z}) >= limits::blockCoordinate ||
        std::min({size.x, size.y, size.z}) < 0) {
        refuse(say("its size is negative, or it reaches past the limit of %1 from the origin",
                   counted(limits::blockCoordinate, "block")));
    }
    volume_ += size.x * size.y * size.z;
    if (volume_ > limits::storedCells) {
        refuse(say("it is larger than the limit of %1", counted(limits::storedCells, "block")));
    }
    return {corner, corner + size};
}

BuildAssembler::Number* BuildAssembler::entriesOf(glm::ivec3 chunk) {
    lastChunk_ = chunk;
    last_ = chunks_.try_emplace(chunk, chunkVolume).first->second.data();
    if (std::ssize(chunks_) > limits::chunksFromRuns) {
        refuse(say("it fills more than the limit of %1 of 16³ blocks", counted(limits::chunksFromRuns, "chunk")));
    }
    return last_;
}

void BuildAssembler::addEntity(glm::ivec3 at, Bytes id, Bytes fields) {
    entities_.emplace_back(
        at, Fields{{std::string(blockEntityField), '[' + jsonString(id) + ", \"" + hexOfBytes(fields) + "\"]"}});
}

Imported BuildAssembler::finish() {
    std::vector<Block> key;
    std::ranges::transform(definitions_, std::back_inserter(key),
                           [](const Definition& each) { return Block{.definition = each.id}; });
    std::vector<PlacedChunk> placed;
    std::ranges::transform(std::views::keys(chunks_), std::back_inserter(placed),
                           [](glm::ivec3 position) { return PlacedChunk{position}; });
    parallelFor(placed.size(), [&](std::size_t index) {
        placed[index].chunk = Chunk::make(key, std::move(chunks_.find(placed[index].position)->second));
    });
    const Grid plain = Grid().withChunks(std::move(placed));
    GridBuilder grid(plain);
    for (const auto& [at, fields] : entities_) {
        if (const Block* block = plain.blockAt(at)) {
            grid.set(at, {.definition = block->definition, .unknown = fields});
        }
    }
    level_.grid = grid.build();
    looks_.finish();
    project_.definitions.addAll(std::move(definitions_));
    project_.add(std::move(level_));
    if (packs_) {
        std::ranges::move(packs_->warnings(), std::back_inserter(warnings_));
    }
    return {std::move(project_), std::move(warnings_)};
}

} // namespace vx
