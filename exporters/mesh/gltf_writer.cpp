#include "exporters/mesh/gltf_writer.h"

#include "core/base/path_text.h"
#include "core/base/text.h"
#include "exporters/common/export.h"
#include "exporters/engines/engine_scripts.h"
#include "exporters/engines/godot_text.h"
#include "exporters/mesh/gltf_conventions.h"
#include "exporters/mesh/gltf_geometry.h"
#include "exporters/mesh/gltf_markings.h"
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

constexpr Parameter skinnedOption{.id = "skinned",
                                  .title = "One skinned mesh",
                                  .help = "Parts become bones of one mesh, which draws faster than a node for each.",
                                  .forMotion = true};

constexpr std::string_view copiesExtension = "EXT_mesh_gpu_instancing";

class GltfFile {
public:
    GltfFile(const ExportJob& job, const SceneMesh& scene, const Rig& rig)
        : skinned(job.options.arguments.isOn(skinnedOption)), materials(job, scene), placement(job, scene),
          tree(job, scene, placement, rig, skinned), conventions(job, scene, placement, tree),
          geometry(scene, placement, tree, skinned), job_(job), markings_(job.project, placement.blockSize) {
        if (conventions.engine() == Engine::Three) { // Before the images are encoded, as it adds some.
            forThree_.object(JsonWriter::Lines, [&] {
                conventions.describeForThree(forThree_, std::bind_front(&GltfGeometry::numberOf, &geometry), materials);
            });
        }
    }

    /// What the engine needs beside the file, if anything.
    Result<> writeCompanion() const {
        if (conventions.engine() != Engine::Godot) {
            return {};
        }
        JsonWriter description;
        description.object(JsonWriter::Lines, [&] { conventions.describe(description); });
        return job_.output.writeFile(
            withoutExtension(job_.name) + ".tscn",
            godotScene(stemOf(job_.name), fileNameOf(job_.name), godotLevelScript, description.text()));
    }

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
            tree.writeMotion(json_, geometry.accessorCount());
            markings_.writeCameras(json_);
            materials.write(json_, writeExtensions());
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

    bool skinned;
    GltfMaterials materials;
    MeshPlacement placement;
    GltfTree tree;
    GltfConventions conventions;
    GltfGeometry geometry;

private:
    /// Returns the names of all that are used outside the materials.
    std::set<std::string_view> writeExtensions() {
        std::set<std::string_view> used;
        if (markings_.hasLights()) {
            used.insert(GltfMarkings::lightsExtension);
        }
        if (conventions.engine() == Engine::Three) {
            used.insert(GltfConventions::extension);
        }
        if (!used.empty()) {
            json_.key("extensions").object(JsonWriter::Lines, [&] {
                markings_.writeLights(json_);
                if (conventions.engine() == Engine::Three) {
                    json_.key(GltfConventions::extension).raw(forThree_.text());
                }
            });
        }
        if (std::ranges::any_of(tree.nodes, [](const GltfTree::Node& node) { return node.copies.has_value(); })) {
            used.insert(copiesExtension);
        }
        return used;
    }

    void writeCopies(const std::array<std::size_t, 3>& lists) {
        json_.key("extensions").object(JsonWriter::OneLine, [&] {
            json_.key(copiesExtension).object(JsonWriter::OneLine, [&] {
                json_.key("attributes").object(JsonWriter::OneLine, [&] {
                    for (int index = 0; const char* name : {"TRANSLATION", "ROTATION", "SCALE"}) {
                        json_.field(name, geometry.accessorCount() + lists[index++]);
                    }
                });
            });
        });
    }

    void writeExtras(const Fields& properties) {
        if (!properties.empty()) {
            json_.key("extras").object(JsonWriter::OneLine, [&] { json_.fields(properties); });
        }
    }

