#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

namespace vx {

/// Gives an English text in the user's language, or the same text. Any thread may call it.
using Translator = std::string (*)(std::string_view english);
/// Call it before any job runs. Without one, messages are in English.
void translateWith(Translator translator);

struct MessagePart {
    template <class Value>
    MessagePart(const Value& value) {
        if constexpr (std::integral<Value> && !std::same_as<Value, char>) {
            text = std::to_string(value);
        } else {
            text = value;
        }
    }

    std::string text;
};

/// Puts the parts in place of %1 to %9 in the pattern's translation. A part is never searched for those itself.
std::string fillMessage(std::string_view pattern, std::initializer_list<MessagePart> parts);

/// A message for the user: `say("%1 is empty", inQuotes(name))`. The text of fail() and refuse() is translated too.
template <class... Parts>
std::string say(std::string_view pattern, const Parts&... parts) {
    return fillMessage(pattern, {MessagePart(parts)...});
}

} // namespace vx
