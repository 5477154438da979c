#pragma once

#include "core/model/instance_tree.h"
#include "core/placement/gizmo.h"
#include "core/placement/instances.h"
#include "core/view/overlay.h"

namespace vx {

/// A box around each, turned with it.
Overlay outlineOverlay(const Project& project, const InstanceTree& tree, std::span<const int> places, Color color);

/// A dot at each joint, and a line to its parent's.
Overlay skeletonOverlay(const InstanceTree& tree, double size);
Overlay gizmoOverlay(const Gizmo& gizmo, std::optional<GizmoHandle> lit);

} // namespace vx
