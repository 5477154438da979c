#include "importers/mesh/gltf_primitives.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "importers/common/import_limits.h"

#include <numeric>

namespace vx {
namespace {

constexpr auto dracoExtension = "KHR_draco_mesh_compression";

enum class GltfMode : std::uint8_t { Points, Triangles = 4, Strip, Fan };

std::vector<glm::uvec3> gltfTriangles(std::span<const std::uint32_t> corners, GltfMode mode) {
    std::vector<glm::uvec3> triangles;
    for (std::size_t last = 2; last < corners.size(); last += mode == GltfMode::Triangles ? 3 : 1) {
        const std::size_t swapped = mode == GltfMode::Strip ? last % 2 : 0;
        triangles.emplace_back(corners[mode == GltfMode::Fan ? 0 : last - 2 + swapped], corners[last - 1 - swapped],
                               corners[last]);
    }
    return triangles;
}

} // namespace

/// The attributes of one primitive, whether they lie in buffers or were compressed.
class GltfPrimitives::Attributes {
public:
    Attributes(GltfPrimitives& owner, JsonObject& primitive)
        : document_(owner.document_), fields_(primitive.require("attributes")) {
        if (auto compression = extensionOf(primitive, dracoExtension)) {
            draco = &owner.decompressed(compression->require("bufferView"));
            dracoIds_.emplace(compression->require("attributes"));
        }
        positions = find("POSITION");
    }

    const GltfAccessor* find(const std::string& name) {
        const auto reference = fields_.take(name);
        const GltfAccessor* declared = reference ? &document_.accessor(*reference) : nullptr;
        const auto id = declared != nullptr && dracoIds_ ? dracoIds_->take(name) : std::nullopt;
        if (!id) {
            return declared;
        }
        const auto found = std::ranges::find(draco->attributes, id->integer(0, 1 << 30), &DracoMesh::Attribute::id);
        if (found == draco->attributes.end()) {
            id->refuse("the compressed mesh lacks this attribute");
        }
        return &decoded_.emplace_back(
            found->values.size() / declared->width, declared->width, StoredType::Float, declared->fullScale,
            Bytes(reinterpret_cast<const char*>(found->values.data()), found->values.size() * sizeof(float)),
            declared->width * sizeof(float));
    }

    void skin(const std::vector<glm::dmat4>& joints, std::span<const std::uint32_t> vertices, LooseMesh::Part& part) {
        std::vector<glm::dvec4> sums(vertices.size(), glm::dvec4(0));
        for (int set = 0; set < 8; ++set) {
            const GltfAccessor* numbers = find("JOINTS_" + std::to_string(set));
            const GltfAccessor* weights = find("WEIGHTS_" + std::to_string(set));
            for (std::size_t index = 0; numbers != nullptr && weights != nullptr && index < vertices.size(); ++index) {
                const glm::dvec4 joint = numbers->vector(vertices[index]);
                const glm::dvec4 weight = weights->vector(vertices[index]);
                for (int slot = 0; slot < 4; ++slot) {
                    if (weight[slot] > 0 && joint[slot] >= 0 && joint[slot] < static_cast<double>(joints.size())) {
                        sums[index] += weight[slot] * (joints[static_cast<std::size_t>(joint[slot])] *
                                                       glm::dvec4(part.positions[index], 1));
                    } else if (weight[slot] > 0) {
                        refuse("a vertex names a joint that its skin lacks");
                    }
                }
            }
        }
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            const glm::dvec4 sum = sums[index].w > 0 ? sums[index] : joints[0] * glm::dvec4(part.positions[index], 1);
            part.positions[index] = glm::dvec3(sum) / sum.w;
        }
    }

    const DracoMesh* draco = nullptr;
    const GltfAccessor* positions = nullptr;

private:
    GltfDocument& document_;
    JsonObject fields_;
    std::optional<JsonObject> dracoIds_;
    std::deque<GltfAccessor> decoded_;
};

void GltfPrimitives::spend(std::size_t elements) {
    spent_ += elements;
    if (spent_ > 4 * limits::meshTriangles) {
        refuse(say("the mesh has more than the limit of %1", counted(limits::meshTriangles, "triangle")));
    }
}

