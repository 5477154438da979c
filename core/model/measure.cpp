#include "core/model/measure.h"

#include "core/model/block_facts.h"
#include "core/model/bounds.h"

namespace vx {
namespace {

Box blockCellBounds(const Project& project, const Block& block) {
    const int resolution = project.settings.resolution;
    const Shape* shape = occupiedShape(project, block);
    if (shape == nullptr || shape->empty()) {
        return {glm::ivec3(0), glm::ivec3(shape == nullptr ? resolution : 0)};
    }
    return Box::between(turnedCell(shape->bounds().low, block.turn, resolution),
                        turnedCell(shape->bounds().high - 1, block.turn, resolution));
}

std::vector<std::int64_t> cellsPerModel(const Project& project, const Scene& scene) {
    std::vector<std::int64_t> perModel;
    perModel.reserve(scene.models.size());
    for (const SceneModel& model : scene.models) {
        perModel.push_back(countFilledCells(project, model.grid));
    }
    return perModel;
}

} // namespace

std::int64_t countFilledCells(const Project& project, const Grid& grid) {
    const int whole = 1 << 3 * project.settings.cellShift();
    std::int64_t cells = 0;
    for (const auto& [position, chunk] : grid.chunks()) {
        for (std::size_t entry = 0; entry < chunk->key().size(); ++entry) {
            const Shape* shape = occupiedShape(project, chunk->key()[entry]);
            cells += std::int64_t{chunk->counts()[entry]} * (shape != nullptr ? shape->filledCount() : whole);
        }
    }
    return cells;
}

std::int64_t countFilledCells(const Project& project, const Scene& scene) {
    const std::vector<std::int64_t> perModel = cellsPerModel(project, scene);
    std::int64_t cells = countFilledCells(project, scene.grid);
    for (const Placement& placement : scene.placements) {
        cells += perModel[placement.model];
    }
    return cells;
}

double estimateBakedCells(const Project& project, const Scene& scene) {
    const std::vector<std::int64_t> perModel = cellsPerModel(project, scene);
    auto cells = static_cast<double>(countFilledCells(project, scene.grid));
    for (const Placement& placement : scene.placements) {
        cells += static_cast<double>(perModel[placement.model]) * std::abs(glm::determinant(placement.transform));
    }
    const glm::dvec3 size = cellBounds(project, scene).size();
    return std::min(cells, size.x * size.y * size.z);
}

Box cellBounds(const Project& project, const Grid& grid) {
    const int resolution = project.settings.resolution;
    Box all;
    std::vector<Box> perEntry;
    for (const PlacedChunk& placed : grid.chunks()) {
        const Box blocks = placed.chunk->bounds().moved(placed.position * chunkSide);
        if (all.united(blocks.scaled(resolution)) == all) {
            continue;
        }
        perEntry.assign(1, Box{});
        for (const Block& block : placed.chunk->key()) {
            perEntry.push_back(blockCellBounds(project, block));
        }
        if (placed.chunk->isUniform() && !perEntry[1].empty()) {
            all = all.united(
                {blocks.low * resolution + perEntry[1].low, (blocks.high - 1) * resolution + perEntry[1].high});
            continue;
        }
        blocks.forEach([&](glm::ivec3 at) {
            all = all.united(perEntry[placed.chunk->entry(Chunk::indexOf(at))].moved(at * resolution));
        });
    }
    return all;
}

Box cellBounds(const Project& project, const Scene& scene) {
    std::vector<Box> perModel;
    perModel.reserve(scene.models.size());
    for (const SceneModel& model : scene.models) {
        perModel.push_back(cellBounds(project, model.grid));
    }
    Box all = cellBounds(project, scene.grid);
    for (const Placement& placement : scene.placements) {
        all = all.united(transformedCells(perModel[placement.model], placement.transform, project.settings.resolution));
    }
    return all;
}

Box transformedCells(const Box& cells, const glm::dmat4& transform, int resolution) {
    if (cells.empty()) {
        return {};
    }
    glm::dmat4 inCells = transform;
    inCells[3] *= static_cast<double>(resolution);
    const auto [low, high] = Bounds{cells.low, cells.high}.transformed(inCells);
    constexpr double slack = 1e-6;
    constexpr double reach = 1 << 29; // Keeps sizes within an int, however far an instance is thrown.
    return {glm::clamp(glm::floor(low + slack), -reach, reach), glm::clamp(glm::ceil(high - slack), -reach, reach)};
}

} // namespace vx
