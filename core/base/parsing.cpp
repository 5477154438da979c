#include "core/base/parsing.h"

#include "core/base/text.h"
#include "core/base/text_file.h"

#include <algorithm>
#include <cmath>

namespace vx {

Result<int> parseInteger(std::string_view text, int low, int high) {
    const auto number = parseNumber(text);
    if (!number || *number < low || *number > high || *number != std::trunc(*number)) {
        return fail("expected a whole number from " + std::to_string(low) + " to " + std::to_string(high) + ", not " +
                    inQuotes(text));
    }
    return static_cast<int>(*number);
}

Result<double> parseNumberWithin(std::string_view text, double low, double high) {
    const auto number = parseNumber(text);
    if (!number || *number < low || *number > high) {
        return fail("expected a number from " + numberText(low) + " to " + numberText(high) + ", not " +
                    inQuotes(text));
    }
    return *number;
}

Result<int> parseChoice(std::string_view text, const std::string& words) {
    const std::string lower = lowerCase(words);
    const std::vector<std::string_view> all = wordsOf(lower, "|");
    const auto found = std::ranges::find(all, lowerCase(text));
    if (found == all.end()) {
        return fail("expected one of " + words + ", not " + inQuotes(text));
    }
    return static_cast<int>(found - all.begin());
}

} // namespace vx
