#include "core/model/resolved_grid.h"

namespace vx {

ResolvedGrid::ResolvedGrid(const BlockResolver& resolver, Grid grid)
    : grid_(std::move(grid)), bounds_(grid_.bounds()), chunkBounds_(bounds_.coarsened(chunkShift)) {
    for (const auto& [position, chunk] : grid_.chunks()) {
        ResolvedChunk& resolved = chunks_.emplace_back(position, chunk.get());
        resolved.key.reserve(chunk->key().size());
        for (const Block& block : chunk->key()) {
            resolved.key.push_back(resolver.resolve(block));
        }
    }
    constexpr int slotsPerChunk = 64;
    if (chunkBounds_.volume() <= slotsPerChunk * std::ssize(chunks_)) {
        table_.resize(chunkBounds_.volume());
    }
    for (const ResolvedChunk& chunk : chunks_) {
        (table_.empty() ? scattered_[chunk.position] : table_[tableIndex(chunk.position)]) = &chunk;
    }
}

} // namespace vx
