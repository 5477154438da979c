#pragma once

#include "exporters/common/byte_writer.h"

#include <span>
#include <vector>

namespace vx {

/// The nested records of a binary FBX file of version 7.4. A value's C++ type chooses its type in the file.
class FbxRecords {
public:
    FbxRecords();

    /// A record with no children.
    template <class... Values>
    void leaf(std::string_view name, const Values&... values) {
        finishRecord(startRecord(name, values...));
    }
    /// `children` adds the records within it.
    template <class Children, class... Values>
    void branch(std::string_view name, const Children& children, const Values&... values) {
        const std::size_t start = startRecord(name, values...);
        children();
        bytes_.append(emptyRecordSize, '\0');
        finishRecord(start);
    }
    /// An entry of "Properties70".
    template <class... Values>
    void property(std::string_view name, std::string_view type, std::string_view label, const Values&... values) {
        leaf("P", name, type, label, label.empty() && type != "enum" && type != "bool" ? "A" : "", values...);
    }
    /// What Autodesk's reader checks the end of the file against.
    void addIdentity();

    /// Fails past the 4 GB that this version can address.
    Result<std::string> finish() &&;

private:
    static constexpr std::size_t emptyRecordSize = 13;

    template <class... Values>
    std::size_t startRecord(std::string_view name, const Values&... values) {
        const std::size_t start = bytes_.size();
        appendBytes(bytes_, std::array<std::uint32_t, 3>{0, sizeof...(values), 0});
        bytes_.append(1, static_cast<char>(name.size())).append(name);
        const std::size_t firstValue = bytes_.size();
        (add(values), ...);
        patch(start + 8, bytes_.size() - firstValue);
        return start;
    }
    void finishRecord(std::size_t start) { patch(start, bytes_.size()); }
    void patch(std::size_t at, std::size_t value);

    void add(std::int32_t value) { appendBytes(bytes_ += 'I', value); }
    void add(std::int64_t value) { appendBytes(bytes_ += 'L', value); }
    void add(double value) { appendBytes(bytes_ += 'D', value); }
    void add(std::string_view text);
    void add(const std::vector<std::int32_t>& values) {
        addArray('i', values.size(), std::as_bytes(std::span(values)));
    }
    void add(const std::vector<double>& values) { addArray('d', values.size(), std::as_bytes(std::span(values))); }
    void addArray(char type, std::size_t count, std::span<const std::byte> content);

    std::string bytes_;
};

} // namespace vx
