#pragma once

#include "core/base/result.h"

#include <QString>

namespace vx {

/// Writes an image of any kind that Qt reads as a PNG beside it, and returns that path. No file is overwritten: one
/// with the same pixels is reused, and otherwise the copy gets a number. Any thread may call it.
Result<std::string> copyAsPng(const QString& file);

} // namespace vx
