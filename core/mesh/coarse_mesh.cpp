#include "core/mesh/coarse_mesh.h"

#include "core/mesh/view_mesh_builder.h"

#include <deque>

namespace vx {
namespace {

/// The cell whose look stands for a wide cell: its highest one, since distant ground is seen from above.
struct CellSample {
    const ResolvedBlock* block = nullptr;
    CellValue value = ownMaterial;
    int y = 0;
    bool seeThrough = false;
    /// By direction, counted from 1; 0 until it is needed.
    std::array<std::uint32_t, 6> looks{};
};

struct WideCell {
    /// Counted from 1; 0 when it is empty.
    std::uint32_t sample = 0;
    /// How many of its parts are completely full and opaque.
    std::uint32_t fullParts = 0;
};

/// A block cut into parts: its wide cells, or itself where those are wider than a block.
struct BlockParts {
    struct Part {
        glm::ivec3 cell{0};
        WideCell content;
    };
    bool known = false;
    std::vector<Part> parts;
    /// Around the filled cells.
    Box cells;
};

class CoarseMesher {
public:
    CoarseMesher(const BlockResolver& resolver, const Box& blocks, const Box& gridBlocks, int coarseness,
                 const std::optional<Box>& clip)
        : resolver_(resolver), shift_(resolver.project().settings.cellShift()), coarseness_(coarseness),
          blocks_(blocks), clip_(clip),
          inner_(blocks.intersected(gridBlocks).scaled(1 << shift_).coarsened(coarseness)), outer_(inner_.grown(1)),
          partsPerCell_(1U << 3 * std::max(0, coarseness - shift_)), cells_(outer_.volume()) {}

    ViewMesh mesh(const Grid& grid) {
        const Box reach = outer_.scaled(1 << coarseness_).coarsened(shift_).intersected(grid.bounds());
        reach.coarsened(chunkShift).forEach([&](glm::ivec3 position) {
            if (const Chunk* chunk = grid.chunkAt(position)) {
                addChunk(*chunk, reach.intersected(chunk->bounds().moved(position * chunkSide)));
            }
        });
        inner_.forEach([&](glm::ivec3 cell) { addFaces(cell); });
        return builder_.finish();
    }

private:
    WideCell& at(glm::ivec3 cell) {
        const glm::ivec3 place = cell - outer_.low;
        const glm::ivec3 size = outer_.high - outer_.low;
        return cells_[place.x + size.x * (place.z + size.z * place.y)];
    }

    void addChunk(const Chunk& chunk, const Box& blocks) {
        std::vector<const ResolvedBlock*> resolved(chunk.key().size());
        std::vector<BlockParts> partsOf(chunk.key().size());
        const Box whole{glm::ivec3(0), glm::ivec3(1 << shift_)};
        blocks.forEach([&](glm::ivec3 position) {
            const int entry = chunk.entry(Chunk::indexOf(position)) - 1;
            if (entry < 0) {
                return;
            }
            if (resolved[entry] == nullptr) {
                resolved[entry] = &resolved_.emplace_back(resolver_.resolve(chunk.key()[entry]));
            }
            const glm::ivec3 origin = position * (1 << shift_);
            const Box kept = clip_ ? whole.intersected(clip_->moved(-origin)) : whole;
            if (kept.empty()) {
                return;
            }
            if (resolved[entry]->render == RenderMode::Billboard) {
                // Plants go once they are a few pixels high.
                if (coarseness_ < shift_ - 1 && blocks_.contains(position)) {
                    builder_.addBillboard(position - blocks_.low, *resolved[entry]);
                }
            } else if (kept != whole) {
                addParts(cutIntoParts(*resolved[entry], kept), position, origin);
            } else {
                if (!partsOf[entry].known) {
                    partsOf[entry] = cutIntoParts(*resolved[entry], whole);
                }
                addParts(partsOf[entry], position, origin);
            }
        });
    }

