#include "core/model/raycast.h"

#include "core/model/block_facts.h"

namespace vx {

std::optional<RayHit> raycast(const Project& project, const Grid& grid, const Ray& ray, const RayOptions& options) {
    const int resolution = project.settings.resolution;
    const RayWalk walk(ray.scaled(resolution));
    std::optional<RayHit> hit;

    const auto throughBlock = [&](const Block& block, glm::ivec3 position, RaySpan span) {
        const Shape* shape = occupiedShape(project, block);
        const Box cells = Box::around(position).scaled(resolution);
        const Box allowed = options.clip ? cells.intersected(*options.clip) : cells;
        return !allowed.empty() && walk.walk(span, allowed, 1, [&](glm::ivec3 cell, RaySpan inCell) {
            const CellValue value =
                shape != nullptr ? shape->value(turnedCell(cell - cells.low, -block.turn, resolution)) : ownMaterial;
            if (value != emptyCell) {
                hit = RayHit{inCell.enter, position, cell, walk.faceEntered(inCell.axis), block.definition, value};
            }
            return value != emptyCell;
        });
    };
    const auto throughChunk = [&](glm::ivec3 position, RaySpan span) {
        const Chunk* chunk = grid.chunkAt(position);
        return chunk != nullptr && walk.walk(span, chunk->bounds().moved(position * chunkSide), resolution,
                                             [&](glm::ivec3 at, RaySpan inBlock) {
                                                 const Block* block = chunk->at(at);
                                                 return block != nullptr &&
                                                        (!options.filter || options.filter(*block)) &&
                                                        throughBlock(*block, at, inBlock);
                                             });
    };
    if (!grid.empty()) {
        walk.walk({.exit = options.maxDistance}, grid.bounds().coarsened(chunkShift), chunkSide * resolution,
                  throughChunk);
    }
    return hit;
}

} // namespace vx
