#include "app/assimp/scene_reader.h"

#include "app/assimp/allowance.h"
#include "app/files/utf8_path.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "importers/common/import_limits.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace vx {
namespace {

/// Assimp goes by the content of a file, and some of its formats would lead it on to any other.
class OneFile : public Assimp::DefaultIOSystem {
public:
    explicit OneFile(std::string path) : path_(std::move(path)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        return path == path_ ? DefaultIOSystem::Open(path, mode) : nullptr;
    }

private:
    std::string path_;
};

template <class T>
T settingOf(const aiScene& scene, const char* name, T value) {
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get(name, value);
    }
    return value;
}

bool settingContains(const aiScene& scene, const char* name, std::string_view word) {
    return std::string_view(settingOf(scene, name, aiString()).C_Str()).contains(word);
}

glm::dmat4 matrixOf(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

/// FBX says which of its axes point right, up and toward the viewer, and how many centimetres its unit has.
glm::dmat4 fbxToMetresYUp(const aiScene& scene) {
    const double unit = settingOf<double>(scene, "UnitScaleFactor", settingOf(scene, "UnitScaleFactor", 1.0F)) / 100;
    const auto direction = [&](const std::string& name, int standard) {
        glm::dvec3 along(0);
        along[std::clamp(settingOf(scene, name.c_str(), standard), 0, 2)] =
            settingOf(scene, (name + "Sign").c_str(), 1) < 0 ? -1 : 1;
        return along;
    };
    const glm::dvec3 up = direction("UpAxis", 1);
    glm::dvec3 front = direction("FrontAxis", 2);
    glm::dvec3 right = direction("CoordAxis", 0);
    if (glm::determinant(glm::dmat3(right, up, front)) == 0) { // Some writers set the up axis alone.
        right = up.x == 0 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, -up.x, 0);
        front = glm::cross(right, up);
    }
    return glm::transpose(glm::dmat3(right, up, front)) * unit;
}

class SceneReader {
public:
    explicit SceneReader(const aiScene& scene)
        : scene_(scene), fbx_(settingContains(scene, AI_METADATA_SOURCE_FORMAT, "FBX")),
          sharedParts_(scene.mNumMeshes, -1) {
        for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
            mesh.materials.push_back(fbx_ ? materialOf(*material) : LooseMesh::Material{}); // Assimp makes one up.
        }
        // From 5.4 on Assimp applies an FBX file's axes to the root, which has no transform of its own.
        findNodes(*scene.mRootNode, fbx_ ? fbxToMetresYUp(scene) : matrixOf(scene.mRootNode->mTransformation));
        for (const auto& [node, transform] : nodes_) {
            for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
                place(index, transform);
            }
        }
        mesh.doubtInvisibility();
    }

    LooseMesh mesh;