    BlockParts cutIntoParts(const ResolvedBlock& block, const Box& kept) {
        const Shape& shape = *block.shape;
        const int partShift = std::min(coarseness_, shift_);
        BlockParts result{.known = true, .cells = shape.bounds().intersected(kept)};
        const bool opaque = block.render == RenderMode::Opaque && !block.hasGlass;
        result.cells.coarsened(partShift).forEach([&](glm::ivec3 part) {
            const Box wide = Box::around(part).scaled(1 << partShift);
            const Box cells = wide.intersected(result.cells);
            const auto columns =
                static_cast<std::uint32_t>((std::uint64_t{1} << cells.high.x) - (std::uint64_t{1} << cells.low.x));
            std::optional<glm::ivec3> highest;
            bool full = opaque && cells == wide;
            for (int y = cells.high.y - 1; y >= cells.low.y && (!highest || (full && !shape.full())); --y) {
                for (int z = cells.low.z; z < cells.high.z; ++z) {
                    const std::uint32_t row = shape.row(y, z) & columns;
                    full = full && row == columns;
                    if (row != 0 && !highest) {
                        highest = glm::ivec3(std::countr_zero(row), y, z);
                    }
                }
            }
            if (highest) {
                result.parts.push_back({wide.low, {sampleOf(block, *highest), full ? 1U : 0U}});
            }
        });
        return result;
    }

    std::uint32_t sampleOf(const ResolvedBlock& block, glm::ivec3 cell) {
        const CellValue value = block.shape->value(cell);
        const int y = block.looksAlikeAllOver() ? 0 : cell.y;
        if (samples_.empty() || samples_.back().block != &block || samples_.back().value != value ||
            samples_.back().y != y) {
            samples_.push_back({&block, value, y, block.render == RenderMode::Transparent || block.isGlass(value)});
        }
        return static_cast<std::uint32_t>(samples_.size());
    }

    /// Blocks come in ascending y, so the last sample is the highest. An opaque one is never given up for a clear one.
    void addParts(const BlockParts& block, glm::ivec3 position, glm::ivec3 origin) {
        if (blocks_.contains(position) &&
            !(content_.contains(origin) && content_.contains(origin + (1 << shift_) - 1))) {
            content_ = content_.united(block.cells.moved(origin));
        }
        for (const BlockParts::Part& part : block.parts) {
            const glm::ivec3 cell = (origin + part.cell) >> coarseness_;
            if (!outer_.contains(cell)) {
                continue;
            }
            WideCell& wide = at(cell);
            wide.fullParts += part.content.fullParts;
            if (wide.sample == 0 || !samples_[part.content.sample - 1].seeThrough ||
                samples_[wide.sample - 1].seeThrough) {
                wide.sample = part.content.sample;
            }
        }
    }

    void addFaces(glm::ivec3 cell) {
        if (at(cell).sample == 0) {
            return;
        }
        CellSample& sample = samples_[at(cell).sample - 1];
        for (const Direction direction : allDirections) {
            const glm::ivec3 beside = cell + normalOf(direction);
            const WideCell other = at(beside);
            if (other.sample != 0 &&
                (sample.seeThrough || (inner_.contains(beside) ? !samples_[other.sample - 1].seeThrough
                                                               : other.fullParts == partsPerCell_))) {
                continue;
            }
            std::uint32_t& look = sample.looks[indexOf(direction)];
            if (look == 0) {
                look = 1 + builder_.lookIndex(faceLook(*sample.block, sample.value, sample.y, direction));
            }
            // Trimmed to what the box really holds, so that a small object does not swell with distance.
            const Box box =
                Box::around(cell).scaled(1 << coarseness_).intersected(content_).moved(-blocks_.low * (1 << shift_));
            const int axis = axisOf(direction);
            const auto [u, v] = planeAxes(axis);
            builder_.addJoinable(
                {.low = {box.low[u], box.low[v]},
                 .high = {box.high[u], box.high[v]},
                 .depth = static_cast<std::int16_t>(isPositive(direction) ? box.high[axis] : box.low[axis]),
                 .direction = direction,
                 .look = look - 1});
        }
    }

    const BlockResolver& resolver_;
    int shift_;
    int coarseness_;
    Box blocks_;
    const std::optional<Box>& clip_;
    /// In wide cells: those to mesh, and those with their neighbours.
    Box inner_;
    Box outer_;
    std::uint32_t partsPerCell_;
    std::vector<WideCell> cells_;
    /// Around the filled cells of the box.
    Box content_;
    std::deque<ResolvedBlock> resolved_;
    std::vector<CellSample> samples_;
    ViewMeshBuilder builder_;
};

} // namespace

ViewMesh meshCoarsely(const BlockResolver& resolver, const Grid& grid, const Box& blocks, int coarseness,
                      const std::optional<Box>& clip) {
    if (blocks.intersected(grid.bounds()).empty()) {
        return {};
    }
    return CoarseMesher(resolver, blocks, grid.bounds(), coarseness, clip).mesh(grid);
}

} // namespace vx
