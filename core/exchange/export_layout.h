#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

/// The scene's visible surface, with the layout's pivot, up axis, chunks and groups.
///
/// Chunks are named NAME_X_Y_Z, counted in chunks; instances stay whole. Together the chunks have just the faces of
/// the whole, unless the mesh is watertight: then each is closed by itself. Groups end in _opaque, _cutout and
/// _transparent.
Result<SceneMesh> meshWithLayout(const Project& project, const Scene& scene, const MeshOptions& options,
                                 const MeshLayout& layout, const Progress& progress = {});

enum class PhysicsMesh : std::uint8_t {
    /// The solid cells, whatever they look like.
    Collision,
    /// A cube for each block that is not solid. Cubes that touch are joined.
    PickBoxes,
};

/// The solid cells, plain white.
Grid solidPartOf(const Project& project, const Grid& grid);

/// A plain white mesh in the same place and chunks as meshWithLayout() gives. It has no nodes if there is nothing.
Result<SceneMesh> physicsMesh(const Project& project, const Scene& scene, PhysicsMesh kind, const MeshOptions& options,
                              const MeshLayout& layout, const Progress& progress = {});

} // namespace vx
