#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

/// From this coarseness on, in blocks, the colours of the plants are mixed into the ground, and they need not be drawn.
inline constexpr int plantsVanishAt = 2;

/// Gives the mesh of each node up to three coarser ones, all in one material but for what is see-through.
/// `chunkSize` is the one that the scene's own grid was cut by, or 0.
///
/// No crack opens between chunks of different coarseness: a wide cell is filled when any of its cells is, and each far
/// mesh is closed.
Result<> addFarMeshes(const Project& project, const Scene& scene, int chunkSize, SceneMesh& meshes,
                      const Progress& progress);

} // namespace vx
