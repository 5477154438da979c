#pragma once

#include "core/json/json_value.h"
#include "importers/common/import.h"
#include "importers/mesh/stored_numbers.h"

#include <deque>

namespace vx {

/// A glTF accessor. It decodes an element when asked, since many primitives may each use a little of one.
struct GltfAccessor {
    std::size_t count = 0;
    int width = 1;
    StoredType type = StoredType::Float;
    /// Whole numbers are divided by this.
    double fullScale = 1;
    /// Empty where all are zero.
    Bytes data;
    std::size_t stride = 0;
    /// The elements that are replaced, in rising order, and their values.
    std::vector<std::uint32_t> sparse;
    Bytes sparseData;

    double at(std::size_t element, int component = 0) const;
    /// Four components from `first` on. Those that it lacks are 0, 0, 0 and 1.
    glm::dvec4 vector(std::size_t element, int first = 0) const;
};

/// The lists and the binary data of a .gltf or .glb file. All of it refuses a damaged file: see refusal.h.
class GltfDocument {
public:
    /// Refuses a file that requires an extension which we lack.
    explicit GltfDocument(const ImportSource& source);
    GltfDocument(const GltfDocument&) = delete;
    GltfDocument& operator=(const GltfDocument&) = delete;

    JsonObject root() const { return JsonObject(JsonValue(index_)); }
    /// One of the root's lists, such as "nodes".
    const std::vector<JsonValue>& list(const std::string& name);
    /// The place in such a list that `reference` gives, and what is there.
    int placeIn(const std::string& name, const JsonValue& reference);
    JsonObject item(const std::string& name, const JsonValue& reference);

    Bytes view(const JsonValue& reference);
    const GltfAccessor& accessor(const JsonValue& reference);

private:
    std::string_view splitContainer();
    void checkNeeds() const;
    Bytes buffer(const JsonValue& reference);
    Bytes slice(JsonObject& fields, std::size_t length, const JsonValue& blamed);
    void readSparse(GltfAccessor& accessor, const JsonValue& sparse);

    const ImportSource& source_;
    std::string text_;
    std::optional<Bytes> binaryChunk_;
    JsonIndex index_;
    std::map<std::string, std::vector<JsonValue>> lists_;
    std::map<int, Bytes> buffers_;
    std::map<std::string, std::string> files_;
    std::deque<std::string> decoded_;
    std::map<int, GltfAccessor> accessors_;
};

/// The fields of one of an object's extensions, if it has it.
std::optional<JsonObject> extensionOf(JsonObject& owner, std::string_view name);
/// A field that is a list of numbers, over their defaults.
glm::dvec4 numbersOf(JsonObject& owner, std::string_view name, glm::dvec4 standard, std::size_t count);
inline constexpr double gltfLargest = 1e30;

} // namespace vx
