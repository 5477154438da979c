#pragma once

#include "app/library/world_state.h"
#include "core/mesh/view_mesh.h"

namespace voxchisel {

Image publicImage(const vx::Image& image);

/// Sorts the quads of meshes into surfaces by their images and their render mode.
class SurfaceList {
public:
    using Textures = std::map<vx::Texture, std::shared_ptr<const Image>>;

    /// Without `withMaps`, only the colour map tells surfaces apart.
    SurfaceList(const vx::Project& project, Textures& textures, bool withMaps)
        : project_(project), textures_(textures), withMaps_(withMaps) {}

    /// The mesh starts at the block `corner` of a grid with these weights. `transform` leads from there.
    void add(const vx::ViewMesh& mesh, glm::ivec3 corner, const vx::LayerWeights& weights, const glm::dmat4& transform);

    std::vector<World::MappedSurface> surfaces;

private:
    World::MappedSurface& surfaceFor(const vx::FaceLook& look);
    void addLayered(std::span<const vx::ViewQuad* const> quads, const vx::ViewMesh& mesh, glm::ivec3 corner,
                    const vx::LayerWeights& weights);
    void addQuad(Surface& surface, const vx::ViewQuad& quad, vx::Color tint,
                 const std::function<glm::dvec2(glm::dvec3)>& pointOf) const;
    void addBillboard(const vx::ViewBillboard& plant, const vx::FaceLook& look);
    void addVertex(Surface& surface, vx::Color tint, glm::dvec3 at, glm::dvec3 normal, glm::vec2 point,
                   std::uint8_t occlusion) const;

    const vx::Project& project_;
    Textures& textures_;
    bool withMaps_;
    glm::dmat4 transform_{1};
    glm::dmat3 normalTurn_{1};
    std::map<std::tuple<std::array<vx::Texture, vx::mapKindCount>, Render, std::array<int, 3>>, std::size_t> places_;
};

} // namespace voxchisel
