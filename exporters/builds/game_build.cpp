#include "exporters/builds/game_build.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/edit/bake.h"
#include "core/games/block_names.h"
#include "core/games/plain_forms.h"
#include "core/json/json_value.h"
#include "core/model/measure.h"
#include "exporters/common/job_subject.h"

namespace vx {
namespace {

class BuildFiller {
public:
    static Result<BuildFiller> around(const Box& box, Game game) {
        constexpr int longestSide = 65535;
        const glm::ivec3 size = box.size();
        if (std::max({size.x, size.y, size.z}) > longestSide || box.volume() > limits::storedCells) {
            return fail(say("it would be %1 x %2 x %3 blocks, past the limit of %4 a side and %5 in all", size.x,
                            size.y, size.z, longestSide, limits::storedCells));
        }
        return BuildFiller{{size, {BlockState::of("air", game)}, std::vector<std::uint16_t>(box.volume())}, box.low};
    }

    std::uint16_t indexOf(const BlockState& state) {
        const auto [known, isNew] = indices.try_emplace(state.text(), state.isEmpty() ? 0 : build.palette.size());
        if (isNew && known->second != 0) {
            build.palette.push_back(state);
        }
        return static_cast<std::uint16_t>(known->second);
    }
    void set(glm::ivec3 at, std::uint16_t index) { build.indices[build.placeOf(at - corner)] = index; }

    Result<GameBuild> finish() {
        constexpr std::size_t mostStates = 65535;
        if (build.palette.size() > mostStates || std::ranges::any_of(build.palette, [](const BlockState& state) {
                return state.text().size() > mostStates;
            })) {
            return fail(say("it has more than the limit of %1, or one with a longer name than that",
                            counted(mostStates, "block state")));
        }
        std::ranges::sort(build.entities, PositionLess(), &GameBuild::Entity::at);
        return std::move(build);
    }

    GameBuild build;
    glm::ivec3 corner;
    std::unordered_map<std::string, std::size_t> indices;
};

std::optional<GameBuild::Entity> entityOfBlock(const Block& block) {
    const auto found = std::ranges::find(block.unknown.get(), blockEntityField, &Field::name);
    if (found == block.unknown.get().end()) {
        return std::nullopt;
    }
    const JsonIndex index = indexJson(found->json);
    const std::vector<JsonValue> parts = JsonValue(index).items(2);
    return GameBuild::Entity{{}, parts[0].text(), parts[1].hexBytes()};
}

/// What our blocks become.
class BlockTranslator {
public:
    BlockTranslator(const Project& project, Game game) : resolver_(project), namer_(project, game), game_(game) {}

    const BlockState& stateOf(const Definition& definition) {
        const auto [known, isNew] = states_.try_emplace(definition.id);
        if (isNew) {
            const std::string kept = keptStateOf(definition, game_);
            known->second = BlockState::of(kept.empty() ? namer_.of(definition).state : kept, game_);
        }
        return known->second;
    }

    BlockState stateOf(const Block& block) {
        const ResolvedBlock resolved = resolver_.resolve(block);
        const Shape& shape = *resolved.shape;
        if (resolved.definition == nullptr) {
            // The rim of a baked object would swell it by a block.
            const bool isCrumb = 8 * shape.filledCount() < shape.cellCount();
            return stateShapedLike(
                BlockState::of(
                    isCrumb ? "air" : namer_.of(resolved.palette, commonestValueOf(shape), isSlabOrStairs(shape)).state,
                    game_),
                shape, game_);
        }
        const BlockState& own = stateOf(*resolved.definition);
        const BlockState turned = turnedState(own, block.turn, game_);
        const bool isCarved = block.shape || block.sharedShape != AssetId::None;
        // One that came from the game is exact, whatever shape a resource pack has given it.
        const bool isExact = !isCarved && !keptStateOf(*resolved.definition, game_).empty() &&
                             (!own.properties.empty() || !isSlabOrStairs(shape));
        hasCarved |= block.shape != nullptr;
        return isExact ? turned : stateShapedLike(turned, shape, game_);
    }

