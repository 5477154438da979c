#include "core/view/detail_node.h"

#include <set>
#include <utility>

namespace vx {
namespace {

/// Past this many quads a batch is closed, which bounds what one edit sends to the driver.
constexpr std::size_t quadsPerBatch = 12000;
constexpr int cellsPerRegionShift = 6;
constexpr int partShift = 2;

} // namespace

DetailNode::DetailNode(glm::ivec3 within, int coarsenessOfCells, int cellShift, bool isPart)
    : coarseness(coarsenessOfCells),
      regionShift(isPart || coarseness == 0 ? partShift : coarseness + cellsPerRegionShift - cellShift),
      shift(isPart ? partShift : std::max(chunkShift, regionShift)),
      cube(Box::around(within >> shift).scaled(1 << shift)) {}

std::int64_t DetailNode::trianglesOf(std::uint8_t sides) const {
    std::int64_t sum = trianglesOfSide.back();
    for (int side = 0; side < 6; ++side) {
        sum += (sides >> side & 1) * trianglesOfSide[side];
    }
    return sum;
}

Box DetailNode::regionAt(int bit) const {
    return Box::around({bit & 3, bit >> 4, bit >> 2 & 3}).scaled(1 << regionShift).moved(cube.low);
}

bool DetailNode::markStale(const Box& changed, int cellShift) {
    const Box reached = changed.grown(1 << std::max(0, coarseness - cellShift));
    if (reached.intersected(cube).empty()) {
        return false;
    }
    reached.intersected(blocks).moved(-cube.low).coarsened(regionShift).forEach([&](glm::ivec3 region) {
        stale |= std::uint64_t{1} << (region.x | region.z << 2 | region.y << 4);
    });
    return true;
}

void DetailNode::finishRegions(int resolution) {
    rebatch(resolution);
    if (stale == 0) {
        meshed = true;
        for (const auto& child : children) {
            child->passable = false;
        }
    }
}

void DetailNode::rebatch(int resolution) {
    const std::vector<BatchPtr> old = std::exchange(batches, {});
    triangles = sharedCalls = callsPerCopy = 0;
    trianglesOfSide = {};
    Batch batch;
    Box cells;
    std::size_t quads = 0;
    std::set<DrawStyle> styles;
    const auto close = [&] {
        const auto same = std::ranges::find(old, batch.regions, &Batch::regions);
        std::ranges::sort(batch.surfaces);
        batch.surfaces.erase(std::unique(batch.surfaces.begin(), batch.surfaces.end()), batch.surfaces.end());
        batch.chunk = cube.low >> chunkShift;
        batch.low = glm::dvec3(origin()) + glm::dvec3(cells.low) / static_cast<double>(resolution);
        batch.high = glm::dvec3(origin()) + glm::dvec3(cells.high - 1) / static_cast<double>(resolution);
        batches.push_back(same != old.end() ? *same : std::make_shared<const Batch>(batch));
        triangles += 2 * static_cast<std::int64_t>(std::exchange(quads, 0));
        for (const DrawStyle& style : std::exchange(styles, {})) {
            ++(style.pass == DrawPass::Transparent ? callsPerCopy : sharedCalls);
        }
        batch = {};
        cells = {};
    };
    for (const auto& [bit, region] : regions) {
        batch.regions.push_back(region);
        batch.surfaces.insert(batch.surfaces.end(), region->surfaces.begin(), region->surfaces.end());
        batch.glows |= region->glows;
        cells = cells.united(region->bounds);
        for (const auto& [style, vertices] : region->quads) {
            quads += vertices.size() / 4;
            styles.insert(style.onAllSides());
            trianglesOfSide[style.sides == allSides ? 6 : std::countr_zero(style.sides)] += std::ssize(vertices) / 2;
        }
        if (quads >= quadsPerBatch) {
            close();
        }
    }
    if (!batch.regions.empty()) {
        close();
    }
}

} // namespace vx
