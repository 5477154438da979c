#pragma once

#include "core/model/palette.h"

namespace vx {

// Between a finish and the dictionary of a MagicaVoxel material. Keys that its type does not use count for nothing.

Finish finishOfVoxMaterial(const VoxPairs& material);

/// `read` with just those values changed that no longer give the finish.
VoxPairs voxMaterialOf(const Finish& finish, const VoxPairs& read);

} // namespace vx
