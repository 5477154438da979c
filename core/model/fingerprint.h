#pragma once

#include "core/model/project.h"

namespace vx {

/// A hash of where a grid's cells are and what colours they have. Ids, names and the order of palettes play no part.
/// Project files store it, so the way that it is made must stay as it is.
std::string fingerprintOf(const Project& project, const Grid& grid);

} // namespace vx
