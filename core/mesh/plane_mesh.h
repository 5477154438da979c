#pragma once

#include "core/mesh/chart.h"
#include "core/mesh/face_tiles.h"

namespace vx {

/// The polygons of one plane, before their charts have a place in the atlas.
struct PlaneMesh {
    struct LocalChart {
        /// Its place in `texels`.
        std::size_t firstTexel = 0;
        /// An axis along which nothing changes has one texel.
        glm::ivec2 size{1};
        /// The cell at its first texel.
        glm::ivec2 origin{0};
        std::uint64_t hash = 0;
        int group = 0;
    };
    struct Polygon {
        int group = 0;
        /// Its place in `charts`, or -1 when the group's image repeats.
        int chart = -1;
    };

    /// 4 for rectangles and 3 for triangles.
    int cornersPerPolygon = 4;
    std::vector<Polygon> polygons;
    /// Counter-clockwise in (u, v).
    std::vector<glm::ivec2> corners;
    std::vector<LocalChart> charts;
    std::vector<Texel> texels;
};

/// Covers each group of a plane with the fewest rectangles.
PlaneMesh rectanglesOf(const Project& project, const GridFaces& faces, const FacePlane& plane);

/// The corners of each group of a plane.
std::vector<glm::ivec2> cornersOf(const FacePlane& plane, int resolution);
/// Triangulates each group of a plane. `points` are the corners of all planes that lie in this one, in SweepOrder.
PlaneMesh trianglesOf(const Project& project, const GridFaces& faces, const FacePlane& plane,
                      std::span<const glm::ivec2> points);

} // namespace vx
