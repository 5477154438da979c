#include "core/json/json_text.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/json/json_value.h"

namespace vx {

std::string jsonString(std::string_view text) {
    std::string json = "\"";
    for (const char character : validUtf8(text)) {
        const auto code = static_cast<unsigned char>(character);
        if (character == '"' || character == '\\') {
            json += {'\\', character};
        } else if (character == '\n') {
            json += "\\n";
        } else if (code < ' ' || code == 0x7F) {
            constexpr std::string_view digits = "0123456789abcdef";
            json += {'\\', 'u', '0', '0', digits[code >> 4], digits[code & 15]};
        } else {
            json += character;
        }
    }
    return json += '"';
}

std::optional<std::string> asJsonValue(std::string_view text, int deepest) {
    const auto line = unlessRefused([&]() -> Result<std::string> {
        const JsonIndex index = indexJson(text, deepest);
        return JsonValue(index).oneLine();
    });
    return line ? std::optional(*line) : std::nullopt;
}

} // namespace vx
