#pragma once

#include "core/base/color.h"
#include "core/base/fields.h"
#include "core/json/json_index.h"

#include <optional>
#include <span>

namespace vx {

/// One value of an indexed text. Reading it as what it is not refuses the file (see refusal.h), with the line, the
/// column and the path of the field.
class JsonValue {
public:
    /// The whole text.
    explicit JsonValue(const JsonIndex& index) : JsonValue(index, 0) {}

    bool isString() const { return raw_.front() == '"'; }
    bool isObject() const { return raw_.front() == '{'; }
    bool isList() const { return raw_.front() == '['; }
    bool isNull() const { return raw_.front() == 'n'; }

    std::string text() const;
    bool boolean() const;
    /// From `low` to `high`, both included.
    double number(double low, double high) const;
    int integer(int low, int high) const;
    /// "#rrggbb"
    Color color() const;
    /// A string of pairs of hexadecimal digits.
    std::string hexBytes() const;
    /// The place of this string among `words`.
    int choice(std::span<const std::string_view> words) const;

    std::vector<JsonValue> items() const;
    std::vector<JsonValue> items(std::size_t count) const;
    /// A list of whole numbers, read without a value for each.
    std::vector<std::int64_t> integers() const;
    /// The value as it was written.
    std::string_view source() const { return raw_; }
    /// The value as it was written, but on one line and with even spacing.
    std::string oneLine() const;

    [[noreturn]] void refuse(const std::string& cause) const;
    /// "line 3, column 9 (shapes[2].cells)"
    std::string place() const;

private:
    friend class JsonObject;
    JsonValue(const JsonIndex& index, std::uint32_t node);
    [[noreturn]] void expected(const std::string& what) const;
    bool isNumber() const { return raw_.front() == '-' || (raw_.front() >= '0' && raw_.front() <= '9'); }
    std::vector<JsonValue> children() const;

    const JsonIndex* index_;
    /// For an item of a list of numbers, the list's.
    std::uint32_t node_;
    std::string_view raw_;
};

/// Hands out the fields of an object, and remembers which were never asked for. A null field counts as absent.
class JsonObject {
public:
    explicit JsonObject(const JsonValue& value);

    std::optional<JsonValue> take(std::string_view name);
    /// For a field that old files may have used for something else: one of another type stays unknown.
    std::optional<JsonValue> takeIf(std::string_view name, bool (JsonValue::*isRight)() const);
    JsonValue require(std::string_view name);
    /// Refuses a file whose "version" is past `newest`, with that reason.
    void requireVersion(int newest);
    /// Empty when the field is absent.
    std::vector<JsonValue> list(std::string_view name);

    // Each of these leaves `target` as it is when the field is absent.
    void read(std::string_view name, std::string& target);
    void read(std::string_view name, bool& target);
    void read(std::string_view name, Color& target);
    void read(std::string_view name, int& target, int low, int high);
    void read(std::string_view name, double& target, double low, double high);
    template <class Enum>
    void read(std::string_view name, Enum& target, std::span<const std::string_view> words) {
        if (const auto field = take(name)) {
            target = static_cast<Enum>(field->choice(words));
        }
    }

    /// The fields that were not taken, in their order.
    Fields rest() const;

private:
    struct Member {
        std::string name;
        JsonValue value;
        bool taken = false;
    };

    std::string_view nameAt(std::uint32_t place) const { return members_[place].name; }

    JsonValue whole_;
    std::vector<Member> members_;
    /// Places in `members_`, sorted by name.
    std::vector<std::uint32_t> byName_;
};

} // namespace vx
