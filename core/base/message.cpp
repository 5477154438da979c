#include "core/base/message.h"

namespace vx {
namespace {

Translator chosenTranslator = nullptr;

} // namespace

void translateWith(Translator translator) {
    chosenTranslator = translator;
}

std::string fillMessage(std::string_view pattern, std::initializer_list<MessagePart> parts) {
    const std::string words = chosenTranslator != nullptr ? chosenTranslator(pattern) : std::string(pattern);
    std::string text;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (const std::size_t part = words[at + 1] - '1'; words[at] == '%' && part < parts.size()) {
            text += parts.begin()[part].text;
            ++at;
        } else {
            text += words[at];
        }
    }
    return text;
}

} // namespace vx
