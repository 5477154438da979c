#pragma once

#include "exporters/common/export.h"

namespace vx {

/// Writes the file `job.name`, and what belongs beside it.
using MeshWriter = std::function<Result<>(const ExportJob& job, const SceneMesh& mesh)>;

enum class MeshTarget : std::uint8_t {
    /// Vertices are shared, and every material has one side.
    Plain,
    /// Each quad has four vertices of its own, and a material may have two sides.
    Gltf,
    /// The same, for one mesh with bones.
    GltfSkin,
    /// Watertight. The writer leaves the billboards out.
    Solid,
};

/// Godot 3 keeps one file for each name of a material in a folder, and never renews it. So the name tells the asset,
/// and unless the export is for another engine, changes with the material.
std::string materialNameInFile(const ExportJob& job, const MeshMaterial& material);

/// Meshes the job's asset and hands it to `write`, and then likewise the collision and pick meshes that are asked for.
/// `instead` replaces the asset's scene.
Result<> exportMeshes(const ExportJob& job, const MeshWriter& write, MeshTarget target = MeshTarget::Plain,
                      const Scene* instead = nullptr);

} // namespace vx
