#pragma once

#include "core/model/parameter.h"

namespace vx {

/// The writers of .qb files disagree about z.
inline constexpr Parameter mirrorOption{
    .id = "mirror", .help = "Flip z in a .qb or .vox file that comes in mirrored.", .flagOnly = true};

} // namespace vx
