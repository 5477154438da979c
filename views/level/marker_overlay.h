#pragma once

#include "core/model/project.h"
#include "core/view/overlay.h"

namespace vx {

/// Each visible marker with its icon, its name, its volume, path, lamp or camera, and arrows along its links. An icon
/// stands along the marker's -z, the way that it faces.
Overlay markerOverlay(const Project& project, AssetId holder, bool withWalker);

} // namespace vx