const DracoMesh& GltfPrimitives::decompressed(const JsonValue& view) {
    if (dracoMeshes_.empty()) { // All at once, since each call starts the helper.
        std::vector<std::string> compressed;
        std::vector<int> places;
        for (const JsonValue& mesh : document_.list("meshes")) {
            for (const JsonValue& primitive : JsonObject(mesh).list("primitives")) {
                JsonObject fields(primitive);
                auto compression = extensionOf(fields, dracoExtension);
                const int place =
                    compression ? document_.placeIn("bufferViews", compression->require("bufferView")) : -1;
                if (compression && dracoMeshes_.try_emplace(place).second) {
                    places.push_back(place);
                    spend(compressed.emplace_back(document_.view(compression->require("bufferView"))).size() / 16);
                }
            }
        }
        const Result<std::string> answer = source_.meshHelper("draco", "-", packMessage(compressed));
        auto meshes = answer ? unpackMessage<std::vector<DracoMesh>>(*answer) : std::unexpected(answer.error());
        if (!meshes) {
            throw Refusal{meshes.error()};
        }
        for (std::size_t index = 0; index < std::min(places.size(), meshes->size()); ++index) {
            dracoMeshes_[places[index]] = std::move((*meshes)[index]);
        }
    }
    return dracoMeshes_[document_.placeIn("bufferViews", view)];
}

std::vector<std::uint32_t> GltfPrimitives::cornersOf(JsonObject& primitive, const Attributes& attributes) {
    if (attributes.draco != nullptr) {
        spend(attributes.draco->indices.size());
        return attributes.draco->indices;
    }
    const auto reference = primitive.take("indices");
    const GltfAccessor& counter = reference ? document_.accessor(*reference) : *attributes.positions;
    // An accessor with no data may declare any count, though all but its sparse elements are zero.
    const std::size_t count = counter.data.empty() && counter.sparse.empty() ? 0 : counter.count;
    if (counter.data.empty() && count > 64 * counter.sparse.size()) {
        refuse("a primitive declares far more vertices than it holds");
    }
    spend(count);
    std::vector<std::uint32_t> corners(count);
    std::iota(corners.begin(), corners.end(), 0);
    for (std::size_t index = 0; reference && index < count; ++index) {
        const double vertex = counter.at(index);
        corners[index] = vertex >= 0 && vertex < 4e9 ? static_cast<std::uint32_t>(vertex) : ~0U;
    }
    return corners;
}

void GltfPrimitives::morph(JsonObject& primitive, const GltfPose& pose, std::span<const std::uint32_t> vertices,
                           LooseMesh::Part& part) {
    const std::vector<JsonValue> targets = primitive.list("targets");
    for (std::size_t target = 0; target < std::min(targets.size(), pose.weights.size()); ++target) {
        if (const auto reference = JsonObject(targets[target]).take("POSITION");
            reference && pose.weights[target] != 0) {
            const GltfAccessor& moves = document_.accessor(*reference);
            spend(vertices.size() / 8);
            for (std::size_t index = 0; index < vertices.size(); ++index) {
                part.positions[index] += pose.weights[target] * glm::dvec3(moves.vector(vertices[index]));
            }
        }
    }
}

LooseMesh::Part GltfPrimitives::partOf(const JsonValue& primitive, const GltfPose& pose) {
    JsonObject fields(primitive);
    spend(16);
    int code = static_cast<int>(GltfMode::Triangles);
    fields.read("mode", code, 0, 6);
    Attributes attributes(*this, fields);
    const GltfMaterialReader::Use material = materials_.materialOf(fields);
    LooseMesh::Part part{material.place};
    const GltfMode mode = attributes.draco != nullptr ? GltfMode::Triangles : static_cast<GltfMode>(code);
    if (attributes.positions == nullptr || (mode > GltfMode::Points && mode < GltfMode::Triangles)) {
        return part;
    }
    std::vector<std::uint32_t> corners = cornersOf(fields, attributes);
    std::vector<std::uint32_t> vertices = corners;
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    for (std::uint32_t& corner : corners) {
        corner = static_cast<std::uint32_t>(std::ranges::lower_bound(vertices, corner) - vertices.begin());
    }
    if (mode != GltfMode::Points) {
        part.triangles = gltfTriangles(corners, mode);
        vertices.resize(part.triangles.empty() ? 0 : vertices.size());
    }
    const GltfAccessor* points = attributes.find("TEXCOORD_" + std::to_string(material.texturePoints));
    const GltfAccessor* colors = attributes.find("COLOR_0");
    for (const std::uint32_t vertex : vertices) {
        part.positions.emplace_back(attributes.positions->vector(vertex));
        if (points != nullptr) {
            part.texturePoints.emplace_back(points->vector(vertex));
        }
        if (colors != nullptr) {
            part.colors.push_back(colorOfFractions(colors->vector(vertex), ColorSpace::Linear));
        }
    }
    morph(fields, pose, vertices, part);
    if (pose.joints != nullptr) {
        attributes.skin(*pose.joints, vertices, part);
    }
    return part;
}

} // namespace vx
