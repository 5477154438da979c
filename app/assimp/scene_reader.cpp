#include "app/assimp/allowance.h"
#include "app/assimp/scene_conversion.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "importers/common/import_limits.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/GltfMaterial.h>
#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <set>
#include <span>

namespace vx {
namespace {

/// Assimp 5.2 knows a GLB by its extension alone, so one with another name is handed over with this after it.
constexpr std::string_view glbAlias = "?.glb";

std::string withoutAlias(std::string path) {
    path.resize(path.size() - (path.ends_with(glbAlias) ? glbAlias.size() : 0));
    return path;
}

bool startsAsGlb(const std::string& path) {
    std::string mark(4, 0);
    std::ifstream(std::filesystem::path(std::u8string(path.begin(), path.end())), std::ios::binary)
        .read(mark.data(), 4);
    return mark == "glTF";
}

/// Notes which files are read, and keeps to plain ones.
class RecordingFiles : public Assimp::DefaultIOSystem {
public:
    explicit RecordingFiles(std::set<std::string>& opened) : opened_(opened) {}

    bool Exists(const char* path) const override { return DefaultIOSystem::Exists(withoutAlias(path).c_str()); }

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        // Assimp 5.2 asks for a glTF buffer by its link, escapes and all.
        for (const std::string& name :
             {withoutAlias(path), folderOf(path) + '/' + withoutPercentEscapes(fileNameOf(path)),
              withoutPercentEscapes(path)}) {
            const std::filesystem::path file = std::u8string(name.begin(), name.end());
            if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
                if (opened_.insert(name).second) {
                    allowFor(std::min<std::uint64_t>(std::filesystem::file_size(file, ignored), limits::fileBytes));
                }
                return DefaultIOSystem::Open(name.c_str(), mode);
            }
        }
        return nullptr;
    }

private:
    std::set<std::string>& opened_;
};

/// Assimp goes by the content where the extension does not help, so it is asked which reader it used.
bool wasReadAs(const aiScene& scene, std::string_view format) {
    aiString reader;
    return scene.mMetaData != nullptr && scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, reader) &&
           std::string_view(reader.C_Str()).contains(format);
}

/// A glTF material's KHR_texture_transform. Assimp restates its offset for another convention, and its own
/// TransformUVCoords step then moves the texture to the wrong place, so the file's values are worked out again.
glm::mat3x2 textureTransformOf(const aiMaterial& material) {
    aiUVTransform given;
    if (material.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), given) != AI_SUCCESS) {
        return glm::mat3x2(1);
    }
    const glm::vec2 scale(given.mScaling.x, given.mScaling.y);
    const float cos = std::cos(-given.mRotation);
    const float sin = std::sin(-given.mRotation);
    const glm::vec2 offset(given.mTranslation.x - scale.x * (sin - cos + 1) / 2,
                           scale.y * (sin + cos - 1) / 2 + 1 - scale.y - given.mTranslation.y);
    return {glm::vec2(cos, -sin) * scale.x, glm::vec2(sin, cos) * scale.y, offset};
}

class SceneReader {
public:
    explicit SceneReader(const aiScene& scene) : scene_(scene), gltf_(wasReadAs(scene, "glTF")) {
        for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
            // Assimp makes up a material for STL and PLY, but a scanned PLY may name a texture.
            const bool real = gltf_ || wasReadAs(scene, "FBX") || material->GetTextureCount(aiTextureType_DIFFUSE) > 0;
            mesh.materials.push_back(real ? materialOf(*material) : LooseMesh::Material{});
        }
        addNode(*scene.mRootNode, {});
    }

    LooseMesh mesh;

