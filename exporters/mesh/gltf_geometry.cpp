#include "exporters/mesh/gltf_geometry.h"

#include <ranges>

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

constexpr int gltfUnsignedShort = 5123;
constexpr int gltfUnsignedInt = 5125;
constexpr int gltfFloat = 5126;

GltfGeometry::GltfGeometry(const SceneMesh& scene, const MeshPlacement& placement, const GltfTree& tree, bool skinned)
    : scene_(scene), placement_(placement), tree_(tree), numbers_(scene.meshes.size(), skinned ? 0 : -1) {
    int count = 0;
    std::map<std::pair<int, int>, Primitive> byMeshAndMaterial;
    for (const MeshNode& node : scene.nodes) {
        const auto add = [&](int mesh) {
            if ((!skinned && numbers_[mesh] >= 0) || scene.meshes[mesh].parts.empty()) {
                return;
            }
            const int number = numbers_[mesh] = skinned ? 0 : count++;
            for (const MeshPart& part : scene.meshes[mesh].parts) {
                if (part.corners.empty()) {
                    continue;
                }
                const Primitive blank{skinned ? 0 : mesh, part.material,
                                      scene.materials[part.material].map(MapKind::Normal) != nullptr, skinned,
                                      !part.lightPoints.empty()};
                addPiece(byMeshAndMaterial.try_emplace({number, part.material}, blank).first->second,
                         {PartVertices(part), mesh,
                          skinned ? placement.nodes[&node - scene.nodes.data()].transform : glm::dmat4(1),
                          static_cast<std::uint16_t>(tree.jointOf(node))});
            }
        };
        add(node.mesh);
        scene.meshes[node.mesh].aides.forEach(add);
    }
    for (auto& [key, primitive] : byMeshAndMaterial) {
        byteCount_ +=
            primitive.vertexCount * primitive.stride() + paddedToFour(primitive.indexCount * primitive.indexSize());
        primitives_.push_back(std::move(primitive));
    }
    for (const GltfTree::Accessor& accessor : tree.accessors) {
        byteCount_ += std::span(accessor.values).size_bytes();
    }
}

glm::vec3 GltfGeometry::positionOf(const Piece& piece, glm::ivec3 cell) const {
    return piece.transform * glm::dvec4(placement_.inMetres(piece.mesh, cell), 1);
}

void GltfGeometry::addPiece(Primitive& primitive, Piece piece) const {
    const Mesh& mesh = scene_.meshes[piece.mesh];
    const MeshPart& part = *piece.vertices.part;
    primitive.vertexCount += piece.vertices.size();
    primitive.indexCount += 3 * part.triangleCount();
    const auto reach = [&](glm::ivec3 cell) {
        const glm::vec3 at = positionOf(piece, cell);
        primitive.low = glm::min(primitive.low, at);
        primitive.high = glm::max(primitive.high, at);
    };
    glm::ivec3 low = mesh.positions[part.corners[0].position];
    glm::ivec3 high = low;
    for (const MeshPart::Corner corner : part.corners) {
        low = glm::min(low, mesh.positions[corner.position]);
        high = glm::max(high, mesh.positions[corner.position]);
        if (primitive.skinned) {
            reach(mesh.positions[corner.position]);
        }
    }
    if (!primitive.skinned) {
        reach(low);
        reach(high);
    }
    primitive.pieces.push_back(std::move(piece));
}

std::vector<GltfGeometry::Primitive::Attribute> GltfGeometry::Primitive::attributes() const {
    std::vector<Attribute> all{
        {"POSITION", "VEC3", gltfFloat, 12}, {"NORMAL", "VEC3", gltfFloat, 12}, {"TEXCOORD_0", "VEC2", gltfFloat, 8}};
    if (tangents) {
        all.push_back({"TANGENT", "VEC4", gltfFloat, 16});
    }
    if (skinned) {
        all.insert(all.end(), {{"JOINTS_0", "VEC4", gltfUnsignedShort, 8}, {"WEIGHTS_0", "VEC4", gltfFloat, 16}});
    }
    if (lit) {
        all.push_back({"TEXCOORD_1", "VEC2", gltfFloat, 8});
    }
    return all;
}

std::size_t GltfGeometry::accessorCount() const {
    std::size_t count = 0;
    for (const Primitive& primitive : primitives_) {
        count += 1 + primitive.attributes().size();
    }
    return count;
}

