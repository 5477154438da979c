#include "core/voxel/grid_builder.h"

#include <algorithm>
#include <limits>

namespace vx {

const Block* GridBuilder::blockAt(glm::ivec3 position) const {
    const auto found = drafts_.find(position >> chunkShift);
    if (found == drafts_.end()) {
        return start_.blockAt(position);
    }
    const Draft& draft = found->second;
    const std::size_t entry = draft.entries.empty() ? draft.key.size() : draft.entries[Chunk::indexOf(position)];
    return entry == 0 ? nullptr : &draft.key[entry - 1];
}

void GridBuilder::assign(const Box& box, const Block* block) {
    // The block may live in a draft that is about to change.
    const std::optional<Block> value = block != nullptr ? std::optional(*block) : std::nullopt;
    box.coarsened(chunkShift).forEach([&](glm::ivec3 chunkPosition) {
        const Box part = box.intersected(Box::around(chunkPosition).scaled(chunkSide));
        if (!value && !drafts_.contains(chunkPosition) && start_.chunkAt(chunkPosition) == nullptr) {
            return;
        }
        if (part.volume() == chunkVolume) {
            drafts_[chunkPosition] = value ? Draft{{*value}} : Draft{};
            return;
        }
        Draft& draft = draftAt(chunkPosition);
        const Chunk::Entry entry = value ? entryFor(draft, *value) : 0;
        for (int y = part.low.y; y < part.high.y; ++y) {
            for (int z = part.low.z; z < part.high.z; ++z) {
                std::fill_n(&draft.entries[Chunk::indexOf({part.low.x, y, z})], part.size().x, entry);
            }
        }
    });
}

GridBuilder::Draft& GridBuilder::draftAt(glm::ivec3 chunkPosition) {
    const auto [found, isNew] = drafts_.try_emplace(chunkPosition);
    Draft& draft = found->second;
    if (isNew) {
        draft = draftOf(start_.chunkAt(chunkPosition));
    } else if (draft.entries.empty()) {
        draft.entries.assign(chunkVolume, static_cast<Chunk::Entry>(draft.key.size()));
    }
    return draft;
}

GridBuilder::Draft GridBuilder::draftOf(const Chunk* chunk) {
    if (chunk == nullptr) {
        return {{}, std::vector<Chunk::Entry>(chunkVolume)};
    }
    return {{chunk->key().begin(), chunk->key().end()}, chunk->entries()};
}

Chunk::Entry GridBuilder::entryFor(Draft& draft, const Block& block) {
    // Only the latest blocks are searched: Chunk::make merges any repeats that this misses.
    constexpr std::size_t searched = 24;
    for (std::size_t entry = draft.key.size(); entry > 0 && entry + searched > draft.key.size(); --entry) {
        if (draft.key[entry - 1] == block) {
            return static_cast<Chunk::Entry>(entry);
        }
    }
    if (draft.key.size() == std::numeric_limits<Chunk::Entry>::max()) {
        draft = draftOf(Chunk::make(draft.key, std::move(draft.entries)).get());
    }
    draft.key.push_back(block);
    return static_cast<Chunk::Entry>(draft.key.size());
}

Grid GridBuilder::build() {
    std::vector<PlacedChunk> changes;
    for (auto& [position, draft] : drafts_) {
        ChunkPtr chunk;
        if (!draft.entries.empty()) {
            chunk = Chunk::make(draft.key, std::move(draft.entries));
        } else if (!draft.key.empty()) {
            chunk = Chunk::uniform(draft.key.front());
        }
        const Chunk* old = start_.chunkAt(position);
        if (chunk && old != nullptr ? *chunk != *old : chunk.get() != old) {
            changes.push_back({position, std::move(chunk)});
        }
    }
    drafts_.clear();
    start_ = start_.withChunks(std::move(changes));
    return start_;
}

} // namespace vx
