#pragma once

#include "importers/mesh/gltf_document.h"
#include "importers/mesh/loose_mesh.h"

namespace vx {

/// Adds the materials of a glTF file to its mesh, each at its first use, with their pictures.
class GltfMaterialReader {
public:
    struct Use {
        /// Its place in the mesh's materials.
        std::uint32_t place = 0;
        /// Which set of texture points it needs.
        int texturePoints = 0;
    };

    GltfMaterialReader(GltfDocument& document, LooseMesh& mesh) : document_(document), mesh_(mesh) {}

    Use materialOf(JsonObject& primitive);

private:
    LooseMesh::Material read(JsonObject fields, Use& use);
    LooseMesh::Map mapOf(const JsonValue& info, Use& use);
    int pictureOf(const JsonValue& reference);

    GltfDocument& document_;
    LooseMesh& mesh_;
    std::map<int, Use> uses_;
    std::map<int, int> pictures_;
};

} // namespace vx
