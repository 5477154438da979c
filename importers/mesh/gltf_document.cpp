#include "importers/mesh/gltf_document.h"

#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "importers/common/byte_reader.h"
#include "importers/common/data_link.h"
#include "importers/common/import_limits.h"

namespace vx {
namespace {

/// Those that we read, and those that change nothing about a voxel.
constexpr auto knownGltfExtensions = std::to_array<std::string_view>(
    {"EXT_mesh_gpu_instancing", "KHR_draco_mesh_compression", "KHR_lights_punctual", "KHR_materials_anisotropy",
     "KHR_materials_clearcoat", "KHR_materials_dispersion", "KHR_materials_emissive_strength", "KHR_materials_ior",
     "KHR_materials_iridescence", "KHR_materials_pbrSpecularGlossiness", "KHR_materials_sheen",
     "KHR_materials_specular", "KHR_materials_transmission", "KHR_materials_unlit", "KHR_materials_variants",
     "KHR_materials_volume", "KHR_mesh_quantization", "KHR_node_visibility", "KHR_texture_transform"});

constexpr int mostGltfCount = std::numeric_limits<int>::max();

std::size_t gltfCount(JsonObject& owner, std::string_view name) {
    int count = 0;
    owner.read(name, count, 0, mostGltfCount);
    return count;
}

StoredType gltfComponentType(JsonObject& owner) {
    return static_cast<StoredType>(owner.require("componentType").integer(5120, 5126) - 5120);
}

} // namespace

double GltfAccessor::at(std::size_t element, int component) const {
    const char* start = data.empty() ? nullptr : &data[element * stride];
    if (const auto found = std::ranges::lower_bound(sparse, element); found != sparse.end() && *found == element) {
        start = &sparseData[(found - sparse.begin()) * width * sizeOf(type)];
    }
    const double value = start != nullptr ? storedNumber(start + component * sizeOf(type), type) : 0;
    return fullScale == 1 ? value : std::max(value / fullScale, -1.0);
}

glm::dvec4 GltfAccessor::vector(std::size_t element, int first) const {
    if (element >= count) {
        refuse("a face names a vertex that the file lacks");
    }
    glm::dvec4 values(0, 0, 0, 1);
    for (int component = 0; component < std::min(width - first, 4); ++component) {
        values[component] = at(element, first + component);
    }
    return values;
}

GltfDocument::GltfDocument(const ImportSource& source) : source_(source) {
    std::string converted;
    const Result<std::string_view> text = decodeText(splitContainer(), converted);
    if (!text) {
        throw Refusal{text.error()};
    }
    text_ = validUtf8(*text);
    index_ = indexJson(text_);
    checkNeeds();
}

std::string_view GltfDocument::splitContainer() {
    if (!source_.bytes.starts_with("glTF")) {
        return source_.bytes;
    }
    ByteReader reader(source_.bytes.substr(4), "the file is cut short");
    if (const std::uint32_t version = reader.uint32(); version != 2) {
        refuse("this is not a GLB file of version 2");
    }
    reader = ByteReader(reader.take(std::max(reader.uint32(), 12U) - 12), "a chunk is longer than the file");
    std::string_view json;
    while (reader.left() >= 8) {
        const std::uint32_t length = reader.uint32();
        const Bytes kind = reader.take(4);
        const Bytes content = reader.take(length);
        if (kind == "JSON" && json.empty()) {
            json = content.substr(0, content.find_last_not_of('\0') + 1);
        } else if (kind.starts_with("BIN") && !binaryChunk_) {
            binaryChunk_ = content;
        }
    }
    return json;
}

void GltfDocument::checkNeeds() const {
    JsonObject fields = root();
    const JsonValue version = JsonObject(fields.require("asset")).require("version");
    if (!version.text().starts_with('2')) {
        version.refuse("only version 2 of glTF can be read");
    }
    for (const JsonValue& name : fields.list("extensionsRequired")) {
        if (std::ranges::count(knownGltfExtensions, name.text()) == 0) {
            refuse(
                say("it needs the extension %1, which Voxchisel lacks; export it without that", inQuotes(name.text())));
        }
    }
}

const std::vector<JsonValue>& GltfDocument::list(const std::string& name) {
    const auto known = lists_.find(name);
    return known != lists_.end() ? known->second : lists_[name] = root().list(name);
}

int GltfDocument::placeIn(const std::string& name, const JsonValue& reference) {
    const int place = reference.integer(0, mostGltfCount);
    if (place >= std::ssize(list(name))) {
        reference.refuse(say("%1 has no entry %2", inQuotes(name), place));
    }
    return place;
}

JsonObject GltfDocument::item(const std::string& name, const JsonValue& reference) {
    return JsonObject(list(name)[placeIn(name, reference)]);
}

Bytes GltfDocument::buffer(const JsonValue& reference) {
    const int place = placeIn("buffers", reference);
    if (const auto known = buffers_.find(place); known != buffers_.end()) {
        return known->second;
    }
    const std::optional<JsonValue> link = item("buffers", reference).take("uri");
    if (!link) {
        return buffers_[place] = place == 0 ? binaryChunk_.value_or(Bytes()) : Bytes();
    }
    if (auto bytes = embeddedData(*link)) {
        return buffers_[place] = decoded_.emplace_back(*std::move(bytes));
    }
    const auto pathOf = [&](const std::string& name) { return resolvePath(folderOf(source_.path), name); };
    const std::string path = pathOf(withoutPercentEscapes(link->text()));
    if (!files_.contains(path)) {
        Result<std::string> bytes = source_.readFile(path);
        if (!bytes && path != pathOf(link->text())) {
            bytes = source_.readFile(pathOf(link->text())); // Some writers do not escape a name.
        }
        if (!bytes) {
            refuse(say("its data file %1 cannot be read: %2", inQuotes(link->text()), bytes.error().cause));
        }
        files_[path] = *std::move(bytes);
    }
    return buffers_[place] = files_[path];
}

Bytes GltfDocument::view(const JsonValue& reference) {
    JsonObject fields = item("bufferViews", reference);
    const Bytes all = buffer(fields.require("buffer"));
    const std::size_t start = gltfCount(fields, "byteOffset");
    const std::size_t length = gltfCount(fields, "byteLength");
    if (start + length > all.size()) {
        reference.refuse("the view reaches past the end of its buffer, which may be cut short");
    }
    return all.substr(start, length);
}

Bytes GltfDocument::slice(JsonObject& fields, std::size_t length, const JsonValue& blamed) {
    const Bytes all = view(fields.require("bufferView"));
    const std::size_t start = gltfCount(fields, "byteOffset");
    if (start + length > all.size()) {
        blamed.refuse("the accessor reaches past the end of its view");
    }
    return all.substr(start, length);
}

void GltfDocument::readSparse(GltfAccessor& accessor, const JsonValue& sparse) {
    JsonObject fields(sparse);
    const std::size_t count = gltfCount(fields, "count");
    JsonObject indices(fields.require("indices"));
    JsonObject values(fields.require("values"));
    const StoredType type = gltfComponentType(indices);
    const Bytes places = slice(indices, count * sizeOf(type), sparse);
    accessor.sparseData = slice(values, count * accessor.width * sizeOf(accessor.type), sparse);
    double least = 0;
    for (std::size_t at = 0; at < places.size(); at += sizeOf(type)) {
        const double place = storedNumber(&places[at], type);
        if (std::isnan(place) || place < least || place >= static_cast<double>(accessor.count)) {
            sparse.refuse("its indices do not rise, or lie past the accessor's end");
        }
        accessor.sparse.push_back(static_cast<std::uint32_t>(place));
        least = place + 1;
    }
}

const GltfAccessor& GltfDocument::accessor(const JsonValue& reference) {
    const int place = placeIn("accessors", reference);
    if (const auto known = accessors_.find(place); known != accessors_.end()) {
        return known->second;
    }
    JsonObject fields = item("accessors", reference);
    constexpr auto types = std::to_array<std::string_view>({"SCALAR", "VEC2", "VEC3", "VEC4", "MAT4"});
    const int shape = fields.require("type").choice(types);
    GltfAccessor accessor{gltfCount(fields, "count"), shape == 4 ? 16 : shape + 1, gltfComponentType(fields)};
    bool normalized = false;
    fields.read("normalized", normalized);
    accessor.fullScale = normalized ? fullScaleOf(accessor.type) : 1;
    const std::size_t size = accessor.width * sizeOf(accessor.type);
    if (const auto where = fields.take("bufferView"); where && accessor.count > 0) {
        JsonObject viewFields = item("bufferViews", *where);
        accessor.stride = std::max(gltfCount(viewFields, "byteStride"), size);
        accessor.data = slice(fields, (accessor.count - 1) * accessor.stride + size, reference);
    }
    if (const auto sparse = fields.take("sparse")) {
        readSparse(accessor, *sparse);
    }
    return accessors_[place] = std::move(accessor);
}

std::optional<JsonObject> extensionOf(JsonObject& owner, std::string_view name) {
    const auto all = owner.take("extensions");
    const auto wanted = all ? JsonObject(*all).take(name) : std::nullopt;
    return wanted ? std::optional(JsonObject(*wanted)) : std::nullopt;
}

glm::dvec4 numbersOf(JsonObject& owner, std::string_view name, glm::dvec4 standard, std::size_t count) {
    if (const auto field = owner.take(name)) {
        for (int place = 0; const JsonValue& item : field->items(count)) {
            standard[place++] = item.number(-gltfLargest, gltfLargest);
        }
    }
    return standard;
}

} // namespace vx
