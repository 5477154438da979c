#pragma once

#include "core/model/scene.h"

namespace vx {

/// A billboard counts as a full block.
std::int64_t countFilledCells(const Project& project, const Grid& grid);
/// Each placement counts in full, whatever its scale and whatever it overlaps.
std::int64_t countFilledCells(const Project& project, const Scene& scene);

/// About how many cells baking would give: each placement counts at its scale, and all fit within their bounds.
double estimateBakedCells(const Project& project, const Scene& scene);

/// Around the filled cells, in cells.
Box cellBounds(const Project& project, const Grid& grid);
/// Around the filled cells, in cells. For an instance at an odd angle, around its turned box.
Box cellBounds(const Project& project, const Scene& scene);

/// Around a box of cells after a transform that counts in blocks.
Box transformedCells(const Box& cells, const glm::dmat4& transform, int resolution);

} // namespace vx
