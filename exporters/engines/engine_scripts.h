#pragma once

#include "core/base/embedded_text.h"
#include "exporters/common/export.h"

namespace vx {

inline constexpr std::string_view godotLevelScript = "voxchisel_level.gd";
inline constexpr std::string_view godotGridMapScript = "voxchisel_gridmap.gd";

/// The files of resources/engines that an export needs beside it. All exports in a folder share them.
std::vector<std::string_view> scriptsFor(const ExportFormat& format, const ExportOptions& options);

std::span<const EmbeddedText> engineScripts();

} // namespace vx
