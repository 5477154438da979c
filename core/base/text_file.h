#pragma once

#include "core/base/bytes.h"
#include "core/base/refusal.h"

#include <vector>

namespace vx {

/// A text file as UTF-8, however it was saved: with or without a byte-order mark, or as UTF-16.
/// The result points into `bytes`, or into `converted` where it had to be converted.
/// Fails on the markers of a merge conflict.
Result<std::string_view> decodeText(Bytes bytes, std::string& converted);

/// What `parse` makes of the decoded text, or the error that it refuses the file with.
template <class Parse>
auto parseText(Bytes bytes, const Parse& parse) -> Result<decltype(parse(bytes))> {
    std::string converted;
    VX_TRY_ASSIGN(const std::string_view text, decodeText(bytes, converted));
    return unlessRefused([&]() -> Result<decltype(parse(bytes))> { return parse(text); });
}

/// Without the double quotes around it, if it has them.
std::string_view unquoted(std::string_view text);

/// Split at LF, CRLF or CR, and trimmed. Empty lines stay, so that the numbers are right.
std::vector<std::string_view> linesOf(std::string_view text);
/// Split at any of `separators`, with no empty words.
std::vector<std::string_view> wordsOf(std::string_view line, std::string_view separators = " \t");

/// "line 3, column 9"
std::string placeInText(std::string_view text, std::size_t offset);

} // namespace vx
