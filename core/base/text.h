#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vx {

/// Changes A to Z only.
std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
/// In double quotes, and cut short if it is long: a user's name within a message.
std::string inQuotes(std::string_view text);
/// "1 colour", "2 colours"
std::string counted(std::int64_t count, std::string_view noun);

/// In lower case, with no leading zeros.
std::string hexText(std::uint64_t value);

/// Two lower-case digits for each.
std::string hexOfBytes(std::string_view bytes);

/// The whole text as a finite number, in any locale.
std::optional<double> parseNumber(std::string_view text);
/// The shortest text that reads back as the same number, in any locale.
std::string numberText(double value);

/// The same text where it is UTF-8. Other bytes are read as Latin-1.
std::string validUtf8(std::string_view bytes);
/// At most this many bytes, with no character cut in two.
std::string_view utf8Prefix(std::string_view text, std::size_t bytes);

} // namespace vx
