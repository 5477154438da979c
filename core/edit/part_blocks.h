#pragma once

#include "core/model/project.h"

namespace vx {

/// The style of a block of this definition whose top `lostCells` are cut off. One that lays a profile over another
/// keeps the upper one on top; any other gets `otherwise`.
ShapeStyle styleWhenCutDown(const Project& project, AssetId definition, int lostCells, Layout otherwise);

/// What painting `old` with a block gives: that block, cut to the cells of `old` where it is whole and `old` was cut.
Block paintedOver(const Project& project, const Block& old, Block paint);

} // namespace vx
