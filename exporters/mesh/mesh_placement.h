#pragma once

#include "exporters/common/export.h"

namespace vx {

/// A node as engines want it: its mesh in metres around its own pivot, and a transform that is rigid where it can be.
struct PlacedMesh {
    std::string name;
    /// Its place in SceneMesh::meshes, or -1 for a marker.
    int mesh = -1;
    /// From the mesh's metres to the file's.
    glm::dmat4 transform{1};
};

struct MeshPlacement {
    MeshPlacement(const ExportJob& job, const SceneMesh& scene);

    /// From the scene's blocks to the file's metres, without the change of unit.
    glm::dmat4 turnAndShift{1};
    double blockSize;

    glm::vec3 inMetres(int mesh, glm::dvec3 position) const { return (position - pivots[mesh]) * cellSize; }

    double cellSize;
    /// Of each mesh, in cells.
    std::vector<glm::dvec3> pivots;
    /// Visible markers come last.
    std::vector<PlacedMesh> nodes;
};

/// A part as vertices and triangles. Triangles share their vertices; a quad has its own four.
class PartVertices {
public:
    explicit PartVertices(const MeshPart& source);

    std::size_t size() const { return part->cornersPerPolygon == 4 ? part->corners.size() : cornerOfVertex_.size(); }
    /// A vertex's place in the part's corners.
    std::size_t corner(std::size_t vertex) const {
        return part->cornersPerPolygon == 4 ? vertex : cornerOfVertex_[vertex];
    }
    glm::uvec3 triangle(std::size_t index) const;

    const MeshPart* part;

private:
    std::vector<std::uint32_t> cornerOfVertex_;
    std::vector<std::uint32_t> vertexOfCorner_;
};

} // namespace vx
