#include "mesh/view_mesh.h"

#include "mesh/block_faces.h"
#include "mesh/occlusion.h"

#include <deque>

namespace vx {
namespace {

ShapePtr clippedShape(const Shape& shape, const Box& kept) {
    std::vector<CellValue> cells(shape.cellCount(), emptyCell);
    kept.forEach([&](glm::ivec3 cell) { cells[shape.indexOf(cell)] = shape.value(cell); });
    return Shape::fromCells(shape.resolution(), cells, shape.style());
}

/// The resolved blocks of a box, with the cut-away applied.
class BlockWindow {
public:
    BlockWindow(const BlockResolver& resolver, const Grid& grid, const Box& box, const std::optional<Box>& clip)
        : box_(box), blocks_(box.volume()) {
        const int resolution = resolver.project().settings.resolution;
        std::vector<const ResolvedBlock*> key;
        box.coarsened(chunkShift).forEach([&](glm::ivec3 chunkPosition) {
            const Chunk* chunk = grid.chunkAt(chunkPosition);
            if (chunk == nullptr) {
                return;
            }
            key.assign(chunk->key().size(), nullptr);
            box.intersected(chunk->bounds().moved(chunkPosition * chunkSide)).forEach([&](glm::ivec3 at) {
                const int entry = chunk->entry(Chunk::indexOf(at)) - 1;
                if (entry >= 0 && key[entry] == nullptr) {
                    key[entry] = &resolved_.emplace_back(resolver.resolve(chunk->key()[entry]));
                }
                if (entry >= 0) {
                    blocks_[indexIn(at)] = clip ? clipped(*key[entry], clip->moved(-at * resolution)) : key[entry];
                }
            });
        });
    }

    const ResolvedBlock* at(glm::ivec3 position) const { return blocks_[indexIn(position)]; }

private:
    std::size_t indexIn(glm::ivec3 position) const {
        const glm::ivec3 at = position - box_.low;
        const glm::ivec3 size = box_.high - box_.low;
        return at.x + size.x * (at.z + size.z * at.y);
    }

    const ResolvedBlock* clipped(const ResolvedBlock& block, const Box& clip) {
        const Box kept = block.shape->bounds().intersected(clip);
        if (kept.empty()) {
            return nullptr;
        }
        if (kept == block.shape->bounds()) {
            return &block;
        }
        ShapePtr& shape = clippedShapes_[{block.shape, std::bit_cast<std::array<int, 6>>(kept)}];
        if (!shape) {
            shape = clippedShape(*block.shape, kept);
        }
        ResolvedBlock& cut = resolved_.emplace_back(block);
        cut.shape = shape.get();
        return &cut;
    }

    Box box_;
    std::vector<const ResolvedBlock*> blocks_;
    std::deque<ResolvedBlock> resolved_;
    std::map<std::pair<const Shape*, std::array<int, 6>>, ShapePtr> clippedShapes_;
};

/// A rectangle of faces with one look and one pattern of occlusion.
struct Patch {
    PlaneRect rect;
    int depth = 0;
    Direction direction = Direction::Top;
    /// The look above the lowest byte, and two bits of occlusion for each corner in it.
    std::uint32_t key = 0;
};

/// Joins patches that meet end to end along `along` (0 for u, 1 for v).
void joinPatches(std::vector<Patch>& patches, int along) {
    const auto lane = [along](const Patch& patch) {
        return std::tuple(patch.direction, patch.depth, patch.rect.low[1 - along], patch.rect.high[1 - along],
                          patch.key);
    };
    std::ranges::sort(patches, {}, [&](const Patch& patch) { return std::pair(lane(patch), patch.rect.low[along]); });
    std::size_t kept = 0;
    for (const Patch& patch : patches) {
        if (kept > 0 && lane(patches[kept - 1]) == lane(patch) &&
            patches[kept - 1].rect.high[along] == patch.rect.low[along]) {
            patches[kept - 1].rect.high[along] = patch.rect.high[along];
        } else {
            patches[kept++] = patch;
        }
    }
    patches.resize(kept);
}

class ViewMesher {
public:
    ViewMesher(int resolution, bool occlusion) : resolution_(resolution), withOcclusion_(occlusion) {}

    /// `place` is the block's position within the meshed box.
    void addBlock(const BlockWindow& window, glm::ivec3 position, glm::ivec3 place) {
        const ResolvedBlock& block = *window.at(position);
        if (block.render == RenderMode::Billboard) {
            mesh_.billboards.push_back({place, lookIndex(billboardLook(block))});
            return;
        }
        Neighbours neighbours;
        for (const Direction direction : allDirections) {
            neighbours[indexOf(direction)] = window.at(position + normalOf(direction));
        }
        const std::span<const FaceLayer> layers = finder_.find(block, neighbours);
        if (!layers.empty() && withOcclusion_) {
            occluders_.gather(resolution_, [&](glm::ivec3 offset) { return window.at(position + offset); });
        }
        recentLooks_.assign(block.shape->values().size(), {});
        for (const FaceLayer& faces : layers) {
            addLayer(block, faces, place * resolution_);
        }
    }