    void writeTransform(const Pose& pose) {
        const glm::dquat& rotation = pose.rotation;
        if (const glm::dvec3 at = pose.position; at != glm::dvec3(0)) {
            json_.key("translation").value({at.x, at.y, at.z});
        }
        if (const glm::dvec4 parts = {rotation.x, rotation.y, rotation.z, rotation.w};
            glm::dvec3(parts) != glm::dvec3(0)) {
            json_.key("rotation").value({parts.x, parts.y, parts.z, parts.w});
        }
        if (const glm::dvec3 size = pose.scale; size != glm::dvec3(1)) {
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
                                         json_.key("nodes").values(tree.roots);
                                     });
                                 });
        json_.key("nodes").list(JsonWriter::Lines, tree.nodes, [&](const GltfTree::Node& node) {
            json_.object(JsonWriter::OneLine, [&] {
                json_.field("name", node.name);
                if (node.mesh >= 0 && geometry.numberOf(node.mesh) >= 0) {
                    json_.field("mesh", geometry.numberOf(node.mesh));
                }
                if (node.mesh >= 0 && skinned) {
                    json_.field("skin", 0);
                }
                if (!node.children.empty()) {
                    json_.key("children").values(node.children);
                }
                writeTransform(node.pose);
                writeExtras(node.properties != nullptr ? *node.properties : Fields());
                if (node.copies) {
                    writeCopies(*node.copies);
                }
                if (node.instance != nullptr) {
                    markings_.writeNode(json_, *node.instance);
                }
            });
        });
    }

    void writeMeshes(const std::vector<std::size_t>& imageViews) {
        const auto describe = [&](int mesh) {
            const Asset* object = skinned ? job_.project.findAsset(job_.asset) : conventions.assetOf(mesh);
            json_.field("name", skinned ? object->name : conventions.nameOf(mesh));
            writeExtras(object != nullptr ? object->properties : Fields{});
        };
        geometry.writeJson(json_, describe, imageViews);
    }

    const ExportJob& job_;
    GltfMarkings markings_;
    JsonWriter json_;
    JsonWriter forThree_;
};

/// One binary file that holds everything.
Result<> writeGlb(const ExportJob& job, GltfFile& gltf) {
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
Result<> writeGltf(const ExportJob& job, GltfFile& gltf) {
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

template <auto write, bool withCompanion = true>
Result<> exportRigged(const ExportJob& job) {
    constexpr std::size_t mostJoints = 65535;
    const Rig rig = Rig::of(job.project, job.asset, job.options.animation);
    if (job.options.arguments.isOn(skinnedOption) && rig.joints.size() > mostJoints) {
        return fail(say("it has more than the limit of %1 for one skinned mesh", counted(mostJoints, "part")));
    }
    const auto writeFiles = [&](const ExportJob& part, const SceneMesh& mesh) -> Result<> {
        GltfFile gltf(part, mesh, rig);
        VX_TRY(write(part, gltf));
        return withCompanion ? gltf.writeCompanion() : Result<>();
    };
    return exportMeshes(job, writeFiles,
                        job.options.arguments.isOn(skinnedOption) ? MeshTarget::GltfSkin : MeshTarget::Gltf,
                        &rig.scene);
}

Parameters gltfParameters() {
    Parameters all = engineParameters();
    all.push_back(&skinnedOption);
    return all;
}

} // namespace

Result<> exportGlbAlone(const ExportJob& job) {
    return exportRigged<writeGlb, false>(job);
}

ExportFormat glbExport() {
    return {"glb",
            "glTF binary",
            "glb",
            ExportSubject::Scene,
            ExportBake | ExportMesh | ExportMotion,
            exportRigged<writeGlb>,
            gltfParameters()};
}

ExportFormat gltfExport() {
    return {"gltf",
            "glTF with separate files",
            "gltf",
            ExportSubject::Scene,
            ExportBake | ExportMesh | ExportMotion,
            exportRigged<writeGltf>,
            gltfParameters()};
}

} // namespace vx
