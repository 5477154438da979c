#pragma once

#include "core/base/result.h"

namespace vx {

/// A whole number from `low` to `high`.
Result<int> parseInteger(std::string_view text, int low, int high);
Result<double> parseNumberWithin(std::string_view text, double low, double high);
/// The place of the text among "one|two|three", in any case.
Result<int> parseChoice(std::string_view text, const std::string& words);

} // namespace vx
