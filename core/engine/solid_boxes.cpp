#include "core/engine/solid_boxes.h"

#include "core/base/parallel.h"
#include "core/model/block_facts.h"

namespace vx {
namespace {

/// Grows each box along x, then z, then y.
std::vector<Box> boxesOfShape(const Shape& shape) {
    const int side = shape.resolution();
    std::vector<std::uint32_t> rows;
    Box{{}, {1, side, side}}.forEach([&](glm::ivec3 at) { rows.push_back(shape.row(at.y, at.z)); });
    std::vector<Box> boxes;
    Box{{}, {1, side, side}}.forEach([&](glm::ivec3 at) {
        while (const std::uint32_t row = rows[at.y * side + at.z]) {
            const int first = std::countr_zero(row);
            const int width = std::countr_one(row >> first);
            const auto run = static_cast<std::uint32_t>(((std::uint64_t{1} << width) - 1) << first);
            const auto holds = [run](std::uint32_t other) { return (other & run) == run; };
            Box box{{first, at.y, at.z}, {first + width, at.y, at.z}};
            const auto rowsAt = [&](int y) { return std::span(rows).subspan(y * side + at.z, box.high.z - at.z); };
            while (box.high.z < side && holds(rows[at.y * side + box.high.z])) {
                ++box.high.z;
            }
            for (; box.high.y < side && std::ranges::all_of(rowsAt(box.high.y), holds); ++box.high.y) {
                std::ranges::for_each(rowsAt(box.high.y), [run](std::uint32_t& other) { other &= ~run; });
            }
            boxes.push_back(box);
        }
    });
    return boxes;
}

/// Joins those that touch with a whole side.
void joinBoxes(std::vector<Box>& boxes) {
    for (const int axis : {0, 2, 1}) {
        const auto section = [u = (axis + 1) % 3, v = (axis + 2) % 3](const Box& box) {
            return std::tuple(box.low[u], box.low[v], box.high[u], box.high[v]);
        };
        std::ranges::sort(boxes, {}, [&](const Box& box) { return std::pair(section(box), box.low[axis]); });
        std::size_t kept = 0;
        for (const Box box : boxes) {
            if (kept > 0 && section(boxes[kept - 1]) == section(box) && boxes[kept - 1].high[axis] == box.low[axis]) {
                boxes[kept - 1].high[axis] = box.high[axis];
            } else {
                boxes[kept++] = box;
            }
        }
        boxes.resize(kept);
    }
}

std::vector<Box> boxesOfChunk(const Project& project, const PlacedChunk& placed) {
    const int side = project.settings.resolution;
    std::vector<std::vector<Box>> byEntry(1);
    for (const Block& block : placed.chunk->key()) {
        const Shape* shape = occupiedShape(project, block);
        std::vector<Box>& own = byEntry.emplace_back();
        if (isSolid(project, block)) {
            own = shape == nullptr ? std::vector{Box{{}, glm::ivec3(side)}} : boxesOfShape(*shape->turned(block.turn));
        }
    }
    std::vector<Box> boxes;
    placed.chunk->bounds().forEach([&](glm::ivec3 at) {
        for (const Box& own : byEntry[placed.chunk->entry(Chunk::indexOf(at))]) {
            boxes.push_back(own.moved((placed.position * chunkSide + at) * side));
        }
    });
    joinBoxes(boxes);
    return boxes;
}

/// Some of the exact boxes, with the one box that stands for them.
struct BoxCluster {
    explicit BoxCluster(const std::vector<Box>& all, const Box& within) {
        for (const Box& box : all) {
            if (const Box part = box.intersected(within); !part.empty()) {
                members.push_back(part);
                bounds = bounds.united(part);
            }
        }
        for (int axis = 0; axis < 3; ++axis) {
            tryCuts(axis);
        }
    }

    void tryCuts(int axis) {
        const int first = bounds.low[axis];
        const int count = bounds.size()[axis];
        std::vector<Box> slices(count + 1);
        std::vector<std::int64_t> areas(count);
        for (Box slice : members) {
            for (const int end = slice.high[axis]; slice.low[axis] < end; ++slice.low[axis]) {
                slice.high[axis] = slice.low[axis] + 1;
                slices[slice.low[axis] - first] = slices[slice.low[axis] - first].united(slice);
                areas[slice.low[axis] - first] += slice.volume();
            }
        }
        std::vector<Box> after = slices;
        for (int at = count - 1; at > 0; --at) {
            after[at] = after[at].united(after[at + 1]);
        }
        Box before;
        for (int at = 1; at < count; ++at) {
            before = before.united(slices[at - 1]);
            const std::int64_t saved = bounds.volume() - before.volume() - after[at].volume();
            // No one cut frees a doorway, so a sudden change of the cross-section counts too.
            if (const std::int64_t worth = saved + std::abs(areas[at] - areas[at - 1]); worth > cutWorth) {
                cutWorth = worth;
                saving = saved;
                halves = {before, after[at]};
            }
        }
    }

    std::vector<Box> members;
    Box bounds;
    std::array<Box, 2> halves;
    std::int64_t cutWorth = -1;
    std::int64_t saving = 0;
};

} // namespace

std::vector<Box> solidBoxes(const Project& project, const Grid& grid, const Progress& progress) {
    const std::vector<PlacedChunk> chunks = grid.chunks();
    std::vector<std::vector<Box>> byChunk(chunks.size());
    parallelFor(
        chunks.size(), [&](std::size_t index) { byChunk[index] = boxesOfChunk(project, chunks[index]); }, progress);
    std::vector<Box> boxes;
    for (const std::vector<Box>& own : byChunk) {
        boxes.insert(boxes.end(), own.begin(), own.end());
    }
    joinBoxes(boxes);
    return boxes;
}

std::optional<std::vector<Box>> fittedBoxes(const std::vector<Box>& exact, int slack) {
    constexpr std::size_t fewBoxes = 16;
    constexpr std::size_t mostBoxes = 32;
    constexpr int longestProp = 160;
    if (exact.size() <= fewBoxes) {
        return exact;
    }
    Box whole;
    std::ranges::for_each(exact, [&](const Box& box) { whole = whole.united(box); });
    const glm::ivec3 size = whole.size();
    if (std::max({size.x, size.y, size.z}) > longestProp) {
        return std::nullopt;
    }
    std::vector<std::uint8_t> near(whole.volume());
    const auto forEachRow = [&](const Box& box, const auto& visit) {
        Box{box.low, {box.low.x + 1, box.high.y, box.high.z}}.moved(-whole.low).forEach([&](glm::ivec3 at) {
            visit(std::span(near).subspan(at.x + size.x * (at.z + size.z * at.y), box.size().x));
        });
    };
    for (const Box& box : exact) {
        forEachRow(box.grown(slack).intersected(whole), [](std::span<std::uint8_t> row) { std::ranges::fill(row, 1); });
    }
    std::vector<Box> fitted;
    for (std::vector open{BoxCluster(exact, whole)}; !open.empty();) {
        const BoxCluster cluster = std::move(open.back());
        open.pop_back();
        bool loose = 16 * cluster.saving > whole.volume();
        forEachRow(cluster.bounds, [&](std::span<std::uint8_t> row) { loose |= std::ranges::count(row, 0) > 0; });
        if (!loose) {
            fitted.push_back(cluster.bounds);
            continue;
        }
        for (const Box& half : cluster.halves) {
            open.emplace_back(cluster.members, half);
        }
        if (fitted.size() + open.size() > mostBoxes) {
            return std::nullopt;
        }
    }
    return fitted;
}

} // namespace vx
