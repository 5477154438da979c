#include "core/mesh/face_tiles.h"

#include "core/base/limits.h"
#include "core/base/numbering.h"
#include "core/base/parallel.h"
#include "core/mesh/block_faces.h"
#include "core/model/plants.h"

#include <numeric>
#include <utility>

namespace vx {
namespace {

/// A chunk with no more distinct blocks than this is simple: terrain or architecture rather than a sculpted model.
constexpr std::size_t fewShapes = 32;

/// Numbers groups in order of first use.
struct GroupList {
    std::vector<FaceGroup> groups;
    std::map<FaceGroup, int> places;

    int placeOf(const FaceGroup& group) {
        const auto [known, isNew] = places.try_emplace(group, static_cast<int>(groups.size()));
        if (isNew) {
            groups.push_back(group);
        }
        return known->second;
    }
};

/// The faces of one share of a grid's blocks, with groups numbered for itself.
struct FaceBatch {
    const ResolvedChunk* chunk = nullptr;
    Box blocks;
    GroupList groups;
    std::vector<FaceTile> tiles;
    /// For each tile: its direction and its depth.
    std::vector<std::pair<Direction, int>> planes;
    std::vector<std::uint32_t> rows;
    std::vector<PlacedBillboard> billboards;
};

struct TileRows {
    std::span<const std::uint32_t> rows;

    bool operator==(const TileRows& other) const { return std::ranges::equal(rows, other.rows); }
};

struct TileRowsHash {
    std::size_t operator()(const TileRows& tile) const { return hashValues(tile.rows); }
};

/// Points each tile at its rows. In a simple chunk most are alike, and would be half the memory of a large level.
void linkRows(FaceBatch& batch, std::size_t resolution) {
    const auto rowsAt = [&](std::size_t place) {
        return std::span(batch.rows).subspan(place * resolution, resolution);
    };
    std::vector<std::uint32_t> places(batch.tiles.size());
    std::iota(places.begin(), places.end(), 0);
    if (batch.chunk->key.size() <= fewShapes) {
        Numbering<TileRows, TileRowsHash> distinct;
        for (std::uint32_t& place : places) {
            place = distinct.numberOf({rowsAt(place)});
        }
        std::vector<std::uint32_t> kept;
        kept.reserve(distinct.values().size() * resolution);
        for (const TileRows& tile : distinct.values()) {
            kept.insert(kept.end(), tile.rows.begin(), tile.rows.end());
        }
        batch.rows = std::move(kept);
        batch.tiles.shrink_to_fit();
        batch.planes.shrink_to_fit();
    }
    for (std::size_t tile = 0; tile < places.size(); ++tile) {
        batch.tiles[tile].rows = rowsAt(places[tile]).data();
    }
}

class BatchScanner {
public:
    BatchScanner(const ResolvedGrid& grid, int resolution, const FaceGrouper& grouper, bool watertight,
                 FaceBatch& batch)
        : grid_(grid), resolution_(resolution), grouper_(grouper), watertight_(watertight), batch_(batch) {}

    void scan() {
        batch_.blocks.forEach([&](glm::ivec3 position) {
            if (const ResolvedBlock* block = batch_.chunk->at(position)) {
                addBlock(*block, position);
            }
        });
        linkRows(batch_, resolution_);
    }

private:
    void addBlock(const ResolvedBlock& block, glm::ivec3 position) {
        if (block.render == RenderMode::Billboard) {
            batch_.billboards.push_back(
                {position, batch_.groups.placeOf(grouper_.groupOf(billboardLook(block), false)), plantDrop(block)});
            return;
        }
        Neighbours neighbours;
        bool buried = block.isSolidCube();
        for (const Direction direction : allDirections) {
            const glm::ivec3 beside = position + normalOf(direction);
            const ResolvedBlock* neighbour =
                (beside >> chunkShift) == batch_.chunk->position ? batch_.chunk->at(beside) : grid_.blockAt(beside);
            neighbours[indexOf(direction)] = neighbour;
            buried = buried && neighbour != nullptr && neighbour->isSolidCube();
        }
        if (buried) {
            return;
        }
        for (const FaceLayer& faces : finder_.find(block, neighbours, watertight_)) {
            addLayer(block, position, faces);
        }
    }

