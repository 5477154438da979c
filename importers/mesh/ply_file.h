#pragma once

#include "core/base/bytes.h"
#include "importers/mesh/stored_numbers.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace vx {

/// The header of a PLY file, and the way to its rows. It points into the file's bytes, and refuses a damaged file.
class PlyFile {
public:
    struct Property {
        /// In lower case.
        std::string name;
        StoredType type = StoredType::Float;
        /// The type of a list's length.
        std::optional<StoredType> countType;
    };
    struct Element {
        std::string name;
        std::size_t count = 0;
        std::vector<Property> properties;

        /// The place of the first of these that it has, or -1.
        int find(std::initializer_list<std::string_view> names) const;
    };
    /// The values of each property.
    using Row = std::span<const std::vector<double>>;

    explicit PlyFile(Bytes bytes);

    /// Call it for each element in turn.
    void readRows(const Element& element, const std::function<void(Row)>& visit);

    std::vector<Element> elements;
    std::vector<std::string> textures;

private:
    void readHeaderLine(std::string_view line);
    double nextNumber(StoredType type);

    Bytes left_;
    /// Empty for text.
    std::optional<std::endian> order_;
};

} // namespace vx