    ViewMesh finish() {
        joinPatches(spanning_, 0);
        joinPatches(spanning_, 1);
        for (const Patch& patch : spanning_) {
            addQuad(patch);
        }
        return std::move(mesh_);
    }

private:
    struct RecentLook {
        int y = -1;
        Direction direction = Direction::Top;
        std::uint32_t index = 0;
    };

    std::uint32_t lookIndex(const FaceLook& look) {
        const auto [known, isNew] = lookIndices_.try_emplace(look, static_cast<std::uint32_t>(mesh_.looks.size()));
        if (isNew) {
            mesh_.looks.push_back(look);
        }
        return known->second;
    }

    std::uint32_t keyOf(const ResolvedBlock& block, glm::ivec3 cell, Direction direction) {
        const int slot = block.shape->slot(block.shape->indexOf(cell));
        RecentLook& recent = recentLooks_[slot];
        if (recent.y < 0 || (!block.looksAlikeAllOver() && (recent.y != cell.y || recent.direction != direction))) {
            recent = {cell.y, direction, lookIndex(faceLook(block, block.shape->values()[slot], cell.y, direction))};
        }
        return recent.index << 8 | (withOcclusion_ ? occluders_.cornersOf(cell, direction) : 0);
    }

    /// Two faces side by side share two corners, so equal keys mean that occlusion does not vary along the run.
    void addLayer(const ResolvedBlock& block, const FaceLayer& faces, glm::ivec3 origin) {
        const int axis = axisOf(faces.direction);
        const glm::ivec2 offset(origin[planeAxes(axis)[0]], origin[planeAxes(axis)[1]]);
        const int depth = origin[axis] + faces.layer + (isPositive(faces.direction) ? 1 : 0);
        patches_.clear();
        std::array<int, maxResolution> startingAt{};
        startingAt.fill(-1);
        for (int v = 0; v < resolution_; ++v) {
            std::array<std::uint32_t, maxResolution> keys;
            for (std::uint32_t rest = faces.rows[v]; rest != 0; rest &= rest - 1) {
                const int u = std::countr_zero(rest);
                keys[u] = keyOf(block, pointInPlane(axis, faces.layer, u, v), faces.direction);
            }
            for (std::uint64_t rest = faces.rows[v]; rest != 0;) {
                const int start = std::countr_zero(rest);
                int end = start + 1;
                while ((rest >> end & 1) != 0 && keys[end] == keys[start]) {
                    ++end;
                }
                rest = rest >> end << end;
                Patch* above = startingAt[start] >= 0 ? &patches_[startingAt[start]] : nullptr;
                if (above != nullptr && above->rect.high == offset + glm::ivec2(end, v) && above->key == keys[start]) {
                    ++above->rect.high.y;
                } else {
                    startingAt[start] = static_cast<int>(patches_.size());
                    patches_.push_back({{offset + glm::ivec2(start, v), offset + glm::ivec2(end, v + 1)},
                                        depth,
                                        faces.direction,
                                        keys[start]});
                }
            }
        }
        for (const Patch& patch : patches_) {
            if (patch.rect.size().x == resolution_ || patch.rect.size().y == resolution_) {
                spanning_.push_back(patch);
            } else {
                addQuad(patch);
            }
        }
    }

    void addQuad(const Patch& patch) {
        ViewQuad& quad = mesh_.quads.emplace_back();
        quad.direction = patch.direction;
        quad.look = patch.key >> 8;
        const std::array corners = patch.rect.corners();
        for (int corner = 0; corner < 4; ++corner) {
            const int place = keepsWinding(patch.direction) ? corner : 3 - corner;
            quad.corners[place] =
                pointInPlane(axisOf(patch.direction), patch.depth, corners[corner].x, corners[corner].y);
            quad.occlusion[place] = patch.key >> 2 * corner & 3;
        }
    }

    int resolution_;
    bool withOcclusion_;
    FaceFinder finder_;
    Occluders occluders_;
    ViewMesh mesh_;
    std::map<FaceLook, std::uint32_t> lookIndices_;
    /// By slot, for the block at hand.
    std::vector<RecentLook> recentLooks_;
    std::vector<Patch> patches_;
    /// Patches that cross their whole block, and so may continue in the next.
    std::vector<Patch> spanning_;
};

} // namespace

ViewMesh meshForView(const BlockResolver& resolver, const Grid& grid, const Box& blocks,
                     const ViewMeshOptions& options) {
    const Box filled = blocks.intersected(grid.bounds());
    if (filled.empty()) {
        return {};
    }
    const BlockWindow window(resolver, grid, filled.grown(1), options.clip);
    ViewMesher mesher(resolver.project().settings.resolution, options.ambientOcclusion);
    filled.forEach([&](glm::ivec3 position) {
        if (window.at(position) != nullptr) {
            mesher.addBlock(window, position, position - blocks.low);
        }
    });
    return mesher.finish();
}

} // namespace vx