    void addLayer(const ResolvedBlock& block, glm::ivec3 position, const FaceLayer& faces) {
        const int axis = axisOf(faces.direction);
        const std::size_t firstTile = batch_.tiles.size();
        const auto rowsOf = [&](const FaceGroup& group) {
            return &batch_.rows[tileFor(group, firstTile, block, position, faces) * resolution_];
        };
        const auto groupOf = [&](int slot, int y) {
            return grouper_.groupOf(faceLook(block, block.shape->values()[slot], y, faces.direction),
                                    block.shape->painted());
        };
        const bool oneValue = block.shape->values().size() == 1;
        if (grouper_.groupsWhole(block, faces.glass)) {
            std::copy_n(faces.rows.begin(), resolution_,
                        rowsOf({faces.glass ? AlphaMode::Blend : AlphaMode::Opaque, 1}));
            return;
        }
        if (oneValue && (axis == 1 || block.looksAlikeAllOver())) {
            std::copy_n(faces.rows.begin(), resolution_, rowsOf(groupOf(0, faces.layer)));
            return;
        }
        for (int v = 0; v < resolution_; ++v) {
            const auto slotAt = [&](int u) {
                return block.shape->slot(block.shape->indexOf(pointInPlane(axis, faces.layer, u, v)));
            };
            for (std::uint32_t rest = faces.rows[v]; rest != 0;) {
                const int slot = slotAt(std::countr_zero(rest));
                std::uint32_t alike = oneValue ? rest : 0;
                for (std::uint32_t other = rest & ~alike; other != 0; other &= other - 1) {
                    alike |= slotAt(std::countr_zero(other)) == slot ? other & -other : 0;
                }
                rowsOf(groupOf(slot, axis == 1 ? faces.layer : v))[v] |= alike;
                rest &= ~alike;
            }
        }
    }

    /// The tile of this group among those from `firstTile` on, made if need be.
    std::size_t tileFor(FaceGroup group, std::size_t firstTile, const ResolvedBlock& block, glm::ivec3 position,
                        const FaceLayer& faces) {
        const int axis = axisOf(faces.direction);
        const auto [u, v] = planeAxes(axis);
        if (group.density > 0) {
            // Two charts fit across a page. Stretches follow the blocks, so repeated blocks give equal charts.
            const int blocksPerStretch = (limits::atlasSide / 2 - 2) / (group.density * resolution_);
            const glm::ivec3 within = position - grid_.bounds().low;
            group.stretch = {within[u] / blocksPerStretch, within[v] / blocksPerStretch};
        }
        group.glass = watertight_ && faces.glass;
        if (lastGroup_ < 0 || batch_.groups.groups[lastGroup_] != group) {
            lastGroup_ = batch_.groups.placeOf(group);
        }
        for (std::size_t tile = firstTile; tile < batch_.tiles.size(); ++tile) {
            if (batch_.tiles[tile].group == lastGroup_) {
                return tile;
            }
        }
        batch_.tiles.push_back({&block, nullptr, {position[u], position[v]}, lastGroup_, faces.layer});
        batch_.planes.emplace_back(faces.direction,
                                   position[axis] * resolution_ + faces.layer + (isPositive(faces.direction) ? 1 : 0));
        batch_.rows.resize(batch_.rows.size() + resolution_);
        return batch_.tiles.size() - 1;
    }

