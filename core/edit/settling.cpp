#include "core/edit/settling.h"

#include "core/base/parallel.h"
#include "core/edit/join_rules.h"
#include "core/model/block_facts.h"
#include "core/model/plants.h"
#include "core/voxel/grid_builder.h"

#include <set>

namespace vx {
namespace {

constexpr Box ringOfOne{glm::ivec3(-1), glm::ivec3(2)};

/// Reads a chunk and those around it without searching the grid.
class ChunkNeighbourhood {
public:
    ChunkNeighbourhood(const Grid& grid, glm::ivec3 middle) : middle_(middle) {
        for (int place = 0; place < std::ssize(chunks_); ++place) {
            chunks_[place] = grid.chunkAt(middle + offsetInPattern(place));
        }
    }

    const Chunk* chunkOf(glm::ivec3 block) const { return chunks_[placeInPattern((block >> chunkShift) - middle_)]; }
    const Block* at(glm::ivec3 block) const {
        const Chunk* chunk = chunkOf(block);
        return chunk != nullptr ? chunk->at(block) : nullptr;
    }
    bool differsAt(const ChunkNeighbourhood& other, glm::ivec3 block) const {
        if (chunkOf(block) == other.chunkOf(block)) {
            return false;
        }
        const Block* own = at(block);
        const Block* theirs = other.at(block);
        return own != nullptr && theirs != nullptr ? *own != *theirs : own != theirs;
    }

private:
    glm::ivec3 middle_;
    std::array<const Chunk*, 27> chunks_{};
};

class Settler {
public:
    Settler(const Project& before, const Project& after) : project_(after) {
        const bool mayDiffer = !before.definitions.sameAs(after.definitions) || !before.shapes.sameAs(after.shapes);
        for (const Definition& definition : after.definitions.all()) {
            hasPlants_ = hasPlants_ || definition.render == RenderMode::Billboard;
            const Definition* old = mayDiffer ? before.definitions.find(definition.id) : nullptr;
            if (!definition.joining->rules.empty() || (old != nullptr && !old->joining->rules.empty())) {
                Family& family = families_.try_emplace(definition.id, JoinRules(after, definition)).first->second;
                if (old != nullptr && !family.former.emplace(before, *old).sameAs(family.rules)) {
                    rulesChanged_ = true;
                }
            }
            rulesChanged_ = rulesChanged_ || (old != nullptr && old->joining->group != definition.joining->group);
        }
    }

    bool hasWork() const { return hasPlants_ || !families_.empty(); }
    bool rulesChanged() const { return rulesChanged_; }

    Grid settled(const Grid& before, const Grid& after) const {
        std::set<glm::ivec3, PositionLess> near;
        for (const glm::ivec3 changed : after.chunksDifferingFrom(before)) {
            (families_.empty() ? Box{{0, 0, 0}, {1, 2, 1}} : ringOfOne).moved(changed).forEach([&](glm::ivec3 chunk) {
                near.insert(chunk);
            });
        }
        for (const PlacedChunk& placed : rulesChanged_ ? after.chunks() : std::vector<PlacedChunk>()) {
            near.insert(placed.position);
        }
        const std::vector<glm::ivec3> chunks(near.begin(), near.end());
        std::vector<Changes> changes(chunks.size());
        parallelForIf(chunks.size() > 64, chunks.size(),
                      [&](std::size_t index) { changes[index] = changesIn(before, after, chunks[index]); });
        GridBuilder builder(after);
        for (const Changes& some : changes) {
            for (const auto& [position, block] : some) {
                builder.set(position, block);
                if (isBillboard(project_, block)) {
                    standPlants(builder, position);
                }
            }
        }
        return builder.build();
    }

private:
    using Changes = std::vector<std::pair<glm::ivec3, Block>>;
    struct Family {
        JoinRules rules;
        /// Those before the edit, if they may have been others.
        std::optional<JoinRules> former;
    };
    /// What there is to do for one block of a chunk's key.
    struct Duty {
        const JoinRules* rules = nullptr;
        bool isPlant = false;
    };

    Duty dutyOf(const Block& block) const {
        const auto family = families_.find(block.definition);
        const bool governed =
            family != families_.end() &&
            (family->second.rules.governs(block) || (family->second.former && family->second.former->governs(block)));
        return {governed ? &family->second.rules : nullptr, isBillboard(project_, block)};
    }

