#pragma once

#include "core/base/fields.h"
#include "exporters/common/output.h"

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace vx {

/// Writes JSON as it goes, with the caller's choice of what shares a line.
class JsonWriter {
public:
    /// Framed is for a list of objects. The fields of each share a line, and the braces have the lines between, since
    /// git
    /// will not merge changes to neighbouring lines.
    enum Layout : std::uint8_t { OneLine, Lines, Framed };

    /// Collects the text, for text().
    JsonWriter() = default;
    /// Streams into a file. Call finish() at the end.
    explicit JsonWriter(OutputFile& file) : file_(&file) {}

    /// The next value is this field's.
    JsonWriter& key(std::string_view name);

    template <class Content>
    void object(Layout layout, const Content& content) {
        open('{', layout);
        content();
        close('}');
    }
    /// Calls `write` for each item.
    template <class Items, class Write>
    void list(Layout layout, Items&& items, const Write& write) {
        open('[', layout);
        for (const auto& item : std::forward<Items>(items)) {
            write(item);
        }
        close(']');
    }

    void value(std::string_view text);
    void value(double number);
    void value(std::same_as<bool> auto flag) { raw(flag ? "true" : "false"); }
    template <class T>
    void value(std::initializer_list<T> items) {
        values(items);
    }
    /// A list on one line.
    template <class Items>
    void values(const Items& items) {
        list(OneLine, items, [this](const auto& item) { value(item); });
    }
    /// The fast way to write a long list of whole numbers.
    void integers(std::span<const std::int64_t> numbers);
    /// A value that is JSON already.
    void raw(std::string_view json);
    void fields(const Fields& all);

    template <class T>
    void field(std::string_view name, const T& content) {
        key(name).value(content);
    }
    /// Writes nothing for the neutral value.
    template <class T>
    void fieldUnless(std::string_view name, const T& content, const std::type_identity_t<T>& neutral = {}) {
        if (content != neutral) {
            field(name, content);
        }
    }

    const std::string& text() const { return text_; }
    /// Ends the last line, and reports the first write that failed.
    Result<> finish();

private:
    struct Scope {
        Layout layout = OneLine;
        bool empty = true;
        /// It is an item of a Framed list.
        bool framed = false;
        /// Of its own lines.
        std::size_t indent = 0;
    };

    void open(char bracket, Layout layout);
    void close(char bracket);
    void startItem();
    void flush();

    OutputFile* file_ = nullptr;
    Result<> written_;
    std::string text_;
    std::vector<Scope> scopes_;
    bool afterKey_ = false;
};

} // namespace vx
