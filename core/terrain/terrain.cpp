#include "core/terrain/terrain.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/model/block_facts.h"
#include "core/terrain/height_field.h"

#include <mutex>

namespace vx {
namespace {

/// The ground over one block of the floor.
struct TerrainColumn {
    /// The height at the corners (-x -z, +x -z, -x +z, +x +z), in cells.
    std::array<int, 4> corners{};
    /// Blocks below this are full.
    int full = 0;
    /// Blocks from here up hold no ground.
    int top = 0;
};

class TerrainMaker {
public:
    TerrainMaker(const Project& project, const Grid& grid, const TerrainOptions& options)
        : project_(project), grid_(grid), options_(options), field_(options), resolution_(project.settings.resolution),
          waterLevel_(options.water != AssetId::None ? options.waterLevel : 0) {
        for (const Stratum& stratum : options.strata) {
            byDepth_.insert(byDepth_.end(), std::clamp(stratum.depth, 1, TerrainOptions::greatestHeight),
                            static_cast<int>(plain_.size()));
            plain_.push_back({.definition = stratum.definition});
        }
        if (plain_.empty()) {
            plain_.emplace_back();
            byDepth_.push_back(0);
        }
        bedrock_ = Chunk::uniform(plain_.back());
        if (options.surface == TerrainSurface::Slabs && plain_.size() > 1) {
            layered_ = {.definition = plain_[1].definition,
                        .secondary = plain_[0].definition,
                        .shape = Shape::filledWith(resolution_, ownMaterial, {.layout = Layout::Slabs})};
        }
    }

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
            if (whole && part.high.y - options_.box.low.y + std::ssize(byDepth_) <= lowest) {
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
        TerrainColumn column;
        if (options_.surface == TerrainSurface::Smooth) {
            for (int index = 0; index < 4; ++index) {
                const double height = field_.at(corner + glm::dvec2(index & 1, index >> 1));
                column.corners[index] = std::max(1, static_cast<int>(std::lround(height * resolution_)));
            }
        } else {
            const int steps = options_.surface == TerrainSurface::Blocks ? 1 : 2;
            const int height = std::max(1, static_cast<int>(std::lround(field_.at(corner + 0.5) * steps)));
            column.corners.fill(height * resolution_ / steps);
        }
        column.top = (std::ranges::max(column.corners) + resolution_ - 1) / resolution_;
        // A block holds ground or water, never both, so the ground is whole wherever water would touch it.
        column.full = std::max(std::ranges::min(column.corners) / resolution_, std::min(column.top, waterLevel_));
        return column;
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
        key.insert(key.end(), plain_.begin(), plain_.end());
        const Chunk::Entry water = entryOf({.definition = options_.water});
        const Chunk::Entry layered = entryOf(layered_);
        part.forEach([&](glm::ivec3 at) {
            const TerrainColumn& column = columns[Chunk::indexOf({at.x, 0, at.z})];
            const int y = at.y - options_.box.low.y;
            Chunk::Entry& entry = entries[Chunk::indexOf(at)];
            if (y >= column.top) {
                entry = y < waterLevel_ ? water : 0;
            } else if (y >= column.full) {
                const std::optional<Block> block = surfaceBlock(column.corners, y);
                entry = block ? entryOf(*block) : 0;
            } else {
                const bool drowned = column.top < waterLevel_;
                const int cover = column.top > column.full ? column.full + 1 : column.top;
                const int depth = cover - 1 - y + (drowned && plain_.size() > 1 ? options_.strata[0].depth : 0);
                entry = depth == 0 && layered_.shape
                            ? layered
                            : firstStratum + byDepth_[std::clamp(depth, 0, static_cast<int>(byDepth_.size()) - 1)];
            }
        });
        return Chunk::make(key, std::move(entries));
    }

    /// A block that the surface passes through; nullopt when it holds no cell.
    std::optional<Block> surfaceBlock(std::array<int, 4> corners, int y) {
        for (int& corner : corners) {
            corner -= y * resolution_;
        }
        ShapePtr shape;
        {
            const std::scoped_lock lock(mutex_);
            shape = shapes_[corners];
        }
        if (!shape) {
            shape = shapeUnder(corners);
            const std::scoped_lock lock(mutex_);
            shapes_[corners] = shape;
        }
        if (shape->empty()) {
            return std::nullopt;
        }
        return Block{.definition = plain_[0].definition, .shape = shape->full() ? nullptr : shape};
    }

    ShapePtr shapeUnder(const std::array<int, 4>& corners) const {
        std::vector<CellValue> cells(static_cast<std::size_t>(resolution_) * resolution_ * resolution_, emptyCell);
        for (int z = 0; z < resolution_; ++z) {
            for (int x = 0; x < resolution_; ++x) {
                const glm::dvec2 blend = (glm::dvec2(x, z) + 0.5) / static_cast<double>(resolution_);
                const double height = glm::mix(glm::mix<double>(corners[0], corners[1], blend.x),
                                               glm::mix<double>(corners[2], corners[3], blend.x), blend.y);
                for (int y = 0; y < resolution_ && y + 0.5 < height; ++y) {
                    cells[x + resolution_ * (z + resolution_ * y)] = ownMaterial;
                }
            }
        }
        return Shape::fromCells(resolution_, cells, surfaceStyle());
    }

    ShapeStyle surfaceStyle() const {
        // A definition that lays one profile over another keeps the upper one on top when it is cut down.
        if (const ShapePtr& own = project_.shapeOf(plain_[0]); own && own->style().layout == Layout::Slabs) {
            const bool smooth = options_.surface == TerrainSurface::Smooth;
            return {.layout = Layout::Slabs,
                    .secondaryHeight = smooth ? 0 : std::max(0, own->secondaryHeight() - resolution_ / 2)};
        }
        return {.layout = options_.surface == TerrainSurface::Slabs ? Layout::Default : Layout::TopCap};
    }

    const Project& project_;
    const Grid& grid_;
    const TerrainOptions& options_;
    HeightField field_;
    int resolution_;
    int waterLevel_;
    /// A whole block of each stratum, and the stratum at each depth.
    std::vector<Block> plain_;
    std::vector<int> byDepth_;
    ChunkPtr bedrock_;
    /// The first stratum as a slab on the second. It has no shape where the surface is of another kind.
    Block layered_;
    std::mutex mutex_;
    std::map<std::array<int, 4>, ShapePtr> shapes_;
};

Result<> checkTerrain(const TerrainOptions& options) {
    const Box& box = options.box;
    if (box.empty() || box.intersected(blockLimits()) != box) {
        return fail("the terrain must be at least one block in size, and within " +
                    std::to_string(limits::blockCoordinate) + " blocks of the origin");
    }
    const bool smooth = options.surface == TerrainSurface::Smooth;
    const int widest = smooth ? TerrainOptions::widestSmoothSide : TerrainOptions::widestSide;
    if (std::max(box.size().x, box.size().z) > widest || box.size().y > TerrainOptions::greatestHeight) {
        return fail(std::string(smooth ? "smooth " : "") + "terrain can be at most " + std::to_string(widest) +
                    " blocks wide and " + std::to_string(TerrainOptions::greatestHeight) + " high at a time");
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
