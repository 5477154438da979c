#pragma once

#include "cli/command.h"

// The commands that build levels. main.cpp lists them.

namespace vx {

Command terrainCommand();
Command scatterCommand();
Command importCommand();
Command reimportCommand();

} // namespace vx
