#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace vx {

/// A user's value may nest this deep. With the levels of a file around it, that stays within limits::jsonDepth.
inline constexpr int deepestProperty = 64;

/// Mends what no edit should have made and no file can hold: a reference to nothing, a value that is not JSON, a
/// number out of its range. Returns a line for each such fault. A sound project stays as it is.
/// What checkTrees() finds gets a line too, but stays.
std::vector<std::string> repair(Project& project);

/// checkTrees(), if an edit has touched any tree.
Result<> checkChangedTrees(const Project& before, const Project& after);

/// Fails with the first fault that repair() would mend.
Result<> validate(const Project& project);

} // namespace vx
