#pragma once

#include "app/files/platform/platform.h"
#include "core/base/result.h"

namespace vx {

/// From where the file stands, up to `size` bytes.
platform::Outcome<std::string> readAll(const platform::File& file, std::size_t size);
platform::Outcome<> writeAll(const platform::File& file, std::string_view bytes);

/// Hands a plain file of any size to `take`, and stops at the first error of either.
Result<> readInPieces(const std::filesystem::path& path, const std::function<Result<>(std::string_view)>& take);

/// The system's words for a failure, in lower case.
std::string causeOf(std::error_code problem);

} // namespace vx