private:
    LooseMesh::Map mapOf(const aiMaterial& material, aiTextureType type) {
        aiString link;
        if (material.GetTexture(type, 0, &link) != AI_SUCCESS) {
            return {};
        }
        const auto [known, isNew] = pictures_.try_emplace(link.C_Str(), static_cast<int>(mesh.pictures.size()));
        if (isNew) {
            LooseMesh::Picture& picture = mesh.pictures.emplace_back(link.C_Str());
            if (const aiTexture* own = scene_.GetEmbeddedTexture(link.C_Str()); own != nullptr && own->mHeight == 0) {
                picture.bytes.assign(reinterpret_cast<const char*>(own->pcData), own->mWidth);
            }
        }
        aiUVTransform moved;
        material.Get(AI_MATKEY_UVTRANSFORM(type, 0), moved);
        const aiVector2D scale = moved.mScaling;
        return {known->second, {scale.x, 0, 0, scale.y, moved.mTranslation.x, 1 - scale.y - moved.mTranslation.y}};
    }

    LooseMesh::Material materialOf(const aiMaterial& source) {
        LooseMesh::Material material{.colorMap = mapOf(source, aiTextureType_DIFFUSE),
                                     .opacityMap = mapOf(source, aiTextureType_OPACITY)};
        aiColor3D color(1);
        if (material.colorMap.picture < 0) {
            source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        }
        const bool linear = settingContains(scene_, AI_METADATA_SOURCE_GENERATOR, "Blender");
        material.color =
            colorOfFractions({color.r, color.g, color.b, 1}, linear ? ColorSpace::Linear : ColorSpace::Srgb);
        if (material.opacityMap.picture < 0) { // A map takes the place of the number.
            source.Get(AI_MATKEY_OPACITY, material.opacityGain);
            // The alpha may hold anything, such as gloss. Only where it is clear is there surely nothing.
            material.alpha = LooseMesh::Alpha::Cutout;
            material.cutoff = 0.05F;
        }
        return material;
    }

    void findNodes(const aiNode& node, const glm::dmat4& transform) {
        nodes_.emplace_back(&node, transform);
        bones_.try_emplace(node.mName.C_Str(), transform);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            findNodes(*child, transform * matrixOf(child->mTransformation));
        }
    }

    /// A vertex that no bone holds stays with its node.
    void pose(const aiMesh& source, const glm::dmat4& transform, std::span<glm::dvec3> positions) const {
        std::vector<glm::dvec4> sums(positions.size(), glm::dvec4(0));
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            const auto joint = bones_.find(bone->mName.C_Str());
            const glm::dmat4 moves = joint != bones_.end() ? joint->second * matrixOf(bone->mOffsetMatrix) : transform;
            for (const aiVertexWeight& held : std::span(bone->mWeights, bone->mNumWeights)) {
                sums.at(held.mVertexId) += moves * glm::dvec4(positions[held.mVertexId], 1) * double{held.mWeight};
            }
        }
        for (std::size_t index = 0; index < positions.size(); ++index) {
            const glm::dvec4 sum = sums[index].w > 0 ? sums[index] : transform * glm::dvec4(positions[index], 1);
            positions[index] = glm::dvec3(sum) / sum.w;
        }
    }

    LooseMesh::Part partOf(const aiMesh& source) const {
        LooseMesh::Part part{source.mMaterialIndex};
        int channel = 0;
        scene_.mMaterials[source.mMaterialIndex]->Get(AI_MATKEY_UVWSRC_DIFFUSE(0), channel);
        for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
            part.positions.emplace_back(source.mVertices[vertex].x, source.mVertices[vertex].y,
                                        source.mVertices[vertex].z);
            if (source.HasTextureCoords(channel)) {
                const aiVector3D point = source.mTextureCoords[channel][vertex];
                part.texturePoints.emplace_back(point.x, 1 - point.y);
            }
            if (source.HasVertexColors(0)) {
                const aiColor4D color = source.mColors[0][vertex];
                part.colors.push_back(colorOfFractions({color.r, color.g, color.b, 1}, ColorSpace::Srgb));
            }
        }
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            part.addFace({face.mIndices, face.mNumIndices});
        }
        return part;
    }

    void place(unsigned index, const glm::dmat4& transform) {
        const aiMesh& source = *scene_.mMeshes[index];
        if (source.HasBones()) {
            LooseMesh::Part part = partOf(source);
            pose(source, transform, part.positions);
            mesh.place(std::move(part));
            return;
        }
        if (sharedParts_[index] < 0) {
            sharedParts_[index] = static_cast<int>(mesh.parts.size());
            mesh.parts.push_back(partOf(source));
        }
        mesh.nodes.push_back({transform, static_cast<std::uint32_t>(sharedParts_[index])});
    }

    const aiScene& scene_;
    bool fbx_;
    std::vector<int> sharedParts_;
    std::vector<std::pair<const aiNode*, glm::dmat4>> nodes_;
    std::map<std::string, glm::dmat4> bones_;
    std::map<std::string, int> pictures_;
};

} // namespace

Result<LooseMesh> readWithAssimp(const std::string& path) {
    std::error_code absent;
    allowFor(std::min<std::uint64_t>(std::filesystem::file_size(pathFromUtf8(path), absent), limits::fileBytes));
    Assimp::Importer importer;
    importer.SetIOHandler(new OneFile(path)); // The importer deletes it.
    const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        const std::string cause = importer.GetErrorString();
        return fail(cause.contains("bad_alloc") ? tooCostly : "the mesh cannot be read: " + cause);
    }
    return unlessRefused([&]() -> Result<LooseMesh> { return SceneReader(*scene).mesh; });
}

} // namespace vx