    const ResolvedGrid& grid_;
    int resolution_;
    const FaceGrouper& grouper_;
    bool watertight_;
    FaceBatch& batch_;
    FaceFinder finder_;
    int lastGroup_ = -1;
};

/// Whole chunks where there are many or they are simple; else slices, so that one model still uses every core.
std::vector<FaceBatch> planBatches(const ResolvedGrid& grid) {
    std::vector<FaceBatch> batches;
    for (const ResolvedChunk& chunk : grid.chunks()) {
        const Box blocks = chunk.chunk->bounds().moved(chunk.position * chunkSide);
        const int step = chunk.key.size() <= fewShapes ? chunkSide : 1;
        for (int z = blocks.low.z; z < blocks.high.z; z += step) {
            batches.push_back(
                {&chunk,
                 {{blocks.low.x, blocks.low.y, z}, {blocks.high.x, blocks.high.y, std::min(z + step, blocks.high.z)}}});
        }
    }
    return batches;
}

/// Sorts the batches' tiles into planes, by counting.
GridFaces gatherPlanes(std::vector<FaceBatch>& batches) {
    const auto keyOf = [](std::pair<Direction, int> plane) {
        return std::int64_t{plane.second} * 8 + indexOf(plane.first);
    };
    std::unordered_map<std::int64_t, std::size_t> cursors;
    std::vector<std::pair<Direction, int>> planes;
    std::size_t total = 0;
    for (const FaceBatch& batch : batches) {
        total += batch.tiles.size();
        for (const auto& plane : batch.planes) {
            if (cursors[keyOf(plane)]++ == 0) {
                planes.push_back(plane);
            }
        }
    }
    std::ranges::sort(planes);
    GridFaces faces;
    faces.tileStore.resize(total);
    std::size_t start = 0;
    for (const auto& plane : planes) {
        const std::size_t count = std::exchange(cursors[keyOf(plane)], start);
        faces.planes.push_back({plane.first, plane.second, std::span(faces.tileStore).subspan(start, count)});
        start += count;
    }
    GroupList groups;
    for (FaceBatch& batch : batches) {
        std::vector<int> renumbered;
        renumbered.reserve(batch.groups.groups.size());
        for (const FaceGroup& group : batch.groups.groups) {
            renumbered.push_back(groups.placeOf(group));
        }
        faces.rowStore.emplace_back(std::move(batch.rows));
        for (std::size_t index = 0; index < batch.tiles.size(); ++index) {
            FaceTile& tile = faces.tileStore[cursors[keyOf(batch.planes[index])]++] = batch.tiles[index];
            tile.group = renumbered[tile.group];
        }
        for (const PlacedBillboard& billboard : batch.billboards) {
            faces.billboards.push_back({billboard.block, renumbered[billboard.group], billboard.drop});
        }
        batch = {};
    }
    faces.groups = std::move(groups.groups);
    return faces;
}

} // namespace

GridFaces findFaces(const ResolvedGrid& grid, int resolution, const FaceGrouper& grouper, bool watertight,
                    const Progress& progress) {
    std::vector<FaceBatch> batches = planBatches(grid);
    parallelFor(
        batches.size(),
        [&](std::size_t index) { BatchScanner(grid, resolution, grouper, watertight, batches[index]).scan(); },
        progress);
    return gatherPlanes(batches);
}

std::vector<std::span<const FaceTile>> FacePlane::tilesByGroup() const {
    std::ranges::sort(tiles, {},
                      [](const FaceTile& tile) { return std::tuple(tile.group, tile.position.y, tile.position.x); });
    std::vector<std::span<const FaceTile>> byGroup;
    for (auto start = tiles.begin(), end = start; start != tiles.end(); start = end) {
        end = std::find_if(start, tiles.end(), [&](const FaceTile& tile) { return tile.group != start->group; });
        byGroup.emplace_back(start, end);
    }
    return byGroup;
}

void traceRegion(std::span<const FaceTile> tiles, int resolution, Region& region) {
    const int tilesPerWord = 64 / resolution;
    region.clear();
    for (auto start = tiles.begin(), end = start; start != tiles.end(); start = end) {
        // A line is needed only where some tile's row differs from the one before.
        std::uint32_t changes = 1;
        for (; end != tiles.end() && end->position.y == start->position.y; ++end) {
            for (int v = 1; v < resolution; ++v) {
                changes |= (end->rows[v] != end->rows[v - 1] ? 1U : 0U) << v;
            }
        }
        for (; changes != 0; changes &= changes - 1) {
            const int v = std::countr_zero(changes);
            region.startLine(start->position.y * resolution + v);
            // Rows of neighbouring tiles are joined into whole words first: each word costs a mispredicted branch.
            for (auto tile = start; tile != end;) {
                const int first = tile->position.x;
                std::uint64_t row = 0;
                for (; tile != end && tile->position.x - first < tilesPerWord; ++tile) {
                    row |= std::uint64_t{tile->rows[v]} << (tile->position.x - first) * resolution;
                }
                for (std::uint64_t starts = row & ~(row << 1), ends = row & ~(row >> 1); starts != 0;
                     starts &= starts - 1, ends &= ends - 1) {
                    region.addRun(first * resolution + std::countr_zero(starts),
                                  first * resolution + std::countr_zero(ends) + 1);
                }
            }
        }
        if (end == tiles.end() || end->position.y != start->position.y + 1) {
            region.startLine((start->position.y + 1) * resolution);
        }
    }
}

} // namespace vx
