#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/choices.h"
#include "core/model/scene.h"

namespace vx {

/// How a material's alpha is meant. The order is the order to draw in.
enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

struct LiveBlend;

struct MeshMaterial {
    /// Letters, digits and "_" only, and unique in its mesh.
    std::string name;
    AlphaMode alpha = AlphaMode::Opaque;
    /// Texture coordinates run past 0 to 1, and the images repeat. False for an atlas page.
    bool repeats = false;
    /// Every face lies within one plain colour, so that filtering cannot blur it.
    bool plain = false;
    /// Its faces are seen from behind as well.
    bool twoSided = false;
    /// Not 0 when its faces show the scene's lightmap: a hash of that.
    std::uint64_t lightHash = 0;
    /// Multiplies the emission map.
    double emissionPower = 1;
    double refraction = 1.5;
    /// By MapKind. The colour map is always there and carries every tint; the others are null where neutral.
    /// Materials that share an image share its pointer. Metallic, smoothness and occlusion are grey; emission is a
    /// colour.
    std::array<ImagePtr, mapKindCount> maps;
    /// What a shader needs to blend the layers that are baked into the colour map. Null for most.
    std::shared_ptr<const LiveBlend> blend;

    const ImagePtr& map(MapKind which) const { return maps[static_cast<int>(which)]; }
};

/// The flat normals that meshes use: the six directions, then the four sides of a billboard's planes.
inline constexpr int meshNormalCount = 10;
glm::dvec3 meshNormal(int index);

/// Polygons that share a material and a normal.
struct MeshPart {
    struct Corner {
        /// Places in Mesh::positions and Mesh::texturePoints.
        std::uint32_t position = 0;
        std::uint32_t texturePoint = 0;
    };

    /// Its place in SceneMesh::materials.
    int material = 0;
    /// For meshNormal().
    int normal = 0;
    /// 3 or 4. A quad is a rectangle.
    int cornersPerPolygon = 4;
    /// Counter-clockwise seen from outside.
    std::vector<Corner> corners;
    /// For each corner, its place in the lightmap. Empty without one.
    std::vector<glm::vec2> lightPoints;

    bool isBillboard() const { return normal >= 6; }
    std::size_t triangleCount() const { return corners.size() / cornersPerPolygon * (cornersPerPolygon - 2); }
};

/// The other meshes that an engine wants for one, in the same cells, by their places in SceneMesh::meshes.
struct MeshAides {
    struct Far {
        int mesh = 0;
        /// How many cells each of its own is wide.
        int coarseness = 1;
    };

    /// Its billboards, which it then has no more. -1 for none.
    int plants = -1;
    /// One mesh, or where the engine wants that, one for each box.
    std::vector<int> collision;
    bool collidesByBoxes = false;
    /// Ever coarser.
    std::vector<Far> far;

    template <class Visit>
    void forEach(const Visit& visit) const {
        if (plants >= 0) {
            visit(plants);
        }
        std::ranges::for_each(collision, visit);
        std::ranges::for_each(far, visit, &Far::mesh);
    }
};

/// The surface of one grid.
struct Mesh {
    /// In cells of the grid. Each comes once, unless MeshOptions::weldQuads is off.
    std::vector<glm::ivec3> positions;
    /// From an image's top left.
    std::vector<glm::vec2> texturePoints;
    /// Ordered by material.
    std::vector<MeshPart> parts;
    /// The last positions lie a little off their place, each along one of these normals: see billboard_sides.h.
    std::vector<std::uint8_t> lifts;
    MeshAides aides;

    /// A position with its lift.
    glm::dvec3 point(std::size_t position) const {
        constexpr double lift = 1.0 / 64;
        const std::size_t firstLifted = positions.size() - lifts.size();
        const glm::dvec3 at = positions[position];
        return position < firstLifted ? at : at + lift * meshNormal(lifts[position - firstLifted]);
    }
    std::size_t triangleCount() const;
};

/// One copy of a mesh in the scene.
struct MeshNode {
    /// The instance's name, or else its object's, or the asset's for the scene's own grid. Any text; not unique.
    std::string name;
    /// Its place in SceneMesh::meshes.
    int mesh = 0;
    /// From the mesh's cells to metres. With a negative determinant, writers that apply it must reverse the corners.
    glm::dmat4 transform{1};
    /// As in its Placement; -1 for the scene's own grid.
    int instance = -1;
    /// None for the scene's own grid, and for pieces of it.
    AssetId object = AssetId::None;
    const Instance* part = nullptr;
    /// Of a piece of the scene's own grid, counted in pieces.
    glm::ivec3 chunk{0};
};

/// A scene as mesh formats need it: each object meshed once, and materials shared by all.
struct SceneMesh {
    std::vector<MeshMaterial> materials;
    std::vector<Mesh> meshes;
    /// None for an empty mesh.
    std::vector<MeshNode> nodes;
    /// In metres.
    double blockSize = 1;
    /// From the blocks of the scene to metres.
    glm::dmat4 fromScene{1};
    /// Null for none. It holds occlusion, or with a strength, light: that many times its sRGB colours.
    ImagePtr lightmap;
    double lightStrength = 0;
    /// All of it is there to collide with, not to be seen.
    bool isCollision = false;

    /// Each node counted.
    std::size_t triangleCount() const;
};

/// Meshes on every core, with the same result for any number of them.
/// Fails when the scene is empty, or when a face needs an image that cannot be shown (the error names that file).
Result<SceneMesh> meshForExport(const Project& project, const Scene& scene, const MeshOptions& options,
                                const Progress& progress = {});

} // namespace vx
