#pragma once

#include <optional>
#include <string>

// The text of single values, as Field::json holds it.

namespace vx {

/// With its quotes. Bytes that are not UTF-8 are read as Latin-1.
std::string jsonString(std::string_view text);

/// The text on one line, digit for digit, if it is one JSON value that nests no deeper than this.
std::optional<std::string> asJsonValue(std::string_view text, int deepest);

} // namespace vx
