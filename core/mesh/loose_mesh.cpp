#include "core/mesh/loose_mesh.h"

#include <algorithm>
#include <cstring>

namespace vx {
namespace {

template <class T>
concept PlainBytes = std::is_trivially_copyable_v<T>;

/// Hands each field to `transfer`, so that packing and unpacking cannot disagree.
template <class T, class Transfer>
void transferFields(T& value, Transfer& transfer) {
    const auto all = [&](auto&... fields) { (transfer(fields), ...); };
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, LooseMesh::Material>) {
        all(value.name, value.color, value.texturePath, value.textureBytes, value.normalMapPath, value.blended,
            value.cutout);
    } else if constexpr (std::is_same_v<Plain, LooseMesh::Part>) {
        all(value.material, value.positions, value.normals, value.texturePoints, value.colors, value.triangles);
    } else if constexpr (std::is_same_v<Plain, LooseMesh::Node>) {
        all(value.name, value.position, value.parts);
    } else {
        all(value.materials, value.parts, value.nodes, value.sources);
    }
}

struct MeshPacker {
    std::string bytes;

    template <class T>
    void operator()(const T& value) {
        if constexpr (PlainBytes<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
        } else if constexpr (std::ranges::range<T>) {
            (*this)(value.size());
            for (const auto& item : value) {
                (*this)(item);
            }
        } else {
            transferFields(value, *this);
        }
    }
};

struct MeshUnpacker {
    std::string_view left;
    bool whole = true;

    void operator()(bool& flag) {
        std::uint8_t byte = 0;
        (*this)(byte);
        whole = whole && byte <= 1;
        flag = byte == 1;
    }

    template <class T>
    void operator()(T& value) {
        if constexpr (PlainBytes<T>) {
            whole = whole && left.size() >= sizeof(T);
            if (whole) {
                std::memcpy(static_cast<void*>(&value), left.data(), sizeof(T));
                left.remove_prefix(sizeof(T));
            }
        } else if constexpr (std::ranges::range<T>) {
            std::size_t count = 0;
            (*this)(count);
            whole = whole && count <= left.size();
            for (std::size_t index = 0; whole && index < count; ++index) {
                value.push_back({});
                (*this)(value.back());
            }
        } else {
            transferFields(value, *this);
        }
    }
};

template <class Vector>
bool isFiniteVector(Vector value) {
    return !glm::any(glm::isnan(value)) && !glm::any(glm::isinf(value));
}

} // namespace

Result<> LooseMesh::check() const {
    for (const Part& part : parts) {
        const std::size_t count = part.positions.size();
        const auto fits = [count](const auto& values) { return values.empty() || values.size() == count; };
        const auto inRange = [count](glm::uvec3 corners) {
            return std::max({corners.x, corners.y, corners.z}) < count;
        };
        if (part.material >= materials.size() || !fits(part.normals) || !fits(part.texturePoints) ||
            !fits(part.colors) || !std::ranges::all_of(part.triangles, inRange)) {
            return fail("a face names a vertex or a material that the file lacks");
        }
        if (!std::ranges::all_of(part.positions, isFiniteVector<glm::vec3>) ||
            !std::ranges::all_of(part.texturePoints, isFiniteVector<glm::vec2>)) {
            return fail("a vertex has a coordinate that is not a finite number");
        }
    }
    for (const Node& node : nodes) {
        if (!isFiniteVector(node.position) ||
            std::ranges::any_of(node.parts, [&](std::uint32_t part) { return part >= parts.size(); })) {
            return fail("a node of the scene is damaged");
        }
    }
    return {};
}

std::string packLooseMesh(const LooseMesh& mesh) {
    MeshPacker packer;
    packer(mesh);
    return std::move(packer.bytes);
}

Result<LooseMesh> unpackLooseMesh(std::string_view bytes) {
    LooseMesh mesh;
    MeshUnpacker unpacker{bytes};
    unpacker(mesh);
    if (!unpacker.whole || !unpacker.left.empty()) {
        return fail("the mesh helper and this program do not understand each other; build them together");
    }
    VX_TRY(mesh.check());
    return mesh;
}

} // namespace vx
