#include "app/assimp/scene_conversion.h"

#include <assimp/Exporter.hpp>
#include <assimp/scene.h>

#include <algorithm>

namespace vx {
namespace {

/// An array for the scene to own, or null for none.
template <class Items, class Convert>
auto newArray(const Items& items, const Convert& convert) {
    using Item = decltype(convert(items[0]));
    Item* array = items.empty() ? nullptr : new Item[items.size()];
    std::ranges::transform(items, array, convert);
    return array;
}

aiMaterial* newMaterial(const LooseMesh::Material& source) {
    auto* material = new aiMaterial;
    const aiString name(source.name);
    const aiColor3D white(1, 1, 1);
    material->AddProperty(&name, AI_MATKEY_NAME);
    material->AddProperty(&white, 1, AI_MATKEY_COLOR_DIFFUSE);
    for (const auto& [type, path] :
         {std::pair(aiTextureType_DIFFUSE, source.texturePath), std::pair(aiTextureType_NORMALS, source.normalMapPath),
          std::pair(aiTextureType_OPACITY, source.blended || source.cutout ? source.texturePath : "")}) {
        if (const aiString link(path); !path.empty()) {
            material->AddProperty(&link, AI_MATKEY_TEXTURE(type, 0));
        }
    }
    return material;
}

aiMesh* newMesh(const LooseMesh::Part& part) {
    const auto vector = [](glm::vec3 value) { return aiVector3D(value.x, value.y, value.z); };
    auto* mesh = new aiMesh;
    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mMaterialIndex = part.material;
    mesh->mNumVertices = static_cast<unsigned>(part.positions.size());
    mesh->mVertices = newArray(part.positions, vector);
    mesh->mNormals = newArray(part.normals, vector);
    mesh->mTextureCoords[0] = newArray(part.texturePoints, [](glm::vec2 at) { return aiVector3D(at.x, 1 - at.y, 0); });
    mesh->mNumUVComponents[0] = part.texturePoints.empty() ? 0 : 2;
    // Assimp rounds down on its way back to bytes.
    mesh->mColors[0] = newArray(part.colors, [](Color color) {
        const glm::vec4 value = (glm::vec4(color.r, color.g, color.b, color.a) + 0.25F) / 255.0F;
        return aiColor4D(value.r, value.g, value.b, value.a);
    });
    mesh->mNumFaces = static_cast<unsigned>(part.triangles.size());
    mesh->mFaces = newArray(part.triangles, [](glm::uvec3 corners) {
        aiFace face;
        face.mNumIndices = 3;
        face.mIndices = new unsigned[3]{corners.x, corners.y, corners.z};
        return face;
    });
    return mesh;
}

/// The same bytes every time, so that an export does not show up as a change in version control.
std::string withoutTimeStamp(std::string text) {
    const std::size_t start = text.find("CreationTimeStamp:");
    if (start != std::string::npos) {
        text.replace(start, text.find('}', start) - start,
                     "CreationTimeStamp: {\n\t\tVersion: 1000\n\t\tYear: 1970\n\t\tMonth: 1\n\t\tDay: 1\n\t\tHour: 0\n"
                     "\t\tMinute: 0\n\t\tSecond: 0\n\t\tMillisecond: 0\n\t");
    }
    return text;
}

} // namespace

Result<std::string> writeWithAssimp(const LooseMesh& mesh, const std::string& format) {
    aiScene scene;
    scene.mNumMaterials = static_cast<unsigned>(mesh.materials.size());
    scene.mMaterials = newArray(mesh.materials, newMaterial);
    scene.mNumMeshes = static_cast<unsigned>(mesh.parts.size());
    scene.mMeshes = newArray(mesh.parts, newMesh);
    scene.mRootNode = new aiNode("RootNode");
    scene.mRootNode->mNumChildren = static_cast<unsigned>(mesh.nodes.size());
    scene.mRootNode->mChildren = newArray(mesh.nodes, [&](const LooseMesh::Node& source) {
        auto* node = new aiNode(source.name);
        const glm::vec3 position(source.position);
        aiMatrix4x4::Translation({position.x, position.y, position.z}, node->mTransformation);
        node->mParent = scene.mRootNode;
        node->mNumMeshes = static_cast<unsigned>(source.parts.size());
        node->mMeshes = newArray(source.parts, [](std::uint32_t part) { return unsigned{part}; });
        return node;
    });
    // FBX counts in centimetres unless it is told otherwise.
    scene.mMetaData = new aiMetadata;
    scene.mMetaData->Add("UnitScaleFactor", 100.0);

    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(&scene, format);
    if (blob == nullptr) {
        return fail(std::string("the mesh cannot be written: ") + exporter.GetErrorString());
    }
    std::string bytes(static_cast<const char*>(blob->data), blob->size);
    return format == "fbxa" ? withoutTimeStamp(std::move(bytes)) : bytes;
}

} // namespace vx
