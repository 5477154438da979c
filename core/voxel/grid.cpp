#include "core/voxel/grid.h"

#include <algorithm>

namespace vx {
namespace {

constexpr int sectorShift = 3;

template <class Placed>
const Placed* findPlaced(const std::vector<Placed>& sorted, glm::ivec3 position) {
    const auto found = std::ranges::lower_bound(sorted, position, PositionLess{}, &Placed::position);
    return found != sorted.end() && found->position == position ? &*found : nullptr;
}

/// Walks two lists in PositionLess order together. `visit` gets null for the side that lacks a position.
template <class Placed, class Visit>
void walkTogether(std::span<const Placed> left, std::span<const Placed> right, const Visit& visit) {
    auto a = left.begin();
    auto b = right.begin();
    while (a != left.end() || b != right.end()) {
        const bool takeLeft = b == right.end() || (a != left.end() && !PositionLess{}(b->position, a->position));
        const bool takeRight = a == left.end() || (b != right.end() && !PositionLess{}(a->position, b->position));
        const Placed* fromLeft = takeLeft ? &*a++ : nullptr;
        const Placed* fromRight = takeRight ? &*b++ : nullptr;
        visit(fromLeft, fromRight);
    }
}

} // namespace

const Chunk* Grid::chunkAt(glm::ivec3 position) const {
    const Sector* sector = findPlaced(*sectors_, position >> sectorShift);
    const PlacedChunk* placed = sector != nullptr ? findPlaced(*sector->chunks, position) : nullptr;
    return placed != nullptr ? placed->chunk.get() : nullptr;
}

std::vector<PlacedChunk> Grid::chunks() const {
    std::vector<PlacedChunk> all;
    for (const Sector& sector : *sectors_) {
        all.insert(all.end(), sector.chunks->begin(), sector.chunks->end());
    }
    std::ranges::sort(all, PositionLess{}, &PlacedChunk::position);
    return all;
}

Box Grid::bounds() const {
    Box all;
    for (const Sector& sector : *sectors_) {
        all = all.united(sector.bounds);
    }
    return all;
}

void Grid::forEachBlock(const std::function<void(glm::ivec3, const Block&)>& visit) const {
    for (const PlacedChunk& placed : chunks()) {
        placed.chunk->bounds().moved(placed.position * chunkSide).forEach([&](glm::ivec3 position) {
            if (const Block* block = placed.chunk->at(position)) {
                visit(position, *block);
            }
        });
    }
}

Grid Grid::withChunks(std::vector<PlacedChunk> changes) const {
    if (changes.empty()) {
        return *this;
    }
    std::ranges::sort(changes, [](const PlacedChunk& a, const PlacedChunk& b) {
        const glm::ivec3 sectorA = a.position >> sectorShift;
        const glm::ivec3 sectorB = b.position >> sectorShift;
        return sectorA == sectorB ? PositionLess{}(a.position, b.position) : PositionLess{}(sectorA, sectorB);
    });
    std::vector<Sector> changed;
    for (auto start = changes.begin(), end = start; start != changes.end(); start = end) {
        Sector sector{start->position >> sectorShift};
        end = std::find_if(start, changes.end(),
                           [&](const PlacedChunk& each) { return (each.position >> sectorShift) != sector.position; });
        const Sector* old = findPlaced(*sectors_, sector.position);
        std::vector<PlacedChunk> merged;
        walkTogether<PlacedChunk>(*(old != nullptr ? old : &sector)->chunks, {start, end},
                                  [&](const PlacedChunk* before, const PlacedChunk* after) {
                                      if (const PlacedChunk& kept = after != nullptr ? *after : *before; kept.chunk) {
                                          merged.push_back(kept);
                                          sector.bounds = sector.bounds.united(
                                              kept.chunk->bounds().moved(kept.position * chunkSide));
                                      }
                                  });
        sector.chunks = std::move(merged);
        changed.push_back(std::move(sector));
    }
    std::vector<Sector> sectors;
    walkTogether<Sector>(*sectors_, changed, [&](const Sector* before, const Sector* after) {
        if (const Sector& kept = after != nullptr ? *after : *before; !kept.chunks->empty()) {
            sectors.push_back(kept);
        }
    });
    Grid result;
    result.sectors_ = std::move(sectors);
    return result;
}

Grid Grid::transformed(const std::function<std::optional<Block>(const Block&)>& change) const {
    std::vector<PlacedChunk> changes;
    for (const auto& [position, chunk] : chunks()) {
        std::vector<Block> key;
        std::vector<Chunk::Entry> renumbered{0};
        for (const Block& block : chunk->key()) {
            const std::optional<Block> replacement = change(block);
            if (replacement) {
                key.push_back(*replacement);
            }
            renumbered.push_back(replacement ? static_cast<Chunk::Entry>(key.size()) : 0);
        }
        if (!std::ranges::equal(key, chunk->key())) {
            std::vector<Chunk::Entry> entries = chunk->entries();
            for (Chunk::Entry& entry : entries) {
                entry = renumbered[entry];
            }
            changes.push_back({position, Chunk::make(key, std::move(entries))});
        }
    }
    return withChunks(std::move(changes));
}

std::vector<glm::ivec3> Grid::chunksDifferingFrom(const Grid& other) const {
    std::vector<glm::ivec3> differing;
    const Sector none;
    walkTogether<Sector>(*sectors_, *other.sectors_, [&](const Sector* ours, const Sector* theirs) {
        const auto& left = (ours != nullptr ? ours : &none)->chunks;
        const auto& right = (theirs != nullptr ? theirs : &none)->chunks;
        if (left.sameAs(right)) {
            return;
        }
        walkTogether<PlacedChunk>(*left, *right, [&](const PlacedChunk* a, const PlacedChunk* b) {
            if (a == nullptr || b == nullptr || a->chunk != b->chunk) {
                differing.push_back((a != nullptr ? a : b)->position);
            }
        });
    });
    return differing;
}

std::vector<glm::ivec3> Grid::blocksDifferingFrom(const Grid& other) const {
    std::vector<glm::ivec3> differing;
    for (const glm::ivec3 position : chunksDifferingFrom(other)) {
        const Chunk* ours = chunkAt(position);
        const Chunk* theirs = other.chunkAt(position);
        const Box either =
            (ours != nullptr ? ours->bounds() : Box{}).united(theirs != nullptr ? theirs->bounds() : Box{});
        either.moved(position * chunkSide).forEach([&](glm::ivec3 at) {
            const Block* a = ours != nullptr ? ours->at(at) : nullptr;
            const Block* b = theirs != nullptr ? theirs->at(at) : nullptr;
            if (a != nullptr && b != nullptr ? *a != *b : a != b) {
                differing.push_back(at);
            }
        });
    }
    return differing;
}

bool Grid::operator==(const Grid& other) const {
    return std::ranges::all_of(chunksDifferingFrom(other), [&](glm::ivec3 position) {
        const Chunk* ours = chunkAt(position);
        const Chunk* theirs = other.chunkAt(position);
        return ours != nullptr && theirs != nullptr && *ours == *theirs;
    });
}

} // namespace vx
