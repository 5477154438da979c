#include "exporters/mesh/gltf_geometry.h"

namespace vx {
namespace {

/// Toward the image's right; w makes cross(normal, tangent) point to its top, as normal maps expect.
glm::vec4 tangentOf(const Mesh& mesh, const MeshPart& part, std::size_t corner) {
    const MeshPart::Corner* polygon = &part.corners[corner - corner % part.cornersPerPolygon];
    const auto edge = [&](int to) {
        return glm::dvec3(mesh.positions[polygon[to].position] - mesh.positions[polygon->position]);
    };
    const auto step = [&](int to) {
        return glm::dvec2(mesh.texturePoints[polygon[to].texturePoint] - mesh.texturePoints[polygon->texturePoint]);
    };
    const double area = step(1).x * step(2).y - step(2).x * step(1).y;
    if (area == 0) {
        return {glm::normalize(edge(1)), 1};
    }
    return {glm::normalize((edge(1) * step(2).y - edge(2) * step(1).y) / area), area < 0 ? 1 : -1};
}

} // namespace

GltfGeometry::GltfGeometry(const SceneMesh& scene, const MeshPlacement& placement)
    : scene_(scene), placement_(placement), numbers_(scene.meshes.size(), -1) {
    int count = 0;
    for (const MeshNode& node : scene.nodes) {
        if (numbers_[node.mesh] >= 0) {
            continue;
        }
        numbers_[node.mesh] = count++;
        const Mesh& mesh = scene.meshes[node.mesh];
        for (const MeshPart& part : mesh.parts) {
            if (part.corners.empty()) {
                continue;
            }
            if (primitives_.empty() || primitives_.back().mesh != node.mesh ||
                primitives_.back().material != part.material) {
                primitives_.push_back(
                    {node.mesh, part.material, scene.materials[part.material].map(MapKind::Normal) != nullptr});
            }
            Primitive& primitive = primitives_.back();
            primitive.vertexCount += primitive.parts.emplace_back(part).size();
            primitive.indexCount += 3 * part.triangleCount();
            glm::ivec3 low = mesh.positions[part.corners[0].position];
            glm::ivec3 high = low;
            for (const MeshPart::Corner corner : part.corners) {
                low = glm::min(low, mesh.positions[corner.position]);
                high = glm::max(high, mesh.positions[corner.position]);
            }
            primitive.low = glm::min(primitive.low, placement.inMetres(node.mesh, low));
            primitive.high = glm::max(primitive.high, placement.inMetres(node.mesh, high));
        }
    }
    for (const Primitive& primitive : primitives_) {
        byteCount_ +=
            primitive.vertexCount * primitive.stride() + paddedToFour(primitive.indexCount * primitive.indexSize());
    }
}

void GltfGeometry::writeAccessors(JsonWriter& json, const Primitive& primitive, std::size_t firstView) const {
    constexpr int unsignedShort = 5123;
    constexpr int unsignedInt = 5125;
    constexpr int floatType = 5126;
    json.object(JsonWriter::OneLine, [&] {
        json.field("bufferView", firstView + 1);
        json.field("componentType", primitive.indexSize() == 2 ? unsignedShort : unsignedInt);
        json.field("count", primitive.indexCount);
        json.field("type", "SCALAR");
    });
    for (const auto& [offset, type] : {std::pair(0, "VEC3"), {12, "VEC3"}, {24, "VEC2"}, {32, "VEC4"}}) {
        if (offset >= primitive.stride()) {
            break;
        }
        json.object(JsonWriter::OneLine, [&] {
            json.field("bufferView", firstView);
            json.fieldUnless("byteOffset", offset);
            json.field("componentType", floatType);
            json.field("count", primitive.vertexCount);
            json.field("type", type);
            if (offset == 0) {
                json.key("min").value({primitive.low.x, primitive.low.y, primitive.low.z});
                json.key("max").value({primitive.high.x, primitive.high.y, primitive.high.z});
            }
        });
    }
}

void GltfGeometry::writeJson(JsonWriter& json, const std::function<void(int)>& describe,
                             const std::vector<std::size_t>& moreViews) const {
    std::vector<std::span<const Primitive>> meshes;
    for (const Primitive& primitive : primitives_) {
        if (meshes.empty() || meshes.back()[0].mesh != primitive.mesh) {
            meshes.emplace_back(&primitive, 0);
        }
        meshes.back() = {meshes.back().data(), meshes.back().size() + 1};
    }
    int accessor = 0;
    const auto writePrimitive = [&](const Primitive& primitive) {
        json.object(JsonWriter::OneLine, [&] {
            json.field("material", primitive.material);
            json.field("indices", accessor++);
            json.key("attributes").object(JsonWriter::OneLine, [&] {
                constexpr std::array names{"POSITION", "NORMAL", "TEXCOORD_0", "TANGENT"};
                for (const char* name : std::span(names).first(primitive.tangents ? 4 : 3)) {
                    json.field(name, accessor++);
                }
            });
        });
    };
    json.key("meshes").list(JsonWriter::Lines, meshes, [&](std::span<const Primitive> mesh) {
        json.object(JsonWriter::OneLine, [&] {
            describe(mesh[0].mesh);
            json.key("primitives").list(JsonWriter::OneLine, mesh, writePrimitive);
        });
    });
    json.key("accessors").list(JsonWriter::Lines, primitives_, [&](const Primitive& primitive) {
        writeAccessors(json, primitive, 2 * (&primitive - primitives_.data()));
    });

    struct View {
        std::size_t length = 0;
        std::size_t stride = 0;
        int target = 0;
    };
    constexpr int vertexTarget = 34962;
    constexpr int indexTarget = 34963;
    std::vector<View> views;
    for (const Primitive& primitive : primitives_) {
        views.push_back({primitive.vertexCount * primitive.stride(), primitive.stride(), vertexTarget});
        views.push_back({primitive.indexCount * primitive.indexSize(), 0, indexTarget});
    }
    std::ranges::transform(moreViews, std::back_inserter(views), [](std::size_t length) { return View{length}; });
    std::size_t offset = 0;
    json.key("bufferViews").list(JsonWriter::Lines, views, [&](const View& view) {
        json.object(JsonWriter::OneLine, [&] {
            json.field("buffer", 0);
            json.field("byteOffset", offset);
            json.field("byteLength", view.length);
            json.fieldUnless("byteStride", view.stride);
            json.fieldUnless("target", view.target);
        });
        offset += paddedToFour(view.length);
    });
}

void GltfGeometry::writeVertices(ByteWriter& bytes, const Primitive& primitive) const {
    struct Vertex {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 texturePoint;
    };
    const Mesh& mesh = scene_.meshes[primitive.mesh];
    for (const PartVertices& vertices : primitive.parts) {
        const glm::vec3 normal = meshNormal(vertices.part->normal);
        for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
            const MeshPart::Corner corner = vertices.part->corners[vertices.corner(vertex)];
            bytes.put(Vertex{placement_.inMetres(primitive.mesh, mesh.positions[corner.position]), normal,
                             mesh.texturePoints[corner.texturePoint]});
            if (primitive.tangents) {
                bytes.put(tangentOf(mesh, *vertices.part, vertices.corner(vertex)));
            }
        }
    }
}

void GltfGeometry::writeBytes(ByteWriter& bytes, const Progress& progress) const {
    for (std::size_t index = 0; index < primitives_.size() && !progress.cancelled(); ++index) {
        const Primitive& primitive = primitives_[index];
        writeVertices(bytes, primitive);
        std::uint32_t first = 0;
        for (const PartVertices& vertices : primitive.parts) {
            for (std::size_t triangle = 0, count = vertices.part->triangleCount(); triangle < count; ++triangle) {
                const glm::uvec3 corners = first + vertices.triangle(triangle);
                primitive.indexSize() == 2 ? bytes.put(glm::vec<3, std::uint16_t>(corners)) : bytes.put(corners);
            }
            first += static_cast<std::uint32_t>(vertices.size());
        }
        if (primitive.indexCount * primitive.indexSize() % 4 != 0) {
            bytes.put(std::uint16_t{0});
        }
        progress.report(static_cast<double>(index + 1) / static_cast<double>(primitives_.size()));
    }
}

} // namespace vx
