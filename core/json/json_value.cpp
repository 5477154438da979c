#include "core/json/json_value.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/text_file.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>

namespace vx {

JsonValue::JsonValue(const JsonIndex& index, std::uint32_t node)
    : index_(&index), node_(node),
      raw_(index.text.substr(index.nodes[node].begin, index.nodes[node].end - index.nodes[node].begin)) {}

std::string JsonValue::text() const {
    if (!isString()) {
        expected("a string");
    }
    return decodeJsonString(raw_);
}

bool JsonValue::boolean() const {
    if (raw_ != "true" && raw_ != "false") {
        expected("true or false");
    }
    return raw_ == "true";
}

double JsonValue::number(double low, double high) const {
    const auto value = isNumber() ? parseNumber(raw_) : std::nullopt;
    if (!value || *value < low || *value > high) {
        expected(isNumber() ? say("a number from %1 to %2", numberText(low), numberText(high)) : "a number");
    }
    return *value;
}

int JsonValue::integer(int low, int high) const {
    const double value = number(low, high);
    if (value != std::trunc(value)) {
        expected("a whole number");
    }
    return static_cast<int>(value);
}

Color JsonValue::color() const {
    const auto parsed = isString() ? parseHexColor(trimmed(text())) : std::nullopt;
    if (!parsed) {
        expected("a colour such as \"#4f7a3a\"");
    }
    return *parsed;
}

std::string JsonValue::hexBytes() const {
    const std::string digits = text();
    std::string bytes(digits.size() / 2, '\0');
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        const char* end = digits.data() + at + 2;
        if (std::uint8_t byte = 0; at + 1 < digits.size() && std::from_chars(end - 2, end, byte, 16).ptr == end) {
            bytes[at / 2] = static_cast<char>(byte);
        } else {
            refuse("expected pairs of hexadecimal digits");
        }
    }
    return bytes;
}

int JsonValue::choice(std::span<const std::string_view> words) const {
    const std::string given = lowerCase(text());
    std::string all;
    for (int index = 0; index < std::ssize(words); ++index) {
        if (lowerCase(words[index]) == given) {
            return index;
        }
        all += (index == 0 ? "" : (index + 1 == std::ssize(words) ? say(" or ") : ", ")) + inQuotes(words[index]);
    }
    expected(all);
}

std::vector<JsonValue> JsonValue::children() const {
    std::vector<JsonValue> all;
    for (std::uint32_t child = node_ + 1; child < index_->nodes[node_].next; child = index_->nodes[child].next) {
        all.push_back({*index_, child});
    }
    return all;
}

std::vector<JsonValue> JsonValue::items() const {
    if (!isList()) {
        expected("a list");
    }
    std::vector<JsonValue> all = children();
    if (all.empty()) {
        for (const std::string_view digits : wordsOf(raw_, "[, \t\r\n]")) {
            all.push_back(*this);
            all.back().raw_ = digits;
        }
    }
    return all;
}

std::vector<JsonValue> JsonValue::items(std::size_t count) const {
    std::vector<JsonValue> all = items();
    if (all.size() != count) {
        refuse(say("expected a list of %1, not of %2", count, all.size()));
    }
    return all;
}

std::vector<std::int64_t> JsonValue::integers() const {
    std::vector<std::int64_t> all;
    if (isList() && index_->nodes[node_].next == node_ + 1) {
        all.reserve(std::ranges::count(raw_, ',') + 1);
        const char* end = &raw_.back();
        for (const char* at = raw_.data() + 1; at != end;) {
            std::int64_t value = 0;
            if (*at == ',' || *at <= ' ') {
                ++at;
            } else if (const auto read = std::from_chars(at, end, value); read.ec == std::errc()) {
                all.push_back(value);
                at = read.ptr;
            } else {
                break;
            }
            if (at == end) {
                return all;
            }
        }
    }
    // The slow way reads "2.0" and "1e3", and finds the item to blame.
    all.clear();
    for (const JsonValue& item : items()) {
        const double value = item.number(-9e15, 9e15);
        if (value != std::trunc(value)) {
            item.expected("a whole number");
        }
        all.push_back(static_cast<std::int64_t>(value));
    }
    return all;
}

std::string JsonValue::oneLine() const {
    std::string line;
    bool inString = false;
    for (std::size_t at = 0; at < raw_.size(); ++at) {
        const char character = raw_[at];
        inString = inString != (character == '"');
        if (inString || character > ' ') {
            line += character;
        }
        if (inString && character == '\\') {
            line += raw_[++at];
        } else if (!inString && (character == ',' || character == ':')) {
            line += ' ';
        }
    }
    return line;
}

