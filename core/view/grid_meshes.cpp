#include "view/grid_meshes.h"

#include <bit>
#include <utility>

namespace vx {
namespace {

/// Past this many quads a batch is closed, which bounds what one edit sends to the driver.
constexpr std::size_t quadsPerBatch = 12000;
/// Past this many changed chunks, finding the changed blocks costs more than it saves.
constexpr std::size_t chunksWorthComparing = 64;

Box blocksOfChunk(glm::ivec3 chunk) {
    return Box::around(chunk).scaled(chunkSide);
}

int regionBit(glm::ivec3 region) {
    return (region.x & 3) | (region.z & 3) << 2 | (region.y & 3) << 4;
}

Box regionAt(glm::ivec3 chunk, int bit) {
    return Box::around({bit & 3, bit >> 4, bit >> 2 & 3}).scaled(regionSide).moved(chunk * chunkSide);
}

/// Keeps the pointer of any batch whose regions are unchanged, so that its buffer is kept too.
void rebatch(glm::ivec3 position, GridMeshes::ChunkMeshes& chunk, int resolution) {
    const std::vector<BatchPtr> old = std::exchange(chunk.batches, {});
    Batch batch{position};
    Box cells;
    std::size_t quads = 0;
    const auto close = [&] {
        const auto same = std::ranges::find(old, batch.regions, &Batch::regions);
        std::ranges::sort(batch.surfaces);
        batch.surfaces.erase(std::unique(batch.surfaces.begin(), batch.surfaces.end()), batch.surfaces.end());
        batch.low = glm::dvec3(position * chunkSide) + glm::dvec3(cells.low) / static_cast<double>(resolution);
        batch.high = glm::dvec3(position * chunkSide) + glm::dvec3(cells.high - 1) / static_cast<double>(resolution);
        chunk.batches.push_back(same != old.end() ? *same : std::make_shared<const Batch>(batch));
        batch = {position};
        cells = {};
        quads = 0;
    };
    for (const auto& [low, region] : chunk.regions) {
        batch.regions.push_back(region);
        batch.surfaces.insert(batch.surfaces.end(), region->surfaces.begin(), region->surfaces.end());
        batch.glows |= region->glows;
        cells = cells.united(region->bounds);
        for (const auto& [style, vertices] : region->quads) {
            quads += vertices.size() / 4;
        }
        if (quads >= quadsPerBatch) {
            close();
        }
    }
    if (!batch.regions.empty()) {
        close();
    }
}

} // namespace

void GridMeshes::update(const Grid& grid, const ViewMeshOptions& options, const LookChanges& looks, int resolution) {
    const Grid oldGrid = std::exchange(grid_, grid);
    const ViewMeshOptions old = std::exchange(options_, options);
    markEdits(oldGrid);
    if (old.ambientOcclusion != options.ambientOcclusion) {
        for (const PlacedChunk& placed : grid_.chunks()) {
            mark(blocksOfChunk(placed.position));
        }
        return;
    }
    if (!looks.empty()) {
        markLooks(looks);
    }
    if (old.clip != options.clip) {
        markCut(old.clip, resolution);
    }
}

void GridMeshes::mark(const Box& blocks) {
    blocks.coarsened(chunkShift).forEach([&](glm::ivec3 position) {
        const Chunk* chunk = grid_.chunkAt(position);
        const auto meshes = chunks_.find(position);
        const Box filled =
            chunk != nullptr ? chunk->bounds().moved(position * chunkSide).coarsened(regionShift) : Box{};
        std::uint64_t bits = 0;
        blocks.intersected(blocksOfChunk(position)).coarsened(regionShift).forEach([&](glm::ivec3 region) {
            if (filled.contains(region) ||
                (meshes != chunks_.end() && meshes->second.regions.contains(region * regionSide))) {
                bits |= std::uint64_t{1} << regionBit(region);
            }
        });
        if (bits != 0) {
            std::uint64_t& stale = stale_[position];
            staleCount_ += std::popcount(bits & ~stale);
            stale |= bits;
        }
    });
}

void GridMeshes::markEdits(const Grid& old) {
    const std::vector<glm::ivec3> changed = grid_.chunksDifferingFrom(old);
    if (old.empty() || changed.size() > chunksWorthComparing) {
        for (const glm::ivec3 position : changed) {
            mark(blocksOfChunk(position).grown(old.empty() ? 0 : 1));
        }
        return;
    }
    for (const glm::ivec3 block : grid_.blocksDifferingFrom(old)) {
        mark(Box::around(block).grown(1));
    }
}

void GridMeshes::markLooks(const LookChanges& looks) {
    std::vector<bool> affected;
    for (const PlacedChunk& placed : grid_.chunks()) {
        affected.assign(1, false);
        for (const Block& block : placed.chunk->key()) {
            affected.push_back(looks.affects(block));
        }
        if (std::find(affected.begin(), affected.end(), true) == affected.end()) {
            continue;
        }
        for (int bit = 0; bit < 64; ++bit) {
            Box found;
            regionAt(placed.position, bit).forEach([&](glm::ivec3 at) {
                if (affected[placed.chunk->entry(Chunk::indexOf(at))]) {
                    found = found.united(Box::around(at).grown(1));
                }
            });
            mark(found);
        }
    }
}

void GridMeshes::markCut(const std::optional<Box>& old, int resolution) {
    const auto cutDiffers = [&](const Box& blocks) {
        const Box cells = blocks.scaled(resolution).grown(1);
        const Box was = cells.intersected(old.value_or(cells));
        const Box is = cells.intersected(options_.clip.value_or(cells));
        return was != is && !(was.empty() && is.empty());
    };
    for (const PlacedChunk& placed : grid_.chunks()) {
        if (cutDiffers(blocksOfChunk(placed.position))) {
            for (int bit = 0; bit < 64; ++bit) {
                if (const Box region = regionAt(placed.position, bit); cutDiffers(region)) {
                    mark(region);
                }
            }
        }
    }
}

std::vector<Box> GridMeshes::takeStale(glm::dvec3 near, std::size_t most) {
    std::vector<Box> taken;
    while (!stale_.empty() && taken.size() < most) {
        const auto nearest = std::ranges::min_element(stale_, {}, [&](const auto& entry) {
            const glm::dvec3 away = (glm::dvec3(entry.first) + 0.5) * double{chunkSide} - near;
            return glm::dot(away, away);
        });
        for (std::uint64_t& bits = nearest->second; bits != 0 && taken.size() < most; bits &= bits - 1) {
            taken.push_back(regionAt(nearest->first, std::countr_zero(bits)));
        }
        if (nearest->second == 0) {
            stale_.erase(nearest);
        }
    }
    staleCount_ -= taken.size();
    return taken;
}

bool GridMeshes::commit(int resolution) {
    std::set<glm::ivec3, PositionLess> touched;
    for (auto& [low, mesh] : std::exchange(staged_, {})) {
        touched.insert(low >> chunkShift);
        auto& regions = chunks_[low >> chunkShift].regions;
        if (mesh) {
            regions[low] = std::move(mesh);
        } else {
            regions.erase(low);
        }
    }
    for (const glm::ivec3 position : touched) {
        if (chunks_[position].regions.empty()) {
            chunks_.erase(position);
        } else {
            rebatch(position, chunks_[position], resolution);
        }
    }
    return !touched.empty();
}

} // namespace vx
