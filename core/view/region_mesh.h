#pragma once

#include "core/mesh/view_mesh.h"
#include "core/view/lens.h"
#include "core/view/surface_ids.h"

namespace vx {

/// One corner of a quad, as resources/shaders/surface.vert reads it.
struct DrawVertex {
    /// In cells from the low corner of its chunk.
    glm::i16vec3 position{0};
    /// Three bits each for the directions of the normal, the image's right and its down; then a bit each that is set
    /// when this corner is the quad's rightmost, and its lowest; then five for the index of refraction, in twentieths
    /// above 1.
    std::uint16_t frame = 0;
    /// imagePoint(), in cells.
    glm::i16vec2 imagePoint{0};
    Color tint;
    /// The fourth root of the glow's strength (128 for 1), metallic, smoothness and corner occlusion.
    glm::u8vec4 finish{0};
    /// From SurfaceIds, in 24 bits. Then four each for how many repeats of its image the quad touches, across and down.
    std::uint32_t surface = 0;

    bool operator==(const DrawVertex&) const = default;
};

/// In the order of drawing.
enum class DrawPass : std::uint8_t { Opaque, Cutout, Transparent };

/// Quads of one style are drawn in one call. Software OpenGL runs both sides of every branch, so each style has a
/// shader that reads just the maps that it has.
struct DrawStyle {
    enum Maps : std::uint8_t { Textured = 1, Relief = 2, Parallax = 4, Surface = 8, Emission = 16 };

    DrawPass pass = DrawPass::Opaque;
    int maps = 0;
    /// A layered material, whose layers then decide the maps.
    AssetId layered = AssetId::None;
    /// A bit for the direction that its quads look in, by indexOf(). Plants and glass are not sorted so, and have all.
    std::uint8_t sides = allSides;

    DrawStyle onAllSides() const { return {pass, maps, layered}; }
    static int mapsOf(const ProfileFace& face);
    auto operator<=>(const DrawStyle&) const = default;
};

/// A few blocks, ready to draw.
struct RegionMesh {
    /// Four vertices a quad, counter-clockwise. The first and the third end its diagonal.
    std::map<DrawStyle, std::vector<DrawVertex>> quads;
    /// In cells from the low corner of its chunk.
    Box bounds;
    /// Each once.
    std::vector<std::uint32_t> surfaces;
    bool glows = false;
};

using RegionMeshPtr = std::shared_ptr<const RegionMesh>;

/// `offset` is the meshed box's place in its chunk, in blocks. Null for an empty mesh.
RegionMeshPtr packRegion(const ViewMesh& mesh, glm::ivec3 offset, int resolution, const SurfaceIds& ids);

} // namespace vx
