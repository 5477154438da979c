#pragma once

#include "importers/mesh/cell_pieces.h"
#include "importers/mesh/interior.h"
#include "importers/mesh/mesh_colors.h"

namespace vx {

/// A place on a mesh that shows.
struct SurfaceSpot {
    glm::dvec3 at{0};
    MeshFace face;
    glm::dvec3 weights{1, 0, 0};
};

/// What shows of a mesh, with every node in place: its triangles or, where it has none, its points.
struct VisibleSurface {
    /// What a face can enclose.
    enum class Wall : std::uint8_t {
        Opaque,
        Glass,
        /// Its shell has holes to look through, so there is air behind it.
        None,
    };

    /// Refuses a mesh that is empty or past a limit. `cellsAcross` is about how finely it will be sampled, given the
    /// length of its longest side.
    VisibleSurface(const LooseMesh& mesh, const MeshColors& colors, const std::function<double(double)>& cellsAcross,
                   const Progress& progress);

    /// These three go together.
    std::vector<Triangle> triangles;
    std::vector<MeshFace> faces;
    std::vector<Wall> walls;
    std::vector<SurfaceSpot> points;
    /// By axis, the lowest and the highest place that shows.
    std::array<std::array<SurfaceSpot, 2>, 3> ends;
};

inline double areaOf(const Triangle& triangle) {
    return glm::length(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0])) / 2;
}

/// The weights of a triangle's corners that give this point of it.
glm::dvec3 weightsIn(const Triangle& triangle, glm::dvec3 point);

} // namespace vx
