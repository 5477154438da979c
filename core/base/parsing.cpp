#include "core/base/parsing.h"

#include "core/base/text.h"
#include "core/base/text_file.h"

#include <algorithm>
#include <cmath>

namespace vx {

Result<int> parseInteger(std::string_view text, int low, int high) {
    const auto number = parseNumber(text);
    if (!number || *number < low || *number > high || *number != std::trunc(*number)) {
        return fail(say("expected a whole number from %1 to %2, not %3", low, high, inQuotes(text)));
    }
    return static_cast<int>(*number);
}

Result<double> parseNumberWithin(std::string_view text, double low, double high) {
    const auto number = parseNumber(text);
    if (!number || *number < low || *number > high) {
        return fail(say("expected a number from %1 to %2, not %3", numberText(low), numberText(high), inQuotes(text)));
    }
    return *number;
}

Result<int> parseChoice(std::string_view text, const std::string& words) {
    const std::string lower = lowerCase(words);
    const std::vector<std::string_view> all = wordsOf(lower, "|");
    const auto found = std::ranges::find(all, lowerCase(text));
    if (found == all.end()) {
        return fail(say("expected one of %1, not %2", words, inQuotes(text)));
    }
    return static_cast<int>(found - all.begin());
}

} // namespace vx