private:
    /// glTF alone gives its factors and vertex colours in linear light.
    Color colorOf(const aiColor4D& color) const {
        const auto plain = [](float value) {
            return static_cast<std::uint8_t>(value > 0 ? std::lround(std::min(value, 1.0F) * 255) : 0);
        };
        const auto channel = [&](float value) { return gltf_ && value > 0 ? srgbFromLinear(value) : plain(value); };
        return {channel(color.r), channel(color.g), channel(color.b), plain(color.a)};
    }

    LooseMesh::Material materialOf(const aiMaterial& source) const {
        aiColor4D color(1);
        aiString text;
        source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        source.Get(AI_MATKEY_OPACITY, color.a);
        source.Get(AI_MATKEY_GLTF_ALPHAMODE, text);
        LooseMesh::Material material{source.GetName().C_Str(), colorOf(color)};
        material.blended = gltf_ ? text == aiString("BLEND") : material.color.a > 0 && material.color.a < 255;
        material.cutout = text == aiString("MASK");
        if (source.GetTexture(aiTextureType_DIFFUSE, 0, &text) == AI_SUCCESS) {
            const aiTexture* embedded = scene_.GetEmbeddedTexture(text.C_Str());
            if (embedded != nullptr && embedded->mHeight == 0) {
                material.textureBytes.assign(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
            } else {
                material.texturePath = gltf_ ? withoutPercentEscapes(text.C_Str()) : text.C_Str();
            }
            material.color = gltf_ ? material.color : Color{255, 255, 255, material.color.a};
        }
        return material;
    }

    LooseMesh::Part partOf(const aiMesh& source, const aiMatrix3x3& linear) const {
        LooseMesh::Part part{source.mMaterialIndex};
        int channel = 0;
        const aiMaterial& material = *scene_.mMaterials[source.mMaterialIndex];
        material.Get(AI_MATKEY_UVWSRC_DIFFUSE(0), channel);
        const glm::mat3x2 mapping = gltf_ ? textureTransformOf(material) : glm::mat3x2(1);
        for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
            const aiVector3D position = linear * source.mVertices[vertex];
            part.positions.emplace_back(position.x, position.y, position.z);
            if (source.HasTextureCoords(channel)) {
                const aiVector3D point = source.mTextureCoords[channel][vertex];
                part.texturePoints.push_back(mapping * glm::vec3(point.x, 1 - point.y, 1));
            }
            if (source.HasVertexColors(0)) {
                part.colors.push_back(colorOf(source.mColors[0][vertex]));
            }
        }
        const int second = linear.Determinant() < 0 ? 2 : 1;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            if (face.mNumIndices == 3) {
                part.triangles.emplace_back(face.mIndices[0], face.mIndices[second], face.mIndices[3 - second]);
            }
        }
        return part;
    }

    /// Assimp's own PreTransformVertices would leave mirrored nodes inside out.
    void addNode(const aiNode& source, const aiMatrix4x4& parent) {
        const aiMatrix4x4 transform = parent * source.mTransformation;
        LooseMesh::Node node{source.mName.C_Str(), {transform.a4, transform.b4, transform.c4}};
        for (const unsigned index : std::span(source.mMeshes, source.mNumMeshes)) {
            node.parts.push_back(static_cast<std::uint32_t>(mesh.parts.size()));
            mesh.parts.push_back(partOf(*scene_.mMeshes[index], aiMatrix3x3(transform)));
        }
        mesh.nodes.push_back(std::move(node));
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
            addNode(*child, transform);
        }
    }

    const aiScene& scene_;
    bool gltf_;
};

/// With each mesh counted once for each node that shows it.
std::uint64_t cornersAndFacesUnder(const aiScene& scene, const aiNode& node, std::uint64_t& faces) {
    std::uint64_t corners = 0;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        corners += scene.mMeshes[index]->mNumVertices;
        faces += scene.mMeshes[index]->mNumFaces;
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        corners += cornersAndFacesUnder(scene, *child, faces);
    }
    return corners;
}

/// FBX says which axis is up and how many centimetres its unit has; Assimp only passes that on.
aiMatrix4x4 fbxToMetresYUp(const aiScene& scene) {
    float unit = 1;
    double preciseUnit = 0;
    int up = 1;
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get("UnitScaleFactor", unit);
        unit = scene.mMetaData->Get("UnitScaleFactor", preciseUnit) ? static_cast<float>(preciseUnit) : unit;
        scene.mMetaData->Get("UpAxis", up);
    }
    const float size = unit / 100;
    return up == 2 ? aiMatrix4x4(size, 0, 0, 0, 0, 0, size, 0, 0, -size, 0, 0, 0, 0, 0, 1)
                   : aiMatrix4x4(size, 0, 0, 0, 0, size, 0, 0, 0, 0, size, 0, 0, 0, 0, 1);
}

} // namespace

Result<LooseMesh> readWithAssimp(const std::string& path) {
    std::set<std::string> opened;
    Assimp::Importer importer;
    importer.SetIOHandler(new RecordingFiles(opened)); // The importer deletes it.
    const std::string name = extensionOf(path) != "glb" && startsAsGlb(path) ? path + std::string(glbAlias) : path;
    const aiScene* scene = importer.ReadFile(name, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        const std::string cause = importer.GetErrorString();
        return fail(cause.contains("bad_alloc") ? tooCostly : "the mesh cannot be read: " + cause);
    }
    std::uint64_t faces = 0;
    const std::uint64_t corners = cornersAndFacesUnder(*scene, *scene->mRootNode, faces);
    if (faces > limits::meshTriangles || corners > 3 * limits::meshTriangles) {
        return fail("the mesh has more than the limit of " + counted(limits::meshTriangles, "triangle"));
    }
    allowFor(corners + faces);
    if (wasReadAs(*scene, "FBX")) {
        scene->mRootNode->mTransformation = fbxToMetresYUp(*scene) * scene->mRootNode->mTransformation;
    }
    LooseMesh mesh = SceneReader(*scene).mesh;
    opened.erase(path);
    mesh.sources.assign(opened.begin(), opened.end());
    return mesh;
}

} // namespace vx
