#pragma once

#include "core/base/result.h"
#include "core/edit/edited.h"
#include "core/model/project.h"

namespace vx {

/// Adds the assets of `incoming` to a project. One whose name is taken gets a number, unless the two are equal: then
/// they become one, so adding a library twice changes nothing. Fails when their cells have different resolutions.
Result<Edited> mergeProjects(const Project& project, const Project& incoming);

} // namespace vx
