#include "core/base/path_text.h"
#include "exporters/common/export.h"
#include "exporters/mesh/gltf_geometry.h"
#include "exporters/mesh/gltf_materials.h"
#include "exporters/mesh/mesh_export.h"

namespace vx {
namespace {

/// For a file beside the glTF file.
std::string uriOf(std::string_view name) {
    std::string uri;
    for (const char letter : fileNameOf(name)) {
        const auto code = static_cast<unsigned char>(letter);
        constexpr std::string_view digits = "0123456789ABCDEF";
        const bool plain = (code >= '0' && code <= '9') || ((code | 32) >= 'a' && (code | 32) <= 'z') ||
                           std::string_view("-._~").contains(letter);
        uri += plain ? std::string{letter} : std::string{'%', digits[code >> 4], digits[code & 15]};
    }
    return uri;
}

class GltfFile {
public:
    GltfFile(const ExportJob& job, const SceneMesh& scene)
        : materials(scene.materials), placement(job, scene), geometry(scene, placement), job_(job) {}

    /// Images are views of the buffer, or with `stem` files of their own.
    std::string json(const std::vector<std::string>& images, const std::optional<std::string>& stem) {
        std::vector<std::size_t> imageViews;
        std::size_t bufferLength = geometry.byteCount();
        for (const std::string& image : stem ? std::span<const std::string>() : images) {
            bufferLength += paddedToFour(imageViews.emplace_back(image.size()));
        }
        json_.object(JsonWriter::Lines, [&] {
            json_.key("asset").raw(R"({"version": "2.0", "generator": "Voxchisel"})");
            writeScene();
            writeMeshes(imageViews);
            materials.write(json_);
            json_.key("images").list(JsonWriter::Lines, std::views::iota(0UZ, images.size()), [&](std::size_t index) {
                json_.object(JsonWriter::OneLine, [&] {
                    json_.field("mimeType", "image/png");
                    stem ? json_.field("uri", uriOf(imageName(*stem, index)))
                         : json_.field("bufferView", geometry.viewCount() + index);
                });
            });
            json_.key("buffers").list(JsonWriter::OneLine, std::array{bufferLength}, [&](std::size_t length) {
                json_.object(JsonWriter::OneLine, [&] {
                    json_.field("byteLength", length);
                    json_.fieldUnless("uri", stem ? uriOf(*stem + ".bin") : "");
                });
            });
        });
        return json_.text() + '\n';
    }

    static std::string imageName(const std::string& stem, std::size_t index) {
        return stem + ".image" + std::to_string(index) + ".png";
    }

    GltfMaterials materials;
    MeshPlacement placement;
    GltfGeometry geometry;

private:
    void writeExtras(const Fields& properties) {
        if (!properties.empty()) {
            json_.key("extras").object(JsonWriter::OneLine, [&] { json_.fields(properties); });
        }
    }

    void writeTransform(const glm::dmat4& transform) {
        // Rounding hides the noise that taking the matrix apart leaves in whole numbers.
        const auto tidy = [](auto value) { return glm::round(value * 1e9) / 1e9; };
        const auto [position, rotation, scale] = MeshPose::of(transform);
        if (const glm::dvec3 at = tidy(position); at != glm::dvec3(0)) {
            json_.key("translation").value({at.x, at.y, at.z});
        }
        if (const glm::dvec4 parts = tidy(glm::dvec4(rotation.x, rotation.y, rotation.z, rotation.w));
            glm::dvec3(parts) != glm::dvec3(0)) {
            json_.key("rotation").value({parts.x, parts.y, parts.z, parts.w});
        }
        if (const glm::dvec3 size = tidy(scale); size != glm::dvec3(1)) {
            json_.key("scale").value({size.x, size.y, size.z});
        }
    }

