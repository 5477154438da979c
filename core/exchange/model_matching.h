#pragma once

#include "core/exchange/model_import.h"

namespace vx {

/// Which model of a file each of these objects came from, now that the file has changed; null where it is gone.
///
/// A model's place in the file says little, and neither does a name that was made from its place, such as "rock 2".
/// So it goes by a name that the artist gave, then by equal cells, then by similar ones, and only then by any name.
std::vector<const Object*> matchModels(const Project& project, std::span<const Object* const> objects,
                                       const ModelFile& file);

} // namespace vx