    Result<GameBuild> cellsAsBlocks(const Grid& grid, const Progress& progress) {
        VX_TRY_ASSIGN(BuildFiller filler, BuildFiller::around(cellBounds(resolver_.project(), grid), game_));
        std::map<std::tuple<const Definition*, const PaletteColor*>, std::uint16_t> known;
        grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
            const ResolvedBlock resolved = resolver_.resolve(block);
            const Shape& shape = *resolved.shape;
            std::vector<std::uint16_t> indices;
            for (const CellValue value : shape.values()) {
                const PaletteColor* paint = resolved.paintOf(value);
                const auto [index, isNew] = known.try_emplace({resolved.definition, paint});
                if (isNew) {
                    const bool showsDefinition =
                        resolved.definition != nullptr && (paint == nullptr || paint->route != Route::Flat);
                    index->second = filler.indexOf(
                        showsDefinition ? stateOf(*resolved.definition)
                                        : BlockState::of(namer_.of(resolved.palette, value).state, game_));
                }
                indices.push_back(index->second);
            }
            (progress.cancelled() || resolved.render == RenderMode::Billboard ? Box{} : shape.bounds())
                .forEach([&](glm::ivec3 cell) {
                    if (shape.filled(cell)) {
                        filler.set(at * shape.resolution() + cell, indices[shape.slot(shape.indexOf(cell))]);
                    }
                });
        });
        return filler.finish();
    }

    bool hasCarved = false;

private:
    static CellValue commonestValueOf(const Shape& shape) {
        std::vector<int> counts(shape.values().size());
        for (int index = 0; counts.size() > 1 && index < shape.cellCount(); ++index) {
            counts[shape.slot(index)] += shape.filled(index) ? 1 : 0;
        }
        return shape.values()[std::ranges::max_element(counts) - counts.begin()];
    }

    BlockResolver resolver_;
    BlockNamer namer_;
    Game game_;
    std::map<AssetId, BlockState> states_;
};

/// Whether it is a voxel model, and not made of blocks.
bool isMadeOfCells(const Project& project, const Grid& grid) {
    bool hasDetail = false;
    for (const PlacedChunk& placed : grid.chunks()) {
        for (const Block& block : placed.chunk->key()) {
            const ShapePtr& shape = project.shapeOf(block);
            if (block.definition != AssetId::None) {
                return false;
            }
            hasDetail |= shape && (!shape->full() || shape->values().size() > 1);
        }
    }
    return hasDetail;
}

} // namespace

Result<GameBuild> gameBuildOf(const Grid& grid, Game game, const std::function<BlockState(const Block&)>& stateOf) {
    VX_TRY_ASSIGN(BuildFiller filler, BuildFiller::around(grid.bounds(), game));
    std::unordered_map<Block, std::uint16_t, BlockHash> known;
    return unlessRefused([&] {
        for (const PlacedChunk& placed : grid.chunks()) {
            std::vector<std::uint16_t> indices{0};
            for (Block block : placed.chunk->key()) {
                block.unknown = {};
                const auto [index, isNew] = known.try_emplace(block);
                index->second = isNew ? filler.indexOf(stateOf(block)) : index->second;
                indices.push_back(index->second);
            }
            placed.chunk->bounds().moved(placed.position * chunkSide).forEach([&](glm::ivec3 at) {
                const Chunk::Entry entry = placed.chunk->entry(Chunk::indexOf(at));
                filler.set(at, indices[entry]);
                if (std::optional<GameBuild::Entity> entity =
                        indices[entry] != 0 ? entityOfBlock(placed.chunk->key()[entry - 1]) : std::nullopt) {
                    entity->at = at - filler.corner;
                    filler.build.entities.push_back(*std::move(entity));
                }
            });
        }
        return filler.finish();
    });
}

Result<GameBuild> gameBuildOf(const ExportJob& job, Game game) {
    VX_TRY_ASSIGN(const Scene scene, filledScene(job));
    Project project = job.project;
    VX_TRY_ASSIGN(const Grid grid, scene.placements.empty() ? Result<Grid>(scene.grid)
                                                            : bakeScene(project, scene, job.progress.part(0, 0.5)));
    BlockTranslator translator(project, game);
    const std::string_view unit = blockUnitChoices[job.options.arguments.whole(blockUnitOption)].word;
    Result<GameBuild> build =
        unit == "cell" || (unit == "auto" && isMadeOfCells(project, grid))
            ? translator.cellsAsBlocks(grid, job.progress)
            : gameBuildOf(grid, game, [&](const Block& block) { return translator.stateOf(block); });
    if (translator.hasCarved) {
        job.warnings.emplace_back(say("carved blocks became the nearest of a whole block, a slab and stairs"));
    }
    return job.progress.cancelled() ? Result<GameBuild>(failCancelled()) : std::move(build);
}

} // namespace vx
