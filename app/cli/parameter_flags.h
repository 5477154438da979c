#pragma once

#include "app/cli/command.h"
#include "core/model/parameter.h"
#include "core/model/project.h"

namespace vx {

/// Gives the command a flag for each parameter, which stores into `target`. Assets and files stay names for now.
void addFlags(Command& command, const Parameters& parameters, Arguments& target);

/// Turns those names into the project's assets and the files' content.
Result<Arguments> resolveNames(const Parameters& parameters, Arguments arguments, const Project& project,
                               Terminal& terminal);

} // namespace vx
