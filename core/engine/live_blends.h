#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

/// A layered material seen from above, for a shader: the detail textures of docs/materials.md over a whole level.
struct LiveBlend {
    /// Layer0, Layer1 and Layer2 in red, green and blue.
    ImagePtr layers;
    /// LerpAlphaA and LerpAlphaB in red and green.
    ImagePtr shares;
    /// Square, one under another: the top of each layer, and then the overlay.
    ImagePtr slices;
    /// For each slice.
    std::vector<double> tilings;
    double overlayStrength = 0;
    /// The blocks that the detail textures cover.
    Box area;
    /// The point, in blocks, at the origin of the meshes.
    glm::dvec3 origin{0};
};

/// Gives a material with a LiveBlend to the faces of the scene's own grid that look up and show just what it gives.
/// Walls, caves and tinted ground keep only their baked colours.
void addLiveBlends(const Project& project, const Scene& scene, SceneMesh& meshes);

} // namespace vx
