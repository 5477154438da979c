#pragma once

#include "core/model/parameter.h"

namespace vx {

/// docs/script-reference.md
std::string scriptReference();
/// For the Lua language server.
std::string scriptTypeStubs();
/// A Markdown table.
std::string describeParameters(const Parameters& parameters);

} // namespace vx