void GltfGeometry::writeAccessors(JsonWriter& json, const Primitive& primitive, std::size_t firstView) const {
    json.object(JsonWriter::OneLine, [&] {
        json.field("bufferView", firstView + 1);
        json.field("componentType", primitive.indexSize() == 2 ? gltfUnsignedShort : gltfUnsignedInt);
        json.field("count", primitive.indexCount);
        json.field("type", "SCALAR");
    });
    for (std::size_t offset = 0; const Primitive::Attribute& attribute : primitive.attributes()) {
        json.object(JsonWriter::OneLine, [&] {
            json.field("bufferView", firstView);
            json.fieldUnless("byteOffset", offset);
            json.field("componentType", attribute.componentType);
            json.field("count", primitive.vertexCount);
            json.field("type", attribute.type);
            if (offset == 0) {
                json.key("min").value({primitive.low.x, primitive.low.y, primitive.low.z});
                json.key("max").value({primitive.high.x, primitive.high.y, primitive.high.z});
            }
        });
        offset += attribute.size;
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
                for (const Primitive::Attribute& attribute : primitive.attributes()) {
                    json.field(attribute.name, accessor++);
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
    json.key("accessors")
        .list(JsonWriter::Lines, std::views::iota(0UZ, primitives_.size() + tree_.accessors.size()),
              [&](std::size_t index) {
                  if (index < primitives_.size()) {
                      writeAccessors(json, primitives_[index], 2 * index);
                      return;
                  }
                  const GltfTree::Accessor& floats = tree_.accessors[index - primitives_.size()];
                  json.object(JsonWriter::OneLine, [&] {
                      json.field("bufferView", primitives_.size() + index);
                      json.field("componentType", gltfFloat);
                      json.field("count", floats.count);
                      json.field("type", floats.type);
                      if (floats.type == "SCALAR") {
                          json.key("min").value({floats.values.front()});
                          json.key("max").value({floats.values.back()});
                      }
                  });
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
    for (const GltfTree::Accessor& floats : tree_.accessors) {
        views.push_back({std::span(floats.values).size_bytes()});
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
    for (const Piece& piece : primitive.pieces) {
        const Mesh& mesh = scene_.meshes[piece.mesh];
        const PartVertices& vertices = piece.vertices;
        const glm::dmat3 linear(piece.transform);
        const glm::vec3 normal = glm::normalize(meshNormal(vertices.part->normal) * glm::inverse(linear)) + 0.0;
        for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
            const MeshPart::Corner corner = vertices.part->corners[vertices.corner(vertex)];
            const glm::ivec3 cell = mesh.positions[corner.position];
            bytes.put(Vertex{primitive.skinned ? positionOf(piece, cell) : placement_.inMetres(piece.mesh, cell),
                             normal, mesh.texturePoints[corner.texturePoint]});
            if (primitive.tangents) {
                const glm::vec4 tangent = tangentOf(mesh, *vertices.part, vertices.corner(vertex));
                bytes.put(glm::vec4(glm::normalize(linear * glm::dvec3(tangent)),
                                    glm::determinant(linear) < 0 ? -tangent.w : tangent.w));
            }
            if (primitive.skinned) {
                bytes.put(glm::vec<4, std::uint16_t>(piece.joint, 0, 0, 0));
                bytes.put(glm::vec4(1, 0, 0, 0));
            }
            if (primitive.lit) {
                bytes.put(vertices.part->lightPoints[vertices.corner(vertex)]);
            }
        }
    }
}

void GltfGeometry::writeBytes(ByteWriter& bytes, const Progress& progress) const {
    for (std::size_t index = 0; index < primitives_.size() && !progress.cancelled(); ++index) {
        const Primitive& primitive = primitives_[index];
        writeVertices(bytes, primitive);
        std::uint32_t first = 0;
        for (const Piece& piece : primitive.pieces) {
            const PartVertices& vertices = piece.vertices;
            const bool mirrored = glm::determinant(piece.transform) < 0;
            for (std::size_t triangle = 0, count = vertices.part->triangleCount(); triangle < count; ++triangle) {
                glm::uvec3 corners = first + vertices.triangle(triangle);
                if (mirrored) {
                    std::swap(corners.y, corners.z);
                }
                primitive.indexSize() == 2 ? bytes.put(glm::vec<3, std::uint16_t>(corners)) : bytes.put(corners);
            }
            first += static_cast<std::uint32_t>(vertices.size());
        }
        if (primitive.indexCount * primitive.indexSize() % 4 != 0) {
            bytes.put(std::uint16_t{0});
        }
        progress.report(static_cast<double>(index + 1) / static_cast<double>(primitives_.size()));
    }
    for (const GltfTree::Accessor& floats : tree_.accessors) {
        for (const float value : floats.values) {
            bytes.put(value);
        }
    }
}

} // namespace vx
