#pragma once

#include "app/cli/command.h"
#include "core/model/parameter.h"

namespace vx {

/// Gives the command a flag for each parameter, which stores into `target`. Assets and files stay names for now.
void addFlags(Command& command, const Parameters& parameters, Arguments& target);

} // namespace vx
