#include "exporters/common/json_writer.h"

#include "core/base/text.h"
#include "core/json/json_text.h"

#include <charconv>
#include <cmath>
#include <utility>

namespace vx {

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ": ";
    afterKey_ = true;
    return *this;
}

void JsonWriter::value(std::string_view text) {
    raw(jsonString(text));
}

void JsonWriter::value(double number) {
    raw(numberText(std::isfinite(number) ? number : 0));
}

void JsonWriter::integers(std::span<const std::int64_t> numbers) {
    raw("[");
    const std::size_t start = text_.size();
    constexpr std::size_t longest = 22;
    text_.resize(start + numbers.size() * longest);
    char* next = text_.data() + start;
    for (const std::int64_t number : numbers) {
        next = std::to_chars(next, next + longest, number).ptr;
        *next++ = ',';
        *next++ = ' ';
    }
    text_.resize(next - text_.data() - (numbers.empty() ? 0 : 2));
    text_ += ']';
}

void JsonWriter::raw(std::string_view json) {
    startItem();
    text_ += json;
}

void JsonWriter::fields(const Fields& all) {
    for (const auto& [name, json] : all) {
        key(name).raw(json.empty() ? "null" : json);
    }
}

void JsonWriter::open(char bracket, Layout layout) {
    raw({&bracket, 1});
    const Scope outer = scopes_.empty() ? Scope{Lines} : scopes_.back();
    const bool framed = outer.layout == Framed;
    const bool free = outer.layout == Lines || (outer.framed && layout == Framed);
    const Layout own = free ? layout : OneLine;
    scopes_.push_back({own, true, framed, outer.indent + (framed || own == Lines ? 2 : 0)});
}

void JsonWriter::close(char bracket) {
    const Scope scope = scopes_.back();
    scopes_.pop_back();
    if ((scope.layout == Lines || scope.framed) && !scope.empty) {
        text_.append(1, '\n').append(scope.indent - 2, ' ');
    }
    text_ += bracket;
}

void JsonWriter::startItem() {
    if (std::exchange(afterKey_, false) || scopes_.empty()) {
        return;
    }
    if (file_ != nullptr && text_.size() > 1 << 18) {
        flush();
    }
    const bool first = std::exchange(scopes_.back().empty, false);
    if (const Scope& scope = scopes_.back(); scope.layout == Lines || (first && scope.framed)) {
        text_.append(first ? "\n" : ",\n").append(scope.indent, ' ');
    } else if (!first) {
        text_ += ", ";
    }
}

void JsonWriter::flush() {
    if (written_) {
        written_ = file_->write(text_);
    }
    text_.clear();
}

Result<> JsonWriter::finish() {
    text_ += '\n';
    if (file_ != nullptr) {
        flush();
    }
    return written_;
}

} // namespace vx
