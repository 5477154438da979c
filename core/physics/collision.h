#pragma once

#include "core/model/block_facts.h"
#include "core/model/bounds.h"
#include "core/model/scene.h"

namespace vx {

/// The solid cells of a scene. An instance fills the cells that baking it would. It keeps its project alive.
class SolidCells {
public:
    SolidCells(Project project, Scene scene);

    const Project& project() const { return project_; }
    bool anyIn(const Box& cells) const;
    /// Touching is not overlapping.
    bool overlaps(const Bounds& box) const { return anyIn(cellsUnder(box)); }
    /// How much of `distance` along an axis the box can move before it touches a solid cell. Cells that it overlaps
    /// already do not stop it, so that it can leave them.
    double sweep(const Bounds& box, int axis, double distance) const;

private:
    struct PlacedSolid {
        const Grid* grid = nullptr;
        /// From the scene's cells to the object's.
        glm::dmat4 inverse{1};
        Box cells;
    };

    Box cellsUnder(const Bounds& box) const;
    bool anyIn(const Grid& grid, const Box& cells) const;

    Project project_;
    Shared<Scene> scene_;
    std::vector<PlacedSolid> placed_;
    /// Around everything, so that a long sweep through the open takes no time.
    Box extent_;
};

} // namespace vx
