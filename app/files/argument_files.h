#pragma once

#include "core/base/progress.h"
#include "core/operations/argument_text.h"

namespace vx {

/// Turns the paths among some arguments into the content of those files. Each warning starts with its file.
Result<Arguments> readArgumentFiles(const Parameters& parameters, Arguments arguments,
                                    std::vector<std::string>& warnings, const Progress& progress = {});

} // namespace vx
