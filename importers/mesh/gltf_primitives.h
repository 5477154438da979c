#pragma once

#include "importers/mesh/gltf_material_reader.h"
#include "importers/mesh/helper_messages.h"

namespace vx {

/// How a node bends its mesh.
struct GltfPose {
    /// Of the morph targets.
    std::vector<double> weights;
    /// For each joint of its skin, from the mesh to the scene. Null with no skin.
    const std::vector<glm::dmat4>* joints = nullptr;
};

/// Turns the primitives of a glTF file into parts.
class GltfPrimitives {
public:
    GltfPrimitives(GltfDocument& document, const ImportSource& source, LooseMesh& mesh)
        : document_(document), source_(source), materials_(document, mesh) {}

    /// It has no positions where the primitive is lines.
    LooseMesh::Part partOf(const JsonValue& primitive, const GltfPose& pose);

private:
    class Attributes;

    const DracoMesh& decompressed(const JsonValue& view);
    std::vector<std::uint32_t> cornersOf(JsonObject& primitive, const Attributes& attributes);
    void morph(JsonObject& primitive, const GltfPose& pose, std::span<const std::uint32_t> vertices,
               LooseMesh::Part& part);
    /// Refuses a file that, by using its data over and over, asks for more than a mesh may hold.
    void spend(std::size_t elements);

    GltfDocument& document_;
    const ImportSource& source_;
    GltfMaterialReader materials_;
    /// By buffer view.
    std::map<int, DracoMesh> dracoMeshes_;
    std::size_t spent_ = 0;
};

} // namespace vx
