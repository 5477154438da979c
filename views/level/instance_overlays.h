#pragma once

#include "core/placement/gizmo.h"
#include "core/placement/instances.h"
#include "core/view/overlay.h"

namespace vx {

/// A flag and a name for each visible marker. The flag points along the marker's -z, the way that it faces.
Overlay markerOverlay(const Project& project, AssetId level, bool withWalker);
/// A box around each, turned with it.
Overlay outlineOverlay(const Project& project, std::span<const Instance* const> instances, Color color);
Overlay gizmoOverlay(const Gizmo& gizmo, std::optional<GizmoHandle> lit);

} // namespace vx
