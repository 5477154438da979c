#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

/// One triangle or rectangle of a mesh. Its places count from its first corner toward its second and its last.
struct MeshPolygon {
    MeshPolygon(const Mesh& mesh, const MeshPart& part, std::size_t firstCorner);

    glm::dvec3 positionAt(glm::dvec2 place) const { return origin + sides * place; }
    /// The nearest texel of one of its material's images.
    Color texelAt(const Image& image, glm::dvec2 place) const;
    double area() const { return glm::length(glm::cross(sides[0], sides[1])) / (isTriangle ? 2 : 1); }
    /// Visits places that are spread evenly over it, no more than `spacing` cells apart, with the area of each.
    template <class Visit>
    void forEachPlace(double spacing, const Visit& visit) const {
        const glm::ivec2 count = glm::ceil(glm::dvec2(glm::length(sides[0]), glm::length(sides[1])) / spacing);
        const double share = area() / count.x / count.y;
        Box{{}, {count.x, 1, count.y}}.forEach([&](glm::ivec3 step) {
            // Off the middle, which may lie between two texels.
            const glm::dvec2 place = (glm::dvec2(step.x, step.z) + glm::dvec2(0.4713, 0.5177)) / glm::dvec2(count);
            visit(isTriangle && place.x + place.y > 1 ? 1.0 - place : place, share);
        });
    }

    /// In cells.
    glm::dvec3 origin;
    glm::dmat2x3 sides;
    glm::dvec2 textureOrigin;
    glm::dmat2 textureSides;
    bool isTriangle;
};

/// Copies the parts of one mesh that `wanted` accepts into another.
void copyParts(const Mesh& from, Mesh& to, const std::function<bool(const MeshPart&)>& wanted);

/// Six rectangles for each box of cells.
Mesh meshOfBoxes(std::span<const Box> boxes, int material);

/// Moves the materials and meshes of `other` to the end of those of a scene. Returns the place of its first mesh.
int appendMeshes(SceneMesh& scene, SceneMesh&& other);

void dropUnusedMaterials(SceneMesh& scene);

} // namespace vx
