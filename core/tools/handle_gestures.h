#pragma once

#include "core/tools/gesture.h"

namespace vx {

/// The half-width of a split handle, in blocks.
inline constexpr double splitHandleRadius = 0.03;

/// The centres, in blocks, of the handles that drag the split of a single block with the layout Slabs. Else none.
std::vector<glm::dvec3> splitHandles(const Canvas& canvas);
/// The one that a ray meets before any cell.
std::optional<glm::dvec3> splitHandleUnder(const ToolContext& context, const Ray& ray);
/// Null unless the press is on a split handle.
std::unique_ptr<Gesture> startSplitDrag(const ToolContext& context, const Pointer& pointer);

/// Puts an object's pivot on the cell corner nearest to the pointer. Null for any other asset.
std::unique_ptr<Gesture> startPivotDrag(ToolContext context);

} // namespace vx
