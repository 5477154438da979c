#include "core/base/text.h"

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
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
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

int utf8Length(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0xFF; };
    const int lead = byte(0);
    if (lead < 0x80) {
        return 1;
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return 0;
    }
    const int length = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
    int character = lead & (0x7F >> length);
    for (int at = 1; at < length; ++at) {
        if ((byte(at) & 0xC0) != 0x80) {
            return 0;
        }
        character = character << 6 | (byte(at) & 0x3F);
    }
    constexpr std::array least{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    return character >= least[length] && character <= 0x10FFFF && !surrogate ? length : 0;
}

void appendUtf8(std::string& text, char32_t character) {
    const int following = character < 0x80 ? 0 : (character < 0x800 ? 1 : (character < 0x10000 ? 2 : 3));
    constexpr std::array<char32_t, 4> marks{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(marks[following] | character >> 6 * following);
    for (int left = following - 1; left >= 0; --left) {
        text += static_cast<char>(0x80 | (character >> 6 * left & 0x3F));
    }
}

std::string validUtf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const int length = utf8Length(bytes);
        if (length == 0) {
            appendUtf8(text, static_cast<unsigned char>(bytes.front()));
        }
        text += bytes.substr(0, length);
        bytes.remove_prefix(length == 0 ? 1 : length);
    }
    return text;
}

std::string_view utf8Prefix(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80) {
        --bytes;
    }
    return text.substr(0, bytes);
}

} // namespace vx
