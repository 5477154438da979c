#include "importers/mesh/ply_header.h"

#include "core/base/text.h"
#include "core/base/text_file.h"

namespace vx {

Result<> checkPlyHeader(std::string_view bytes) {
    if (lowerCase(bytes.substr(0, 3)) != "ply") {
        return {};
    }
    const std::size_t end = bytes.find("end_header");
    if (end == std::string_view::npos) {
        return fail("the file ends inside its header");
    }
    double leastBytes = 0;
    double count = 0;
    for (const std::string_view line : linesOf(bytes.substr(0, end))) {
        const std::vector<std::string_view> words = wordsOf(line);
        if (words.size() >= 3 && words[0] == "element") {
            count = parseNumber(words[2]).value_or(-1);
            if (count < 0) {
                return fail("the header gives no valid count for " + inQuotes(words[1]));
            }
        } else if (!words.empty() && words[0] == "property") {
            leastBytes += count;
        }
    }
    if (leastBytes > static_cast<double>(bytes.size() - end)) {
        return fail("the file is cut short: its header declares more than it holds");
    }
    return {};
}

} // namespace vx
