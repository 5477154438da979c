#include "core/base/text_file.h"

#include "core/base/message.h"
#include "core/base/text.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace vx {
namespace {

Result<std::string> fromUtf16(Bytes bytes, bool bigEndian) {
    if (bytes.size() % 2 != 0) {
        return fail("the file looks like UTF-16 text, but ends inside a character");
    }
    std::u16string units(bytes.size() / 2, 0);
    std::memcpy(units.data(), bytes.data(), bytes.size());
    if (bigEndian != (std::endian::native == std::endian::big)) {
        std::ranges::transform(units, units.begin(), std::byteswap<char16_t>);
    }
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::invalid_utf16&) {
        return fail("the UTF-16 text has half a character", placeInText(text, text.size()));
    }
    return text;
}

std::size_t findConflictMarker(std::string_view text) {
    constexpr std::string_view marker = "<<<<<<<";
    std::size_t at = text.find(marker);
    while (at != std::string_view::npos && at > 0 && text[at - 1] != '\n' && text[at - 1] != '\r') {
        at = text.find(marker, at + marker.size());
    }
    return at;
}

} // namespace

Result<std::string_view> decodeText(Bytes bytes, std::string& converted) {
    if (bytes.starts_with(Bytes("\xFF\xFE\0\0", 4)) || bytes.starts_with(Bytes("\0\0\xFE\xFF", 4))) {
        return fail("the text is UTF-32; save it as UTF-8");
    }
    // With no mark, UTF-16 still shows: these formats all start with ASCII.
    const bool paired = bytes.size() >= 2 && bytes.size() % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0);
    const bool bigEndian = bytes.starts_with("\xFE\xFF") || (paired && bytes[0] == 0);
    std::string_view text = bytes;
    if (bigEndian || paired || bytes.starts_with("\xFF\xFE")) {
        VX_TRY_ASSIGN(converted, fromUtf16(bytes, bigEndian));
        text = converted;
    }
    while (text.starts_with("\xEF\xBB\xBF")) {
        text.remove_prefix(3);
    }
    if (const std::size_t at = findConflictMarker(text); at != std::string_view::npos) {
        return fail("the file has git conflict markers; finish the merge first", placeInText(text, at));
    }
    return text;
}

std::string_view unquoted(std::string_view text) {
    return text.size() > 2 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2) : text;
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return lines;
}

std::vector<std::string_view> wordsOf(std::string_view line, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t at = line.find_first_not_of(separators); at != std::string_view::npos;) {
        words.push_back(line.substr(at, line.find_first_of(separators, at) - at));
        at = line.find_first_not_of(separators, at + words.back().size());
    }
    return words;
}

std::string placeInText(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    std::size_t line = 1;
    std::size_t column = 1;
    for (std::size_t at = 0; at < before.size(); ++at) {
        const bool ends = before[at] == '\n' || (before[at] == '\r' && !text.substr(at).starts_with("\r\n"));
        line += ends ? 1 : 0;
        column = ends ? 1 : column + ((before[at] & 0xC0) != 0x80 ? 1 : 0);
    }
    return say("line %1, column %2", line, column);
}

} // namespace vx
