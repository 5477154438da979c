#include "core/base/text.h"

#include "core/base/message.h"

#include <utf8cpp/utf8.h>

#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

namespace vx {

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blank = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blank);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blank) - first + 1);
}

std::string inQuotes(std::string_view text) {
    const std::string_view shown = utf8Prefix(text, 80);
    return '"' + validUtf8(shown) + (shown.size() < text.size() ? "...\"" : "\"");
}

std::string counted(std::int64_t count, std::string_view noun) {
    return say("%1 " + std::string(noun) + (count == 1 ? "" : "s"), count);
}

std::string hexText(std::uint64_t value) {
    std::array<char, 16> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr};
}

std::optional<double> parseNumber(std::string_view text) {
    double value = 0;
#ifdef __cpp_lib_to_chars
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = problem == std::errc() && end == text.data() + text.size();
#else
    // Apple's standard library has no std::from_chars for fractions.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    const bool decimal = !text.starts_with('+') && text.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
    const bool whole = decimal && stream >> value && stream.eof();
#endif
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string numberText(double value) {
    if (std::abs(value) < 1e15 && value == std::trunc(value)) {
        return std::to_string(static_cast<std::int64_t>(value));
    }
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string validUtf8(std::string_view bytes) {
    std::string text;
    for (std::size_t bad = 0; (bad = utf8::find_invalid(bytes)) != std::string_view::npos;
         bytes.remove_prefix(bad + 1)) {
        utf8::append(static_cast<unsigned char>(bytes[bad]), text.append(bytes.substr(0, bad)));
    }
    return text.append(bytes);
}

std::string_view utf8Prefix(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80) {
        --bytes;
    }
    return text.substr(0, bytes);
}

std::string hexOfBytes(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : bytes) {
        text += {digits[byte >> 4], digits[byte & 15]};
    }
    return text;
}

} // namespace vx