    Changes changesIn(const Grid& before, const Grid& after, glm::ivec3 position) const {
        const Chunk* chunk = after.chunkAt(position);
        std::vector<Duty> duties(1);
        for (const Block& block : chunk != nullptr ? chunk->key() : std::span<const Block>()) {
            duties.push_back(dutyOf(block));
        }
        Changes changes;
        if (std::ranges::none_of(duties, [](const Duty& duty) { return duty.rules != nullptr || duty.isPlant; })) {
            return changes;
        }
        const ChunkNeighbourhood old(before, position);
        const ChunkNeighbourhood now(after, position);
        chunk->bounds().moved(position * chunkSide).forEach([&](glm::ivec3 at) {
            const Duty& duty = duties[chunk->entry(Chunk::indexOf(at))];
            std::optional<Block> mended = duty.rules != nullptr ? joined(*duty.rules, old, now, at) : std::nullopt;
            const glm::ivec3 below = at - glm::ivec3(0, 1, 0);
            if (!mended && duty.isPlant && (now.differsAt(old, at) || now.differsAt(old, below)) &&
                now.at(at)->drop != dropOver(project_, now.at(below))) {
                mended = *now.at(at);
            }
            if (mended) {
                changes.emplace_back(at, *std::move(mended));
            }
        });
        return changes;
    }

    /// Nullopt where it stays as it is.
    std::optional<Block> joined(const JoinRules& rules, const ChunkNeighbourhood& old, const ChunkNeighbourhood& now,
                                glm::ivec3 at) const {
        // Buried blocks wait until they are dug out, so that deep ground keeps its uniform chunks.
        const auto isCube = [&](glm::ivec3 where) {
            const Block* block = now.at(where);
            return block != nullptr && block->sharedShape == AssetId::None && !block->shape &&
                   block->definition == now.at(at)->definition;
        };
        if (isCube(at) &&
            std::ranges::all_of(allDirections, [&](Direction way) { return isCube(at + normalOf(way)); }) &&
            !project_.shapeOf(*now.at(at))) {
            return std::nullopt;
        }
        Surroundings around{};
        bool touched = rulesChanged_;
        for (int place = 0; place < std::ssize(around); ++place) {
            around[place] = now.at(at + offsetInPattern(place));
            touched = touched || now.differsAt(old, at + offsetInPattern(place));
        }
        std::optional<Block> chosen = touched ? std::optional(rules.choose(around, at)) : std::nullopt;
        return chosen != *now.at(at) ? chosen : std::nullopt;
    }

    /// This one, and those that grow on top of it.
    void standPlants(GridBuilder& builder, glm::ivec3 at) const {
        const auto drop = static_cast<std::uint8_t>(dropOver(project_, builder.blockAt(at - glm::ivec3(0, 1, 0))));
        for (const Block* plant = builder.blockAt(at); plant != nullptr && isBillboard(project_, *plant);
             plant = builder.blockAt(at)) {
            Block lowered = *plant;
            lowered.drop = drop;
            builder.set(at, lowered);
            ++at.y;
        }
    }

    const Project& project_;
    std::map<AssetId, Family> families_;
    bool hasPlants_ = false;
    bool rulesChanged_ = false;
};

} // namespace

int dropOver(const Project& project, const Block* below) {
    if (below == nullptr || isBillboard(project, *below)) {
        return below != nullptr ? below->drop : 0;
    }
    const ShapePtr& shape = project.shapeOf(*below);
    return isSolid(project, *below) && shape ? dropOnto(*shape, below->turn) : 0;
}

void settleBlocks(const Project& before, Project& after) {
    if (!before.ids.sameAs(after.ids) || before.settings.resolution != after.settings.resolution ||
        (before.levels.sameAs(after.levels) && before.objects.sameAs(after.objects) &&
         before.definitions.sameAs(after.definitions) && before.shapes.sameAs(after.shapes))) {
        return;
    }
    const Project edited = after;
    const Settler settler(before, edited);
    const auto settleAll = [&](const auto& was, const auto& is) {
        for (const GridAsset& asset : is.all()) {
            const GridAsset* old = was.find(asset.id);
            if (old == nullptr || (!settler.rulesChanged() && old->grid.sameAs(asset.grid))) {
                continue;
            }
            const Grid grid = settler.settled(old->grid, asset.grid);
            after.updateGridAsset(asset.id, [&](GridAsset& changed) { changed.grid = grid; });
        }
    };
    if (settler.hasWork()) {
        settleAll(before.levels, edited.levels);
        settleAll(before.objects, edited.objects);
    }
}

} // namespace vx
