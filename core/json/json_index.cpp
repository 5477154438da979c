#include "core/json/json_index.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/text_file.h"

#include <charconv>

namespace vx {
namespace {

constexpr std::string_view escapeLetters = "\"\\/bfnrt";
constexpr std::string_view escapedCharacters = "\"\\/\b\f\n\r\t";

/// The value of the "\uXXXX" that `text` starts with, or -1.
int escapedUnit(std::string_view text) {
    unsigned unit = 0;
    const bool valid = text.size() >= 6 && text.starts_with("\\u") &&
                       std::from_chars(&text[2], text.data() + 6, unit, 16).ptr == text.data() + 6;
    return valid ? static_cast<int>(unit) : -1;
}

class JsonScanner {
public:
    JsonScanner(std::string_view text, int deepest) : text_(text), deepest_(deepest) {}

    JsonIndex scan() {
        skipSpace();
        if (at_ == text_.size()) {
            refuse("the file is empty");
        }
        value(0);
        if (at_ != text_.size()) {
            stop("there is more text after the end of the JSON");
        }
        return {text_, std::move(nodes_)};
    }

private:
    static bool isDigit(char character) { return character >= '0' && character <= '9'; }
    char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    bool startsNumber() const { return isDigit(peek()) || peek() == '-'; }

    [[noreturn]] void stop(const std::string& cause) const {
        refuse(at_ < text_.size() ? cause : "the file ends before the JSON is complete", placeInText(text_, at_));
    }

    [[noreturn]] void expected(const std::string& what) const {
        if (peek() == '/' || peek() == '#') {
            stop("JSON cannot have comments");
        }
        const std::string_view found = text_.substr(at_, std::max(1, utf8Length(text_.substr(at_))));
        stop("expected " + what + ", not " + (peek() == '"' ? "a string" : inQuotes(found)));
    }

    void skipSpace() {
        for (char next = peek(); next <= ' ' && (next == ' ' || next == '\n' || next == '\r' || next == '\t');) {
            ++at_;
            next = peek();
        }
    }

    bool skip(char wanted) {
        const bool found = peek() == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    /// Passes the comma or the closing bracket after an item. True when another item follows.
    bool more(char closing) {
        if (skip(',')) {
            skipSpace();
            if (peek() == closing) {
                stop("JSON allows no comma before a closing bracket");
            }
            return true;
        }
        if (!skip(closing)) {
            expected(std::string("a comma or ") + closing);
        }
        return false;
    }

    void value(int depth) {
        if (depth > deepest_) {
            stop("the JSON is nested deeper than the limit of " + std::to_string(deepest_));
        }
        const std::size_t node = nodes_.size();
        nodes_.push_back({at_});
        if (peek() == '{') {
            object(depth);
        } else if (peek() == '[') {
            list(depth);
        } else if (peek() == '"') {
            string();
        } else if (startsNumber()) {
            number();
        } else if (!word("true") && !word("false") && !word("null")) {
            expected("a JSON value");
        }
        nodes_[node].end = at_;
        nodes_[node].next = static_cast<std::uint32_t>(nodes_.size());
        skipSpace();
    }

    bool word(std::string_view wanted) {
        const bool found = text_.substr(at_).starts_with(wanted);
        at_ += found ? wanted.size() : 0;
        return found;
    }

    void object(int depth) {
        ++at_;
        skipSpace();
        for (bool open = !skip('}'); open; open = more('}')) {
            if (peek() != '"') {
                expected("a field name in double quotes");
            }
            value(depth + 1);
            if (!skip(':')) {
                expected("a colon");
            }
            skipSpace();
            value(depth + 1);
        }
    }

    void list(int depth) {
        ++at_;
        skipSpace();
        const std::uint32_t first = at_;
        while (startsNumber()) {
            number();
            skipSpace();
            if (!more(']')) {
                return;
            }
        }
        at_ = first;
        for (bool open = !skip(']'); open; open = more(']')) {
            value(depth + 1);
        }
    }

    void digits() {
        if (!isDigit(peek())) {
            expected("a digit");
        }
        std::uint32_t end = at_ + 1;
        while (end < text_.size() && isDigit(text_[end])) {
            ++end;
        }
        at_ = end;
    }

    void number() {
        skip('-');
        if (!skip('0')) {
            digits();
        }
        if (peek() == ',') {
            return;
        }
        if (skip('.')) {
            digits();
        }
        if (skip('e') || skip('E')) {
            at_ += peek() == '+' || peek() == '-' ? 1 : 0;
            digits();
        }
    }

    void string() {
        for (++at_; !skip('"');) {
            const int length = utf8Length(text_.substr(at_));
            if (static_cast<unsigned char>(peek()) < ' ') {
                stop("a string runs into a line break or another control character");
            } else if (length == 0) {
                stop("the text is not UTF-8; save it as UTF-8");
            }
            at_ += peek() == '\\' ? escapeLength() : length;
        }
    }

    int escapeLength() const {
        const std::string_view rest = text_.substr(at_);
        if (rest.size() > 1 && escapeLetters.contains(rest[1])) {
            return 2;
        }
        const int unit = escapedUnit(rest);
        if (unit < 0) {
            stop("a backslash must be written twice in JSON; in a path, use /");
        }
        if (unit < 0xD800 || unit >= 0xE000) {
            return 6;
        }
        if (unit >= 0xDC00 || (escapedUnit(rest.substr(6)) & ~0x3FF) != 0xDC00) {
            stop("this escape is half of a character");
        }
        return 12;
    }

    std::string_view text_;
    int deepest_;
    std::uint32_t at_ = 0;
    std::vector<JsonIndex::Node> nodes_;
};

} // namespace

JsonIndex indexJson(std::string_view text, int deepest) {
    if (text.size() > 2 * limits::fileBytes) {
        refuse("the text is too long");
    }
    return JsonScanner(text, deepest).scan();
}

std::string decodeJsonString(std::string_view literal) {
    std::string_view rest = literal.substr(1, literal.size() - 2);
    std::string text;
    for (std::size_t slash = rest.find('\\'); slash != std::string_view::npos; slash = rest.find('\\')) {
        text += rest.substr(0, slash);
        rest.remove_prefix(slash);
        int character = escapedUnit(rest);
        if (character < 0) {
            text += escapedCharacters[escapeLetters.find(rest[1])];
            rest.remove_prefix(2);
            continue;
        }
        if ((character & ~0x3FF) == 0xD800) {
            rest.remove_prefix(6);
            character = 0x10000 + ((character & 0x3FF) << 10 | (escapedUnit(rest) & 0x3FF));
        }
        appendUtf8(text, character);
        rest.remove_prefix(6);
    }
    return text += rest;
}

} // namespace vx
