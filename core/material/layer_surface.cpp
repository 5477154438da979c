#include "core/material/layer_surface.h"

namespace vx {
namespace {

static_assert(weightsPerBlock == 2);

constexpr float noGround = -std::numeric_limits<float>::infinity();
/// In blocks. Steps lower than this take the weights of the ground on top of them.
constexpr double highestStep = 1.51;

} // namespace

class LayerSurface::Neighbourhood {
public:
    Neighbourhood(LayerSurface& surface, glm::ivec3 middle) {
        for (int place = 0; place < std::ssize(chunks_); ++place) {
            if (const Chunk* chunk = surface.grid_.chunkAt(middle + offsetInPattern(place))) {
                chunks_[place] = {chunk, surface.partsOf(*chunk).data()};
            }
        }
    }

    bool isEmpty() const {
        return std::ranges::none_of(chunks_, [](const auto& each) { return each.first != nullptr; });
    }
    /// From the middle chunk's corner.
    const Part& at(glm::ivec3 block) const {
        static const Part nothing;
        const auto& [chunk, parts] = chunks_[placeInPattern(block >> chunkShift)];
        return chunk != nullptr ? parts[chunk->entry(Chunk::indexOf(block))] : nothing;
    }

private:
    std::array<std::pair<const Chunk*, const Part*>, 27> chunks_{};
};

LayerSurface::LayerSurface(const Project& project, Grid grid, AssetId material)
    : resolver_(project), grid_(std::move(grid)), bounds_(grid_.bounds()), material_(material) {}

const std::vector<LayerSurface::Part>& LayerSurface::partsOf(const Chunk& chunk) {
    const auto [known, isNew] = parts_.try_emplace(&chunk, 1);
    for (const Block& stored : isNew ? chunk.key() : std::span<const Block>()) {
        const ResolvedBlock block = resolver_.resolve(stored);
        const auto isMaterial = [&](const Profile* used) { return used != nullptr && used->id == material_; };
        Part& part = known->second.emplace_back(block.render != RenderMode::Opaque,
                                                std::ranges::any_of(block.layered, isMaterial), block.shape->full());
        const int side = block.shape->resolution();
        for (int corner = 0; part.shows && corner < 9; ++corner) {
            const glm::ivec2 cell = glm::min(glm::ivec2(corner % 3, corner / 3) * side / 2, side - 1);
            int y = side;
            while (y > 0 && !block.shape->filled({cell.x, y - 1, cell.y})) {
                --y;
            }
            part.tops[corner] = static_cast<float>(y) / side;
        }
    }
    return known->second;
}

void LayerSurface::addBlock(Tile& tile, const Neighbourhood& blocks, glm::ivec3 at, glm::ivec3 chunk) const {
    const Part& part = blocks.at(at);
    const int floor = chunk.y * chunkSide + at.y;
    const auto forEachSample = [&](const Box& samples, const auto& visit) {
        samples.forEach([&](glm::ivec3 own) {
            const glm::ivec2 sample = glm::ivec2(at.x, at.z) * weightsPerBlock + glm::ivec2(own.x, own.z);
            if (std::min(sample.x, sample.y) >= 0 && std::max(sample.x, sample.y) < weightTileSide) {
                visit(placeInTile(sample), own);
            }
        });
    };
    if (const Part& above = blocks.at(at + glm::ivec3(0, 1, 0)); !above.shows || !above.whole) {
        forEachSample({{0, 0, 0}, {3, 1, 3}}, [&](int place, glm::ivec3 own) {
            tile.tops[place] = std::max(tile.tops[place], static_cast<float>(floor) + part.tops[own.x + 3 * own.z]);
        });
    }
    const auto addHidden = [&](const Box& samples, bool isFloor) {
        forEachSample(samples, [&](int place, glm::ivec3 own) {
            tile.hidden.push_back({place, floor * weightsPerBlock + own.y, isFloor});
        });
    };
    const Box all{{0, 0, 0}, {3, 3, 3}};
    if (!part.whole) {
        addHidden(all, blocks.at(at + glm::ivec3(0, 1, 0)).open);
        return;
    }
    for (const Direction side : allDirections) {
        // Nobody sees the underside of a level.
        if (blocks.at(at + normalOf(side)).open && (side != Direction::Bottom || floor > bounds_.low.y)) {
            addHidden(all.intersected(all.moved(2 * normalOf(side))), side == Direction::Top);
        }
    }
}

const LayerSurface::Tile& LayerSurface::tileOf(glm::ivec2 sample) {
    const auto [known, isNew] = tiles_.try_emplace({sample.x >> weightTileShift, sample.y >> weightTileShift});
    Tile& tile = known->second;
    if (!isNew) {
        return tile;
    }
    tile.tops.fill(noGround);
    const Box chunks = bounds_.coarsened(chunkShift);
    for (glm::ivec3 chunk(known->first.first, chunks.low.y, known->first.second); chunk.y < chunks.high.y; ++chunk.y) {
        const Neighbourhood blocks(*this, chunk);
        // The first row and column of samples also lie on the blocks before.
        (blocks.isEmpty() ? Box{} : Box{{-1, 0, -1}, glm::ivec3(chunkSide)}).forEach([&](glm::ivec3 at) {
            if (blocks.at(at).shows) {
                addBlock(tile, blocks, at, chunk);
            }
        });
    }
    std::erase_if(tile.hidden, [&](const Hidden& each) {
        return static_cast<double>(each.y) / weightsPerBlock >= tile.tops[each.place] - highestStep;
    });
    // Where a floor meets a wall, the floor counts.
    std::ranges::sort(tile.hidden, {},
                      [](const Hidden& each) { return std::tuple(each.place, each.y, !each.isFloor); });
    const auto repeats =
        std::ranges::unique(tile.hidden, {}, [](const Hidden& each) { return std::pair(each.place, each.y); });
    tile.hidden.erase(repeats.begin(), repeats.end());
    tile.hidden.shrink_to_fit();
    return tile;
}

std::optional<double> LayerSurface::topAt(glm::ivec2 sample) {
    const float top = tileOf(sample).tops[placeInTile(sample)];
    return top != noGround ? std::optional<double>(top) : std::nullopt;
}

std::span<const LayerSurface::Hidden> LayerSurface::hiddenAt(glm::ivec2 sample) {
    return std::ranges::equal_range(tileOf(sample).hidden, placeInTile(sample), {}, &Hidden::place);
}

} // namespace vx