    void writeScene() {
        json_.field("scene", 0);
        json_.key("scenes").list(JsonWriter::OneLine, std::array{job_.project.findAsset(job_.asset)},
                                 [&](const Asset* asset) {
                                     json_.object(JsonWriter::OneLine, [&] {
                                         json_.field("name", asset->name);
                                         writeExtras(asset->properties);
                                         json_.key("nodes").values(std::views::iota(0UZ, placement.nodes.size()));
                                     });
                                 });
        json_.key("nodes").list(JsonWriter::Lines, placement.nodes, [&](const PlacedMesh& node) {
            json_.object(JsonWriter::OneLine, [&] {
                json_.field("name", node.name);
                if (node.mesh >= 0) {
                    json_.field("mesh", geometry.numberOf(node.mesh));
                }
                writeTransform(node.transform);
                writeExtras(node.instance != nullptr ? node.instance->properties
                                                     : job_.project.findAsset(job_.asset)->properties);
            });
        });
    }

    void writeMeshes(const std::vector<std::size_t>& imageViews) {
        std::map<int, const PlacedMesh*> firstUse;
        for (const PlacedMesh& node : placement.nodes) {
            firstUse.try_emplace(node.mesh, &node);
        }
        const auto describe = [&](int mesh) {
            const PlacedMesh& node = *firstUse[mesh];
            const Object* object =
                node.instance != nullptr ? job_.project.objects.find(node.instance->object) : nullptr;
            json_.field("name", object != nullptr ? object->name : node.name);
            writeExtras(object != nullptr ? object->properties : Fields{});
        };
        geometry.writeJson(json_, describe, imageViews);
    }

    const ExportJob& job_;
    JsonWriter json_;
};

} // namespace

/// One binary file that holds everything.
Result<> writeGlb(const ExportJob& job, const SceneMesh& mesh) {
    GltfFile gltf(job, mesh);
    VX_TRY_ASSIGN(std::vector<std::string> images, gltf.materials.encodeImages());
    std::string json = gltf.json(images, std::nullopt);
    json.resize(paddedToFour(json.size()), ' ');
    std::size_t bufferLength = gltf.geometry.byteCount();
    for (std::string& image : images) {
        image.resize(paddedToFour(image.size()));
        bufferLength += image.size();
    }
    const std::size_t total = 28 + json.size() + bufferLength;
    if (total > std::numeric_limits<std::uint32_t>::max()) {
        return fail("the mesh is larger than the 4 GB that a GLB file can hold; write .gltf instead");
    }
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    ByteWriter bytes(*file);
    const auto word = [](std::string_view four) {
        return std::bit_cast<std::uint32_t>(std::array{four[0], four[1], four[2], four[3]});
    };
    bytes.put(glm::uvec3(word("glTF"), 2, total));
    bytes.put(glm::uvec2(json.size(), word("JSON")));
    bytes.putText(json);
    bytes.put(glm::uvec2(bufferLength, word({"BIN\0", 4})));
    gltf.geometry.writeBytes(bytes, job.progress);
    for (const std::string& image : images) {
        bytes.putText(image);
    }
    return job.progress.cancelled() ? failCancelled() : bytes.finish();
}

/// JSON, with a .bin file and PNG files beside it.
Result<> writeGltf(const ExportJob& job, const SceneMesh& mesh) {
    GltfFile gltf(job, mesh);
    const std::string stem = withoutExtension(job.name);
    VX_TRY_ASSIGN(const std::vector<std::string> images, gltf.materials.encodeImages());
    VX_TRY(job.output.writeFile(job.name, gltf.json(images, stem)));
    for (std::size_t index = 0; index < images.size(); ++index) {
        VX_TRY(job.output.writeFile(GltfFile::imageName(stem, index), images[index]));
    }
    VX_TRY_ASSIGN(const auto file, job.output.create(stem + ".bin"));
    ByteWriter bytes(*file);
    gltf.geometry.writeBytes(bytes, job.progress);
    return job.progress.cancelled() ? failCancelled() : bytes.finish();
}

ExportFormat glbExport() {
    return {"glb", "glTF binary", "glb", ExportSubject::Scene, ExportBake | ExportMesh, [](const ExportJob& job) {
                return exportMeshes(job, writeGlb, MeshTarget::Gltf);
            }};
}

ExportFormat gltfExport() {
    return {"gltf",
            "glTF with separate files",
            "gltf",
            ExportSubject::Scene,
            ExportBake | ExportMesh,
            [](const ExportJob& job) { return exportMeshes(job, writeGltf, MeshTarget::Gltf); }};
}

} // namespace vx
