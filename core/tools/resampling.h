#pragma once

#include "core/tools/voxel_set.h"

#include <functional>

namespace vx {

/// What lies at each position: 0 for nothing.
using UnitSource = std::function<std::uint32_t(glm::ivec3)>;

/// Calls `emit` for each position that the part `box` of a source covers after a transform. A position takes what lies
/// at its centre, and what is too thin to be met that way is carried over besides, with `isThin` set.
void resampleUnits(const UnitSource& source, const Box& box, const glm::dmat4& transform,
                   const std::function<void(glm::ivec3 at, std::uint32_t value, bool isThin)>& emit);
VoxelSet transformedSet(const VoxelSet& units, const glm::dmat4& transform);
/// Around a box after a transform.
Box transformedBox(const Box& box, const glm::dmat4& transform);
/// A turn or a scale that leaves `centre` where it is.
glm::dmat4 aboutPoint(const glm::dmat4& linear, glm::dvec3 centre);

} // namespace vx
