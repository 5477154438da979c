#pragma once

#include "core/json/json_value.h"

namespace vx {

/// The bytes of a "data:" link. Nullopt for a link of any other kind.
std::optional<std::string> embeddedData(const JsonValue& link);

} // namespace vx
