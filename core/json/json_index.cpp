#include "core/json/json_index.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/text_file.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <utility>

namespace vx {
namespace {

/// A RapidJSON stream that cuts each run of digits down to its first. RapidJSON refuses a number that no double
/// holds, even with kParseNumbersAsStringsFlag, and a property may be any number.
class ShortNumbers {
public:
    using Ch = char;

    explicit ShortNumbers(std::string_view text) : text_(text) {}

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names.
    char Peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    std::size_t Tell() const { return at_; }
    char Take() {
        const char taken = Peek();
        at_ += at_ < text_.size() ? 1 : 0;
        if (taken == '\\') {
            escapeEnd_ = at_ + 5; // The digits of a Unicode escape all count.
        } else if (taken >= '1' && taken <= '9' && at_ > escapeEnd_) {
            while (Peek() >= '0' && Peek() <= '9') {
                ++at_;
            }
        }
        return taken;
    }
    // For parsing in place, which is not used.
    static char* PutBegin() { return nullptr; }
    static void Put(char /*character*/) {}
    static std::size_t PutEnd(char* /*begin*/) { return 0; }
    // NOLINTEND(readability-identifier-naming)

private:
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t escapeEnd_ = 0;
};

/// Notes where each value lies as RapidJSON passes it.
class JsonIndexer : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonIndexer> {
public:
    JsonIndexer(std::string_view text, int deepest) : text_(text), deepest_(deepest), stream_(text) {}

    JsonIndex index() {
        const rapidjson::ParseResult result = rapidjson::Reader().Parse(stream_, *this);
        if (result.IsError()) {
            explain(result.Code(), result.Offset());
        } else if (stream_.Tell() != text_.size()) { // RapidJSON stops at a NUL.
            explain(rapidjson::kParseErrorDocumentRootNotSingular, stream_.Tell());
        }
        return {text_, std::move(nodes_)};
    }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names.
    /// Hears numbers.
    bool Default() {
        if (!open_.empty() && open_.back().onlyNumbers && std::ssize(open_) <= deepest_) {
            passed_ = stream_.Tell();
            return true;
        }
        return leaf();
    }
    bool Null() { return leaf(); }
    bool Bool(bool /*value*/) { return leaf(); }
    bool String(const char* decoded, rapidjson::SizeType length, bool /*copy*/) {
        leaf();
        if (!utf8::is_valid(decoded, decoded + length)) {
            const std::size_t begin = nodes_.back().begin;
            const std::size_t bad = utf8::find_invalid(text_.substr(begin, passed_ - begin));
            bad != std::string_view::npos ? stop("the text is not UTF-8; save it as UTF-8", begin + bad)
                                          : stop(halfCharacter, begin);
        }
        return true;
    }
    bool StartObject() { return open(false); }
    bool StartArray() { return open(true); }
    bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return close(); }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Container {
        std::uint32_t node = 0;
        /// A list has no child nodes for as long as this holds.
        bool onlyNumbers = false;
    };

    static constexpr auto halfCharacter = "this escape is half of a character";

    void addNode(std::size_t begin, std::size_t end) {
        nodes_.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end),
                          static_cast<std::uint32_t>(nodes_.size() + 1)});
    }

    bool leaf() {
        const std::size_t begin = text_.find_first_not_of(" \n,:\t\r", passed_);
        if (std::ssize(open_) > deepest_) {
            stop(say("the JSON is nested deeper than the limit of %1", deepest_), begin);
        }
        if (!open_.empty() && std::exchange(open_.back().onlyNumbers, false)) {
            const std::size_t first = nodes_[open_.back().node].begin + 1;
            for (const std::string_view number : wordsOf(text_.substr(first, begin - first), ", \t\r\n")) {
                addNode(number.data() - text_.data(), number.data() - text_.data() + number.size());
            }
        }
        addNode(begin, passed_ = stream_.Tell());
        return true;
    }

    bool open(bool isList) {
        leaf();
        open_.push_back({static_cast<std::uint32_t>(nodes_.size() - 1), isList});
        return true;
    }

    bool close() {
        JsonIndex::Node& node = nodes_[open_.back().node];
        node.end = passed_ = stream_.Tell();
        node.next = nodes_.size();
        open_.pop_back();
        return true;
    }

    [[noreturn]] void stop(const std::string& cause, std::size_t at) const {
        refuse(at < text_.size() ? cause : "the file ends before the JSON is complete", placeInText(text_, at));
    }

    [[noreturn]] void expected(const std::string& what, std::size_t at) const {
        const std::u32string found = utf8::utf8to32(validUtf8(text_.substr(at, 4))).substr(0, 1);
        if (found == U"/" || found == U"#") {
            stop("JSON cannot have comments", at);
        }
        if ((found == U"]" || found == U"}") && trimmed(text_.substr(0, at)).ends_with(',')) {
            stop("JSON allows no comma before a closing bracket", at);
        }
        stop(say("expected %1, not %2", say(what), found == U"\"" ? say("a string") : inQuotes(utf8::utf32to8(found))),
             at);
    }

    [[noreturn]] void explain(rapidjson::ParseErrorCode code, std::size_t at) const {
        using namespace rapidjson;
        switch (code) {
        case kParseErrorDocumentEmpty: at == text_.size() ? refuse("the file is empty") : expected("a JSON value", at);
        case kParseErrorDocumentRootNotSingular: stop("there is more text after the end of the JSON", at);
        case kParseErrorObjectMissName: expected("a field name in double quotes", at);
        case kParseErrorObjectMissColon: expected("a colon", at);
        case kParseErrorObjectMissCommaOrCurlyBracket: expected("a comma or }", at);
        case kParseErrorArrayMissCommaOrSquareBracket: expected("a comma or ]", at);
        case kParseErrorNumberMissFraction:
        case kParseErrorNumberMissExponent: expected("a digit", at);
        case kParseErrorStringUnicodeSurrogateInvalid: stop(halfCharacter, at);
        case kParseErrorStringUnicodeEscapeInvalidHex:
        case kParseErrorStringEscapeInvalid:
        case kParseErrorStringMissQuotationMark:
        case kParseErrorStringInvalidEncoding:
            stop(text_.substr(at).starts_with('\\') ? "a backslash must be written twice in JSON; in a path, use /"
                                                    : "a string runs into a line break or another control character",
                 at);
        default: expected("a JSON value", at);
        }
    }

    std::string_view text_;
    int deepest_;
    ShortNumbers stream_;
    /// The end of the last value or bracket.
    std::size_t passed_ = 0;
    std::vector<Container> open_;
    std::vector<JsonIndex::Node> nodes_;
};

struct StringTaker : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, StringTaker> {
    std::string text;

    bool String(const char* decoded, rapidjson::SizeType length,
                bool /*copy*/) { // NOLINT(readability-identifier-naming)
        text.assign(decoded, length);
        return true;
    }
};

} // namespace

JsonIndex indexJson(std::string_view text, int deepest) {
    if (text.size() > 2 * limits::fileBytes) {
        refuse("the text is too long");
    }
    return JsonIndexer(text, deepest).index();
}

std::string decodeJsonString(std::string_view literal) {
    if (!literal.contains('\\')) {
        return std::string(literal.substr(1, literal.size() - 2));
    }
    rapidjson::MemoryStream stream(literal.data(), literal.size());
    StringTaker taker;
    rapidjson::Reader().Parse(stream, taker);
    return std::move(taker.text);
}

} // namespace vx
