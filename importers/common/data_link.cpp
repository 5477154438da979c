#include "importers/common/data_link.h"

#include "core/base/path_text.h"

namespace vx {

std::optional<std::string> embeddedData(const JsonValue& link) {
    const std::string uri = withoutPercentEscapes(link.text());
    if (!uri.starts_with("data:")) {
        return std::nullopt;
    }
    const std::size_t comma = std::min(uri.find(','), uri.size() - 1);
    if (!uri.substr(0, comma).ends_with(";base64")) {
        return uri.substr(comma + 1);
    }
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t bits = 0;
    int held = 0;
    for (const char letter : std::string_view(uri).substr(comma + 1)) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = bits << 6 | static_cast<std::uint32_t>(digit);
            held = (held + 6) % 8;
            bytes.append(held < 6 ? 1 : 0, static_cast<char>(bits >> held));
        } else if (letter != '=' && letter > ' ') {
            link.refuse("the embedded data is not Base64");
        }
    }
    return bytes;
}

} // namespace vx
