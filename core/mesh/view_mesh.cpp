#include "core/mesh/view_mesh.h"

#include "core/mesh/block_faces.h"
#include "core/mesh/occluders.h"
#include "core/mesh/view_mesh_builder.h"

#include <deque>
#include <utility>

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

template <int Side>
class ViewMesher {
public:
    explicit ViewMesher(bool occlusion) : withOcclusion_(occlusion) {}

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
        if (layers.empty()) {
            return;
        }
        if (withOcclusion_) {
            occluders_.gather([&](glm::ivec3 offset) { return window.at(position + offset); });
        }
        recentLooks_.assign(block.shape->values().size(), {});
        const bool oneLook = block.looksAlikeAllOver() && recentLooks_.size() == 1;
        for (const FaceLayer& faces : layers) {
            if (oneLook) {
                addLayer<true>(block, faces, place * Side);
            } else {
                addLayer<false>(block, faces, place * Side);
            }
        }
        flush();
    }

    ViewMesh finish() { return builder_.finish(); }

private:
    using Row = typename Occluders<Side>::Row;
    using Rows = std::array<RowOf<Side>, Side>;
    using Words = std::array<std::uint64_t, sizeof(Rows) / 8>;
    static constexpr unsigned rowBits = 8 * sizeof(RowOf<Side>);

    struct RecentLook {
        /// The height and the direction that it holds for.
        int place = -1;
        std::uint32_t index = 0;
    };
    /// The last quad that began at some u, and what a run must match to lengthen it.
    struct OpenQuad {
        std::uint64_t signature = 0;
        std::uint32_t index = 0;
    };

    std::uint32_t lookOf(const ResolvedBlock& block, int slot, int y, Direction direction) {
        RecentLook& recent = recentLooks_[slot];
        if (const int place = block.looksAlikeAllOver() ? 0 : 8 * y + indexOf(direction); recent.place != place) {
            recent = {place, builder_.lookIndex(faceLook(block, block.shape->values()[slot], y, direction))};
        }
        return recent.index;
    }

    /// Bit u is set where the faces u and u + 1 have the same cells around them, and so one even shade along both.
    static Row shadedAlike(const Row* around) {
        const Row steps = (around[0] ^ around[0] >> 1) | (around[1] ^ around[1] >> 1) | (around[2] ^ around[2] >> 1);
        return ~(steps | steps >> 1 | steps >> 2);
    }

    /// Most runs are a face or two, so the loop over them has no branch but its own, and takes several rows at once.
    template <bool OneLook>
    void addLayer(const ResolvedBlock& block, const FaceLayer& faces, glm::ivec3 origin) {
        if (count_ + Side * Side >= quads_.size()) {
            flush();
        }
        const int axis = axisOf(faces.direction);
        const int ahead = isPositive(faces.direction) ? 1 : 0;
        const glm::ivec2 offset(origin[planeAxes(axis)[0]], origin[planeAxes(axis)[1]]);
        const Row* occluding = occluders_.across(axis, faces.layer + 2 * ahead - 1).data();
        const glm::ivec3 strides(1, Side * Side, Side);
        const glm::ivec2 step(strides[planeAxes(axis)[0]], strides[planeAxes(axis)[1]]);
        const auto slotAt = [&, first = faces.layer * strides[axis]](int u, int v) {
            return block.shape->slot(first + u * step.x + v * step.y);
        };
        const auto depth = static_cast<std::int16_t>(origin[axis] + faces.layer + ahead);
        const Direction direction = faces.direction;
        const std::uint32_t onlyLook = OneLook ? lookOf(block, 0, 0, direction) : 0;
        Rows rows;
        Rows goesOn;
        for (int v = 0; v < Side; ++v) {
            rows[v] = static_cast<RowOf<Side>>(faces.rows[v]);
            goesOn[v] = static_cast<RowOf<Side>>(faces.rows[v] & faces.rows[v] >> 1 & shadedAlike(occluding + v));
        }
        const auto faceWords = std::bit_cast<Words>(rows);
        const auto goesOnWords = std::bit_cast<Words>(goesOn);
        std::array<OpenQuad, Side> open{};
        std::uint32_t count = count_;
        for (unsigned word = 0; word < faceWords.size(); ++word) {
            const std::uint64_t filled = faceWords[word];
            const auto rowOf = [word](unsigned bit) { return static_cast<int>((64 * word + bit) / rowBits); };
            std::uint64_t joined = goesOnWords[word];
            // A row is level, so its looks differ only by slot.
            for (std::uint64_t rest = OneLook ? 0 : joined; rest != 0; rest &= rest - 1) {
                const unsigned bit = std::countr_zero(rest);
                const int u = static_cast<int>(bit % rowBits);
                joined ^= std::uint64_t{slotAt(u, rowOf(bit)) != slotAt(u + 1, rowOf(bit))} << bit;
            }
            for (std::uint64_t starts = filled & ~(joined << 1), lasts = filled & ~joined; starts != 0;
                 starts &= starts - 1, lasts &= lasts - 1) {
                const unsigned bit = std::countr_zero(starts);
                const int u = static_cast<int>(bit % rowBits);
                const int v = rowOf(bit);
                const int end = static_cast<int>(static_cast<unsigned>(std::countr_zero(lasts)) % rowBits) + 1;
                const Row* around = occluding + v;
                const std::uint8_t occlusion =
                    occlusionOfPattern[(around[0] >> u & 7) | (around[1] >> u & 7) << 3 | (around[2] >> u & 7) << 6];
                const std::uint32_t look =
                    OneLook ? onlyLook : lookOf(block, slotAt(u, v), axis == 1 ? faces.layer : v, direction);
                const std::uint64_t signature = std::uint64_t{look} << 32 | occlusion << 16 | end << 8 | v;
                const std::uint32_t isNew = open[u].signature != signature ? 1 : 0;
                const std::uint32_t index = open[u].index + isNew * (count - open[u].index);
                quads_[count] = {{offset.x + u, offset.y + v}, {offset.x + end, 0}, depth, direction, occlusion, look};
                quads_[index].high.y = offset.y + v + 1;
                count += isNew;
                open[u] = {signature + 1, index};
            }
        }
        count_ = count;
    }

    void flush() {
        // A quad that crosses its whole block may continue in the next.
        const auto inner = std::ranges::remove_if(std::span(quads_).first(count_), [&](const ViewQuad& quad) {
            const bool crosses = quad.high.x - quad.low.x == Side || quad.high.y - quad.low.y == Side;
            if (crosses) {
                builder_.addJoinable(quad);
            }
            return crosses;
        });
        builder_.add(std::span(quads_).first(std::exchange(count_, 0) - inner.size()));
    }

    bool withOcclusion_;
    FaceFinder finder_;
    Occluders<Side> occluders_;
    ViewMeshBuilder builder_;
    /// By slot, for the block at hand.
    std::vector<RecentLook> recentLooks_;
    std::array<ViewQuad, 4 * Side * Side> quads_;
    std::uint32_t count_ = 0;
};

template <int Side>
ViewMesh meshBlocks(const BlockWindow& window, const Box& filled, glm::ivec3 corner, bool occlusion) {
    ViewMesher<Side> mesher(occlusion);
    filled.forEach([&](glm::ivec3 position) {
        if (window.at(position) != nullptr) {
            mesher.addBlock(window, position, position - corner);
        }
    });
    return mesher.finish();
}

} // namespace

ViewMesh meshForView(const BlockResolver& resolver, const Grid& grid, const Box& blocks,
                     const ViewMeshOptions& options) {
    const Box filled = blocks.intersected(grid.bounds());
    if (filled.empty()) {
        return {};
    }
    const BlockWindow window(resolver, grid, filled.grown(1), options.clip);
    constexpr std::array byCellShift{meshBlocks<4>, meshBlocks<8>, meshBlocks<16>, meshBlocks<32>};
    return byCellShift[resolver.project().settings.cellShift() - 2](window, filled, blocks.low,
                                                                    options.ambientOcclusion);
}

} // namespace vx
