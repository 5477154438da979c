#pragma once

#include "app/cli/project_edit.h"
#include "core/operations/operation.h"

namespace vx {

Command operationCommand(const Operation& operation);

/// Reads what the arguments name, and runs the operation on the project.
Result<Edited> runOperation(const Operation& operation, const Arguments& given, const Project& project,
                            const std::string& file, Terminal& terminal);

} // namespace vx
