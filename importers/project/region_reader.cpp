#include "importers/project/region_reader.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "importers/common/import_limits.h"

#include <utility>

namespace vx {

std::vector<std::int64_t> readRuns(const JsonValue& runs, std::int64_t total, std::string_view unit) {
    std::vector<std::int64_t> numbers = runs.integers();
    if (numbers.size() % 2 != 0) {
        runs.refuse(
            say("the list must be pairs of a count and a value, but has %1", counted(std::ssize(numbers), "number")));
    }
    std::int64_t left = total;
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
        if (numbers[at] < 0 || numbers[at] > left) {
            runs.items()[at].refuse(numbers[at] < 0 ? "a count cannot be negative"
                                                    : say("the counts add up to more than %1", counted(total, unit)));
        }
        left -= numbers[at];
    }
    if (left != 0) {
        runs.refuse(say("the counts add up to %1, not %2", counted(total - left, unit), total));
    }
    return numbers;
}

Box RegionReader::read(JsonObject& fields, std::span<const std::uint32_t> blocks) {
    constexpr int reach = limits::blockCoordinate;

    const auto origin = fields.take("origin");
    const std::vector<JsonValue> size = fields.require("size").items(3);
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
        box.low[axis] = origin ? origin->items(3)[axis].integer(-reach, reach) : 0;
        box.high[axis] = box.low[axis] + size[axis].integer(0, std::min(reach + 1 - box.low[axis], 2 * reach - 1));
    }
    const JsonValue runs = fields.require("runs");
    const std::vector<std::int64_t> numbers = readRuns(runs, box.volume(), "block");
    std::int64_t start = 0;
    for (std::size_t at = 0; at < numbers.size(); start += numbers[at], at += 2) {
        const std::int64_t value = numbers[at + 1];
        if (value < 0 || value > std::ssize(blocks)) {
            runs.items()[at + 1].refuse(say("there is no key entry %1; the key has %2", value, blocks.size()));
        }
        if (value != 0) {
            fillRun(box, start, numbers[at], blocks[value - 1], runs);
        }
    }
    return box;
}

void RegionReader::fillRun(const Box& region, std::int64_t start, std::int64_t count, std::uint32_t block,
                           const JsonValue& runs) {
    const std::int64_t width = region.size().x;
    const std::int64_t depth = region.size().z;
    // A run is at most five boxes: the rest of a row, of a layer, whole layers, whole rows, and the start of a row.
    while (count > 0) {
        const std::int64_t row = start / width;
        const glm::ivec3 at(start - row * width, row / depth, row % depth);
        glm::ivec3 size(std::min(count, width - at.x), 1, 1);
        if (size.x == width) {
            size.z = static_cast<int>(std::min(count / width, depth - at.z));
            size.y = size.z == depth ? static_cast<int>(count / (width * depth)) : 1;
        }
        const Box box{region.low + at, region.low + at + size};
        const Box chunks = box.coarsened(chunkShift);
        if (chunks.volume() > chunksLeft_) {
            runs.refuse(
                say("the runs fill more than the limit of %1 chunks of 16x16x16 blocks", limits::chunksFromRuns));
        }
        chunks.forEach([&](glm::ivec3 position) {
            const auto [found, isNew] = drafts_.try_emplace(position);
            chunksLeft_ -= isNew ? 1 : 0;
            if (!found->second.add(box.moved(-position * chunkSide).intersected({{}, glm::ivec3(chunkSide)}), block)) {
                runs.refuse("this region overlaps an earlier one");
            }
        });
        start += box.volume();
        count -= box.volume();
    }
}

bool RegionReader::Draft::add(const Box& part, std::uint32_t block) {
    constexpr std::size_t mostPieces = 16;
    if (entries.empty() && pieces.size() < mostPieces) {
        const bool free =
            std::ranges::all_of(pieces, [&](const Piece& piece) { return piece.box.intersected(part).empty(); });
        pieces.push_back({part, block});
        return free;
    }
    paintPieces();
    return paint(part, block);
}

void RegionReader::Draft::paintPieces() {
    entries.resize(chunkVolume);
    for (const Piece& piece : std::exchange(pieces, {})) {
        paint(piece.box, piece.block);
    }
}

bool RegionReader::Draft::paint(const Box& part, std::uint32_t block) {
    Chunk::Entry& entry = recent[block % recent.size()];
    if (entry == 0 || key[entry - 1] != block) {
        key.push_back(block);
        entry = static_cast<Chunk::Entry>(key.size());
    }
    int taken = 0;
    for (int y = part.low.y; y < part.high.y; ++y) {
        for (int z = part.low.z; z < part.high.z; ++z) {
            for (Chunk::Entry& place : std::span(&entries[Chunk::indexOf({part.low.x, y, z})], part.size().x)) {
                taken |= std::exchange(place, entry);
            }
        }
    }
    return taken == 0;
}

ChunkPtr RegionReader::chunkOf(Draft draft) const {
    if (draft.pieces.size() == 1 && draft.pieces[0].box.volume() == chunkVolume) {
        return Chunk::uniform(key_[draft.pieces[0].block]);
    }
    draft.paintPieces();
    std::vector<Block> key;
    key.reserve(draft.key.size());
    for (const std::uint32_t block : draft.key) {
        key.push_back(key_[block]);
    }
    return Chunk::make(key, std::move(draft.entries));
}

Grid RegionReader::finish() {
    static_assert(sizeof(Piece) == 7 * sizeof(int), "Pieces are compared as bytes.");
    std::unordered_map<std::string_view, std::size_t> alike;
    std::vector<Draft*> distinct;
    std::vector<std::pair<glm::ivec3, std::size_t>> places;
    for (auto& [position, draft] : drafts_) {
        const std::string_view bytes(reinterpret_cast<const char*>(draft.pieces.data()),
                                     draft.pieces.size() * sizeof(Piece));
        places.emplace_back(position,
                            bytes.empty() ? distinct.size() : alike.try_emplace(bytes, distinct.size()).first->second);
        if (places.back().second == distinct.size()) {
            distinct.push_back(&draft);
        }
    }
    std::vector<ChunkPtr> made(distinct.size());
    parallelFor(made.size(), [&](std::size_t index) { made[index] = chunkOf(std::move(*distinct[index])); });
    std::vector<PlacedChunk> chunks;
    chunks.reserve(places.size());
    for (const auto& [position, index] : places) {
        chunks.push_back({position, made[index]});
    }
    return Grid().withChunks(std::move(chunks));
}

} // namespace vx
