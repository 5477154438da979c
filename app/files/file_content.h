#pragma once

#include "files/platform/platform.h"

namespace vx {

/// From where the file stands, up to `size` bytes.
platform::Outcome<std::string> readAll(const platform::File& file, std::size_t size);
platform::Outcome<> writeAll(const platform::File& file, std::string_view bytes);

/// The system's words for a failure, in lower case.
std::string causeOf(std::error_code problem);

} // namespace vx
