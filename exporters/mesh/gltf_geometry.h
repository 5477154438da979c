#pragma once

#include "exporters/common/byte_writer.h"
#include "exporters/common/json_writer.h"
#include "exporters/mesh/gltf_tree.h"
#include "exporters/mesh/mesh_placement.h"

namespace vx {

/// The vertices and indices of a glTF file. They are measured first and then streamed, so they are never all in memory.
class GltfGeometry {
public:
    /// When skinned, all is one mesh in the rest pose. The tree's own accessors follow those of the geometry.
    GltfGeometry(const SceneMesh& scene, const MeshPlacement& placement, const GltfTree& tree, bool skinned);

    std::size_t byteCount() const { return byteCount_; }
    /// The number that a mesh of the scene has in the file; -1 if it has no faces.
    int numberOf(int mesh) const { return numbers_[mesh]; }

    /// Adds "meshes", "accessors" and "bufferViews" to the object being written. `describe` adds a mesh's name and
    /// extras. Views of these lengths follow the geometry's, each at the next multiple of 4.
    void writeJson(JsonWriter& json, const std::function<void(int mesh)>& describe,
                   const std::vector<std::size_t>& moreViews) const;
    std::size_t viewCount() const { return 2 * primitives_.size() + tree_.accessors.size(); }
    /// Of the geometry alone.
    std::size_t accessorCount() const;
    void writeBytes(ByteWriter& bytes, const Progress& progress) const;

private:
    struct Piece {
        PartVertices vertices;
        int mesh = 0;
        /// These two are for a skin.
        glm::dmat4 transform{1};
        std::uint16_t joint = 0;
    };
    struct Primitive {
        int mesh = 0;
        int material = 0;
        bool tangents = false;
        bool skinned = false;
        bool lit = false;
        std::vector<Piece> pieces;
        std::size_t vertexCount = 0;
        std::size_t indexCount = 0;
        glm::vec3 low{std::numeric_limits<float>::max()};
        glm::vec3 high{std::numeric_limits<float>::lowest()};

        struct Attribute {
            const char* name;
            const char* type;
            int componentType;
            std::size_t size;
        };
        std::vector<Attribute> attributes() const;
        std::size_t stride() const { return (tangents ? 48 : 32) + (skinned ? 24 : 0) + (lit ? 8 : 0); }
        /// The largest 16-bit index would mean "restart".
        std::size_t indexSize() const { return vertexCount < 65535 ? 2 : 4; }
    };

    void addPiece(Primitive& primitive, Piece piece) const;
    glm::vec3 positionOf(const Piece& piece, glm::ivec3 cell) const;
    void writeAccessors(JsonWriter& json, const Primitive& primitive, std::size_t firstView) const;
    void writeVertices(ByteWriter& bytes, const Primitive& primitive) const;

    const SceneMesh& scene_;
    const MeshPlacement& placement_;
    const GltfTree& tree_;
    std::vector<int> numbers_;
    /// Mesh by mesh.
    std::vector<Primitive> primitives_;
    std::size_t byteCount_ = 0;
};

constexpr std::size_t paddedToFour(std::size_t length) {
    return (length + 3) / 4 * 4;
}

} // namespace vx
