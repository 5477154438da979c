#pragma once

#include "core/mesh/export_mesh.h"
#include "core/view/overlay.h"

namespace vx {

/// The triangles that an export of a scene would write.
struct ExportEdges {
    static constexpr std::size_t mostDrawn = 400000;

    std::size_t triangleCount = 0;
    /// Empty when there are more triangles than `mostDrawn`.
    Overlay overlay;
};

Result<ExportEdges> exportEdges(const Project& project, AssetId asset, const MeshOptions& options,
                                const Progress& progress);

} // namespace vx
