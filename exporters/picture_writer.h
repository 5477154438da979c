#pragma once

#include "export.h"

namespace vx {

Result<> writePngFile(Output& output, const std::string& name, const Image& image);

/// The framed three-quarter view.
Result<> exportThumbnail(const ExportJob& job);

} // namespace vx
