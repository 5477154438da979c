#include "core/mesh/view_mesh.h"

#include "core/mesh/block_faces.h"
#include "core/mesh/occlusion.h"
#include "core/mesh/view_mesh_builder.h"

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
        cut.findGlass();
        return &cut;
    }

    Box box_;
    std::vector<const ResolvedBlock*> blocks_;
    std::deque<ResolvedBlock> resolved_;
    std::map<std::pair<const Shape*, std::array<int, 6>>, ShapePtr> clippedShapes_;
};

class ViewMesher {
public:
    ViewMesher(int resolution, bool occlusion) : resolution_(resolution), withOcclusion_(occlusion) {}

    /// `place` is the block's position within the meshed box.
    void addBlock(const BlockWindow& window, glm::ivec3 position, glm::ivec3 place) {
        const ResolvedBlock& block = *window.at(position);
        if (block.render == RenderMode::Billboard) {
            builder_.addBillboard(place, block);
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

    ViewMesh finish() { return builder_.finish(); }

private:
    struct RecentLook {
        int y = -1;
        Direction direction = Direction::Top;
        std::uint32_t index = 0;
    };

    std::uint32_t keyOf(const ResolvedBlock& block, glm::ivec3 cell, Direction direction) {
        const int slot = block.shape->slot(block.shape->indexOf(cell));
        RecentLook& recent = recentLooks_[slot];
        if (recent.y < 0 || (!block.looksAlikeAllOver() && (recent.y != cell.y || recent.direction != direction))) {
            recent = {cell.y, direction,
                      builder_.lookIndex(faceLook(block, block.shape->values()[slot], cell.y, direction))};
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
            // One that crosses its whole block may continue in the next.
            if (patch.rect.size().x == resolution_ || patch.rect.size().y == resolution_) {
                builder_.addJoinable(patch);
            } else {
                builder_.add(patch);
            }
        }
    }

    int resolution_;
    bool withOcclusion_;
    FaceFinder finder_;
    Occluders occluders_;
    ViewMeshBuilder builder_;
    /// By slot, for the block at hand.
    std::vector<RecentLook> recentLooks_;
    std::vector<Patch> patches_;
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
