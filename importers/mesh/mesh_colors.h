#pragma once

#include "importers/common/import.h"
#include "importers/mesh/loose_mesh.h"

namespace vx {

/// A triangle or a point of a mesh, by its vertices.
struct MeshFace {
    const LooseMesh::Part* part = nullptr;
    glm::uvec3 corners{0};
    std::uint32_t node = 0;
};

/// Says what colour a mesh has at a place. The mesh must outlive it.
class MeshColors {
public:
    /// Reads the pictures that the mesh's parts use. One that cannot be read gives a warning.
    MeshColors(const LooseMesh& mesh, const ImportSource& source, std::vector<std::string>& warnings);

    /// Its alpha is the opacity, and 0 where nothing shows.
    Color at(const MeshFace& face, glm::dvec3 weights) const;
    /// False when no place of the part can be clear.
    bool mayHaveHoles(const LooseMesh::Part& part) const;

private:
    struct Decoded {
        bool tried = false;
        Image image;
        bool hasAlpha = false;
    };

    const Decoded* pictureOf(const LooseMesh::Map& map) const;
    double opacityFactor(const LooseMesh::Material& material, glm::dvec2 point) const;

    const LooseMesh& mesh_;
    std::vector<Decoded> pictures_;
};

} // namespace vx