std::string JsonValue::place() const {
    std::string path;
    for (JsonValue outer(*index_); outer.raw_.data() != raw_.data();) {
        const std::vector<JsonValue> inner = outer.isList() ? outer.items() : outer.children();
        const auto holder = std::ranges::find_if(
            inner, [&](const JsonValue& item) { return item.raw_.data() + item.raw_.size() > raw_.data(); });
        if (outer.isList()) {
            path.append("[").append(std::to_string(holder - inner.begin())).append("]");
        } else {
            path.append(path.empty() ? "" : ".").append(utf8Prefix((holder - 1)->text(), 80));
        }
        outer = *holder;
    }
    return placeInText(index_->text, raw_.data() - index_->text.data()) + (path.empty() ? "" : " (" + path + ')');
}

void JsonValue::refuse(const std::string& cause) const {
    vx::refuse(cause, place());
}

void JsonValue::expected(const std::string& what) const {
    const std::string found =
        isObject() ? say("an object")
                   : (isList() ? say("a list") : (isString() ? inQuotes(text()) : std::string(raw_, 0, 40)));
    refuse(say("expected %1, not %2", say(what), found));
}

JsonObject::JsonObject(const JsonValue& value) : whole_(value) {
    if (!value.isObject()) {
        value.expected("an object");
    }
    const std::vector<JsonValue> children = value.children();
    members_.reserve(children.size() / 2);
    byName_.reserve(children.size() / 2);
    for (std::size_t key = 0; key < children.size(); key += 2) {
        byName_.push_back(static_cast<std::uint32_t>(members_.size()));
        members_.push_back({children[key].text(), children[key + 1]});
    }
    const auto nameOf = std::bind_front(&JsonObject::nameAt, this);
    std::ranges::sort(byName_, {}, nameOf);
    if (const auto twice = std::ranges::adjacent_find(byName_, {}, nameOf); twice != byName_.end()) {
        const Member& later = members_[std::max(twice[0], twice[1])];
        later.value.refuse(say("the field %1 is given twice", inQuotes(later.name)));
    }
}

std::optional<JsonValue> JsonObject::take(std::string_view name) {
    const auto place = std::ranges::lower_bound(byName_, name, {}, std::bind_front(&JsonObject::nameAt, this));
    if (place == byName_.end() || nameAt(*place) != name) {
        return std::nullopt;
    }
    Member* found = &members_[*place];
    found->taken = true;
    return found->value.isNull() ? std::nullopt : std::optional(found->value);
}

JsonValue JsonObject::require(std::string_view name) {
    const auto field = take(name);
    if (!field) {
        whole_.refuse(say("the field %1 is missing", inQuotes(name)));
    }
    return *field;
}

void JsonObject::requireVersion(int newest) {
    const JsonValue version = require("version");
    if (const int number = version.integer(1, 1 << 30); number > newest) {
        version.refuse(
            say("the file has format version %1, and this Voxchisel reads up to %2; open it with a newer one", number,
                newest));
    }
}

std::vector<JsonValue> JsonObject::list(std::string_view name) {
    const auto field = take(name);
    return field ? field->items() : std::vector<JsonValue>{};
}

void JsonObject::read(std::string_view name, std::string& target) {
    if (const auto field = take(name)) {
        target = field->text();
    }
}

void JsonObject::read(std::string_view name, bool& target) {
    if (const auto field = take(name)) {
        target = field->boolean();
    }
}

void JsonObject::read(std::string_view name, Color& target) {
    if (const auto field = take(name)) {
        target = field->color();
    }
}

void JsonObject::read(std::string_view name, int& target, int low, int high) {
    if (const auto field = take(name)) {
        target = field->integer(low, high);
    }
}

void JsonObject::read(std::string_view name, double& target, double low, double high) {
    if (const auto field = take(name)) {
        target = field->number(low, high);
    }
}

Fields JsonObject::rest() const {
    Fields fields;
    for (const Member& member : members_) {
        if (!member.taken) {
            fields.push_back({member.name, member.value.oneLine()});
        }
    }
    return fields;
}

std::optional<JsonValue> JsonObject::takeIf(std::string_view name, bool (JsonValue::*isRight)() const) {
    const auto place = std::ranges::lower_bound(byName_, name, {}, std::bind_front(&JsonObject::nameAt, this));
    return place != byName_.end() && nameAt(*place) == name && (members_[*place].value.*isRight)() ? take(name)
                                                                                                   : std::nullopt;
}

} // namespace vx
