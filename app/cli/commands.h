#pragma once

#include "app/cli/command.h"

// One file each. main.cpp lists them.

namespace vx {

Command convertCommand();
Command exportCommand();
Command infoCommand();
Command packCommand();
Command reimportCommand();
Command renderCommand();
Command runCommand();
Command scriptReferenceCommand();
/// It must be the last of `commands`.
Command flagReferenceCommand(const std::vector<Command>& commands);

} // namespace vx
