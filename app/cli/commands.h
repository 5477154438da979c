#pragma once

#include "cli/command.h"

// One file each. main.cpp lists them.

namespace vx {

Command convertCommand();
Command exportCommand();
Command infoCommand();
Command packCommand();

} // namespace vx
