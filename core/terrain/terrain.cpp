#include "core/terrain/terrain.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/model/block_facts.h"
#include "core/terrain/height_field.h"
#include "core/terrain/strata.h"

namespace vx {
namespace {

class TerrainMaker {
public:
    TerrainMaker(const Project& project, const Grid& grid, const TerrainOptions& options)
        : grid_(grid), options_(options), field_(options), resolution_(project.settings.resolution),
          waterLevel_(options.water != AssetId::None ? options.waterLevel : 0), strata_(project, options.ground()),
          bedrock_(Chunk::uniform(strata_.bedrock())) {}

    /// The changed chunks over one chunk of the floor.
    std::vector<PlacedChunk> stackAt(glm::ivec3 chunk) {
        const Box chunks = options_.box.coarsened(chunkShift);
        std::array<TerrainColumn, chunkSide * chunkSide> columns;
        const Box floor = options_.box.intersected(Box::around(chunk).scaled(chunkSide));
        int lowest = std::numeric_limits<int>::max();
        int highest = waterLevel_;
        Box{{floor.low.x, 0, floor.low.z}, {floor.high.x, 1, floor.high.z}}.forEach([&](glm::ivec3 at) {
            const TerrainColumn& column = columns[Chunk::indexOf(at)] = columnAt({at.x, at.z});
            lowest = std::min(lowest, column.full);
            highest = std::max(highest, column.top);
        });
        std::vector<PlacedChunk> stack;
        for (chunk.y = chunks.low.y; chunk.y < chunks.high.y; ++chunk.y) {
            const Box part = options_.box.intersected(Box::around(chunk).scaled(chunkSide));
            const bool whole = part.volume() == chunkVolume;
            if (whole && part.high.y - options_.box.low.y + strata_.depth() <= lowest) {
                stack.push_back({chunk, bedrock_});
            } else if (part.low.y - options_.box.low.y >= highest && (whole || grid_.chunkAt(chunk) == nullptr)) {
                stack.push_back({chunk, nullptr});
            } else {
                stack.push_back({chunk, filledChunk(grid_.chunkAt(chunk), part, columns)});
            }
        }
        return stack;
    }

private:
    TerrainColumn columnAt(glm::dvec2 corner) const {
        CornerHeights corners{};
        if (options_.surface == TerrainSurface::Smooth) {
            for (int index = 0; index < 4; ++index) {
                const double height = field_.at(corner + glm::dvec2(index & 1, index >> 1));
                corners[index] = std::max(1, static_cast<int>(std::lround(height * resolution_)));
            }
        } else {
            const int steps = options_.surface == TerrainSurface::Blocks ? 1 : 2;
            const int height = std::max(1, static_cast<int>(std::lround(field_.at(corner + 0.5) * steps)));
            corners.fill(height * resolution_ / steps);
        }
        return strata_.columnOf(corners, waterLevel_);
    }

    ChunkPtr filledChunk(const Chunk* old, const Box& part, std::span<const TerrainColumn> columns) {
        std::vector<Block> key =
            old != nullptr ? std::vector(old->key().begin(), old->key().end()) : std::vector<Block>();
        std::vector<Chunk::Entry> entries = old != nullptr ? old->entries() : std::vector<Chunk::Entry>(chunkVolume);
        const auto entryOf = [&](Block block) {
            key.push_back(std::move(block));
            return static_cast<Chunk::Entry>(key.size());
        };
        const int firstStratum = static_cast<int>(key.size()) + 1;
        key.insert(key.end(), strata_.wholeBlocks().begin(), strata_.wholeBlocks().end());
        const Chunk::Entry water = entryOf({.definition = options_.water});
        part.forEach([&](glm::ivec3 at) {
            const TerrainColumn& column = columns[Chunk::indexOf({at.x, 0, at.z})];
            const int y = at.y - options_.box.low.y;
            Chunk::Entry& entry = entries[Chunk::indexOf(at)];
            if (y >= column.top) {
                entry = y < waterLevel_ ? water : 0;
            } else if (y >= column.full) {
                const std::optional<Block> block =
                    strata_.surfaceBlock(column.corners, y, strata_.wholeBlocks()[0].definition);
                entry = block ? entryOf(*block) : 0;
            } else {
                entry = firstStratum + strata_.wholeBlockAt(column, y);
            }
        });
        return Chunk::make(key, std::move(entries));
    }

    const Grid& grid_;
    const TerrainOptions& options_;
    HeightField field_;
    int resolution_;
    int waterLevel_;
    Strata strata_;
    ChunkPtr bedrock_;
};

Result<> checkTerrain(const TerrainOptions& options) {
    const Box& box = options.box;
    if (box.empty() || box.intersected(blockLimits()) != box) {
        return fail(say("the terrain must be at least one block in size, and within %1 blocks of the origin",
                        limits::blockCoordinate));
    }
    const bool smooth = options.surface == TerrainSurface::Smooth;
    const int widest = smooth ? TerrainOptions::widestSmoothSide : TerrainOptions::widestSide;
    if (std::max(box.size().x, box.size().z) > widest || box.size().y > TerrainOptions::greatestHeight) {
        return fail(say("%1terrain can be at most %2 blocks wide and %3 high at a time", smooth ? say("smooth ") : "",
                        widest, TerrainOptions::greatestHeight));
    }
    const auto isShare = [](double value) { return value >= 0 && value <= 1; };
    if (!(options.hillWidth >= 1) || !isShare(options.roughness) || !isShare(options.relief)) {
        return fail("hills must be at least one block wide, and roughness and relief from 0 to 1");
    }
    if (options.heightMap && options.heightMap->pixels.empty()) {
        return fail("the height map has no pixels");
    }
    return {};
}

} // namespace

Result<Grid> generateTerrain(const Project& project, const Grid& grid, const TerrainOptions& options,
                             const Progress& progress) {
    VX_TRY(checkTerrain(options));
    TerrainMaker maker(project, grid, options);
    const Box chunks = options.box.coarsened(chunkShift);
    const int across = chunks.size().x;
    std::vector<std::vector<PlacedChunk>> stacks(static_cast<std::size_t>(across) * chunks.size().z);
    parallelFor(
        stacks.size(),
        [&](std::size_t index) {
            stacks[index] = maker.stackAt(chunks.low + glm::ivec3(index % across, 0, index / across));
        },
        progress);
    if (progress.cancelled()) {
        return failCancelled();
    }
    std::vector<PlacedChunk> changes;
    for (const auto& stack : stacks) {
        changes.insert(changes.end(), stack.begin(), stack.end());
    }
    return grid.withChunks(std::move(changes));
}

} // namespace vx
