#pragma once

#include "core/base/progress.h"
#include "core/model/project.h"

namespace vx {

/// Few boxes that cover each solid cell of a grid once, and no other cell.
std::vector<Box> solidBoxes(const Project& project, const Grid& grid, const Progress& progress = {});

/// Fewer still, for a prop's collision: they cover all of `exact`, and reach no further than `slack` cells from it.
/// Nullopt where that takes many, as for a house.
std::optional<std::vector<Box>> fittedBoxes(const std::vector<Box>& exact, int slack);

} // namespace vx
