#include "core/physics/collision.h"

#include "core/model/measure.h"

namespace vx {
namespace {

/// In cells. A box that rests on a face stays outside it, whatever rounding did to its position.
constexpr double contactSlack = 1e-6;

} // namespace

SolidCells::SolidCells(Project project, Scene scene) : project_(std::move(project)), scene_(std::move(scene)) {
    const int resolution = project_.settings.resolution;
    extent_ = scene_->grid.bounds().scaled(resolution);
    for (const Placement& placement : scene_->placements) {
        const Grid& grid = scene_->models[placement.model].grid;
        glm::dmat4 inverse = glm::inverse(placement.transform);
        inverse[3] = glm::dvec4(glm::dvec3(inverse[3]) * static_cast<double>(resolution), 1);
        placed_.push_back(
            {&grid, inverse, transformedCells(grid.bounds().scaled(resolution), placement.transform, resolution)});
        extent_ = extent_.united(placed_.back().cells);
    }
}

Box SolidCells::cellsUnder(const Bounds& box) const {
    constexpr double reach = 1 << 30;
    const double resolution = project_.settings.resolution;
    return {glm::clamp(glm::floor(box.low * resolution + contactSlack), -reach, reach),
            glm::clamp(glm::ceil(box.high * resolution - contactSlack), -reach, reach)};
}

bool SolidCells::anyIn(const Grid& grid, const Box& cells) const {
    const int resolution = project_.settings.resolution;
    bool found = false;
    cells.coarsened(project_.settings.cellShift()).forEach([&](glm::ivec3 at) {
        const Block* block = found ? nullptr : grid.blockAt(at);
        if (block == nullptr || !isSolid(project_, *block)) {
            return;
        }
        const Shape* shape = occupiedShape(project_, *block);
        if (shape == nullptr) {
            found = true;
            return;
        }
        const Box inside = cells.moved(-at * resolution).intersected({glm::ivec3(0), glm::ivec3(resolution)});
        const Box own = Box::between(turnedCell(inside.low, -block->turn, resolution),
                                     turnedCell(inside.high - 1, -block->turn, resolution));
        const std::uint64_t columns = ((std::uint64_t{1} << own.size().x) - 1) << own.low.x;
        for (int y = own.low.y; y < own.high.y && !found; ++y) {
            for (int z = own.low.z; z < own.high.z && !found; ++z) {
                found = (shape->row(y, z) & columns) != 0;
            }
        }
    });
    return found;
}

bool SolidCells::anyIn(const Box& cells) const {
    bool found = anyIn(scene_->grid, cells.intersected(extent_));
    for (const PlacedSolid& placed : placed_) {
        cells.intersected(placed.cells).forEach([&](glm::ivec3 cell) {
            found = found || anyIn(*placed.grid,
                                   Box::around(glm::floor(placed.inverse * glm::dvec4(glm::dvec3(cell) + 0.5, 1))));
        });
    }
    return found;
}

double SolidCells::sweep(const Bounds& box, int axis, double distance) const {
    const double resolution = project_.settings.resolution;
    glm::dvec3 move(0);
    move[axis] = distance;
    const Box from = cellsUnder(box);
    const Box to = cellsUnder(box.moved(move));
    const bool forward = distance > 0;
    const int first = std::max(forward ? from.high[axis] : to.low[axis], extent_.low[axis]);
    const int end = std::min(forward ? to.high[axis] : from.low[axis], extent_.high[axis]);
    Box layer = from;
    for (int step = 0; step < end - first; ++step) {
        layer.low[axis] = forward ? first + step : end - 1 - step;
        layer.high[axis] = layer.low[axis] + 1;
        if (anyIn(layer)) {
            return forward ? layer.low[axis] / resolution - box.high[axis]
                           : layer.high[axis] / resolution - box.low[axis];
        }
    }
    return distance;
}

} // namespace vx
