#pragma once

#include <cstdint>

namespace vx {

/// Identifies an asset or an instance within one open project, whatever its kind or name. Never written to a file.
enum class AssetId : std::uint32_t { None = 0 };

} // namespace vx
