#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

struct LightmapMesh {
    Mesh* mesh = nullptr;
    /// How large its cells are, compared with those of the others.
    double scale = 1;
};

/// Each polygon has at least this many pixels of its own around it.
inline constexpr int lightmapMargin = 1;

/// Fails for more than the largest lightmap holds.
Result<> checkLightmapFaces(std::size_t count);

/// Sets MeshPart::lightPoints: a place for each polygon in one square, all at the largest scale that fits.
/// Returns the pixels along its side: about one for each cell, or `largest`, or more if there are too many polygons.
Result<int> layOutLightmap(std::span<const LightmapMesh> meshes, int largest);

} // namespace vx
