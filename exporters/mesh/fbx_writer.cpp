#include "core/base/path_text.h"
#include "core/base/text.h"
#include "exporters/mesh/fbx_records.h"
#include "exporters/mesh/mesh_export.h"
#include "exporters/mesh/mesh_placement.h"
#include "exporters/mesh/side_textures.h"

namespace vx {
namespace {

/// In degrees, about x, then y, then z.
glm::dvec3 fbxAngles(glm::dquat rotation) {
    const glm::dmat3 m = glm::mat3_cast(rotation);
    const double z = std::hypot(m[0][0], m[0][1]) > 1e-9 ? std::atan2(m[0][1], m[0][0]) : 0;
    const double y = std::atan2(-m[0][2], std::hypot(m[1][2], m[2][2]));
    const double x =
        std::atan2(std::sin(z) * m[2][0] - std::cos(z) * m[2][1], std::cos(z) * m[1][1] - std::sin(z) * m[1][0]);
    return glm::degrees(glm::dvec3(x, y, z));
}

class FbxFile {
public:
    FbxFile(const ExportJob& job, const SceneMesh& scene)
        : textures(fileNameOf(withoutExtension(job.name)) + ".fbx"), scene_(scene), placement_(job, scene) {
        addHeader();
        FbxRecords& out = records;
        out.branch("Definitions", [&] { addDefinitions(); });
        out.branch("Objects", [&] {
            std::ranges::for_each(scene.materials, [&](const MeshMaterial& material) {
                addMaterial(material, materialNameInFile(job, material));
            });
            for (std::size_t node = 0; node < placement_.nodes.size() && !job.progress.cancelled(); ++node) {
                addModel(placement_.nodes[node]);
            }
        });
        out.branch("Connections", [&] {
            for (const Link& link : links_) {
                if (link.property.empty()) {
                    out.leaf("C", "OO", link.child, link.parent);
                } else {
                    out.leaf("C", "OP", link.child, link.parent, link.property);
                }
            }
        });
    }

    FbxRecords records;
    SideTextures textures;

private:
    using Id = std::int64_t;
    struct Link {
        Id child = 0;
        /// 0 for the scene.
        Id parent = 0;
        std::string_view property;
    };
    struct Geometry {
        Id id = 0;
        /// Those that its polygons count into.
        std::vector<int> materials;
    };

    void addHeader() {
        records.branch("FBXHeaderExtension", [&] {
            records.leaf("FBXHeaderVersion", 1003);
            records.leaf("FBXVersion", 7400);
            records.leaf("EncryptionType", 0);
            records.leaf("Creator", "Voxchisel");
        });
        records.addIdentity();
        records.leaf("Creator", "Voxchisel");
        records.branch("GlobalSettings", [&] {
            records.leaf("Version", 1000);
            records.branch("Properties70", [&] {
                for (int axis = 0; const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
                    records.property(name, "int", "Integer", axis++);
                    records.property(name + "Sign", "int", "Integer", 1);
                }
                records.property("UnitScaleFactor", "double", "Number", 100.0); // Centimetres in a unit.
                records.property("OriginalUnitScaleFactor", "double", "Number", 100.0);
            });
        });
        records.branch("Documents", [&] {
            records.leaf("Count", 1);
            records.branch("Document", [&] { records.leaf("RootNode", Id{0}); }, ++lastId_, "Scene", "Scene");
        });
        records.branch("References", [] {});
    }

    void addDefinitions() {
        int maps = 0;
        for (const MeshMaterial& material : scene_.materials) {
            maps += 1 + (opacities_.emplace_back(material).map ? 1 : 0) + (material.map(MapKind::Normal) ? 1 : 0) +
                    (material.map(MapKind::Emission) ? 1 : 0);
        }
        const auto counts = std::to_array<std::pair<const char*, int>>(
            {{"GlobalSettings", 1},
             {"Model", placement_.nodes.size()},
             {"Geometry",
              std::ssize(scene_.meshes) + std::ranges::count_if(placement_.nodes, isSheared, &PlacedMesh::transform)},
             {"Material", scene_.materials.size()},
             {"Texture", maps},
             {"Video", maps}});
        int total = 0;
        std::ranges::for_each(counts, [&](const auto& kind) { total += kind.second; });
        records.leaf("Version", 100);
        records.leaf("Count", total);
        for (const auto& kind : counts) {
            records.branch("ObjectType", [&] { records.leaf("Count", kind.second); }, kind.first);
        }
    }

    /// Readers cut a name at a control character or at "::".
    template <class Children>
    Id addObject(std::string_view kind, std::string_view name, std::string_view variety, const Children& children) {
        std::string plain(utf8Prefix(name, 200));
        std::ranges::replace_if(plain, [](char letter) { return (letter & 0xE0) == 0 || letter == ':'; }, '_');
        plain = names_[kind].claim(plain.empty() ? "unnamed" : plain);
        const Id id = ++lastId_;
        records.branch(kind, children, id, plain.append("\0\x01", 2).append(kind), variety);
        return id;
    }

    void addMap(Id material, std::string_view property, const std::string& file) {
        const auto addFileNames = [&](std::string_view field) {
            records.leaf(field, file);
            records.leaf("RelativeFilename", file);
        };
        const Id video = addObject("Video", stemOf(file), "Clip", [&] {
            records.leaf("Type", "Clip");
            records.branch("Properties70", [&] { records.property("Path", "KString", "XRefUrl", file); });
            addFileNames("Filename");
        });
        const Id texture = addObject("Texture", stemOf(file), "", [&] {
            records.leaf("Type", "TextureVideoClip");
            records.leaf("Version", 202);
            records.branch("Properties70", [&] { records.property("UseMaterial", "bool", "", 1); });
            addFileNames("FileName");
        });
        links_.insert(links_.end(), {{video, texture}, {texture, material, property}});
    }

    void addMaterial(const MeshMaterial& material, const std::string& label) {
        const SplitOpacity& opacity = opacities_[materialIds_.size()];
        const double glows = material.map(MapKind::Emission) ? 1 : 0;
        const Id id = addObject("Material", label, "", [&] {
            records.leaf("Version", 102);
            records.leaf("ShadingModel", "Phong");
            records.branch("Properties70", [&] {
                for (const auto& [name, level] : {std::pair("Diffuse", 1.0),
                                                  {"Ambient", 0},
                                                  {"Specular", 0},
                                                  {"Emissive", glows},
                                                  {"Transparent", 1}}) {
                    records.property(name + std::string("Color"), "Color", "", level, level, level);
                }
                for (const auto& [name, value] : {std::pair("DiffuseFactor", 1.0),
                                                  {"SpecularFactor", 0},
                                                  {"ReflectionFactor", 0},
                                                  {"Shininess", 0},
                                                  {"ShininessExponent", 0},
                                                  {"EmissiveFactor", material.emissionPower},
                                                  {"TransparencyFactor", 1 - opacity.uniform},
                                                  {"Opacity", opacity.uniform}}) {
                    records.property(name, "Number", "", value);
                }
            });
        });
        materialIds_.push_back(id);
        for (const auto& [property, image, ending] :
             {std::tuple("DiffuseColor", opacity.color, ""),
              {"TransparentColor", opacity.map, ".opacity"},
              {"NormalMap", material.map(MapKind::Normal), ".normal"},
              {"EmissiveColor", material.map(MapKind::Emission), ".emission"}}) {
            if (image) {
                addMap(id, property, textures.nameOf(image, material, ending));
            }
        }
    }

    template <class Content>
    void addLayerElement(std::string_view kind, std::string_view name, std::string_view mapping,
                         const Content& content) {
        records.branch(
            kind,
            [&] {
                records.leaf("Version", 101);
                records.leaf("Name", name);
                records.leaf("MappingInformationType", mapping);
                records.leaf("ReferenceInformationType", "IndexToDirect");
                content();
            },
            0);
    }

    void addSurface(int place, const glm::dmat3& shear, Geometry& geometry) {
        const Mesh& mesh = scene_.meshes[place];
        std::vector<double> positions;
        std::vector<double> points;
        std::vector<double> normals;
        for (std::size_t position = 0; position < mesh.positions.size(); ++position) {
            const glm::vec3 at = shear * glm::dvec3(placement_.inMetres(place, mesh.point(position)));
            positions.insert(positions.end(), {at.x, at.y, at.z});
        }
        for (const glm::vec2 point : mesh.texturePoints) {
            points.insert(points.end(), {point.x, 1.0 - point.y});
        }
        for (const Direction direction : allDirections) {
            const glm::dvec3 normal = glm::normalize(glm::dvec3(normalOf(direction)) * glm::inverse(shear)) + 0.0;
            normals.insert(normals.end(), {normal.x, normal.y, normal.z});
        }
        std::vector<std::int32_t> corners;
        std::vector<std::int32_t> cornerPoints;
        std::vector<std::int32_t> cornerNormals;
        std::vector<std::int32_t> polygonMaterials;
        for (const MeshPart& part : mesh.parts) {
            if (geometry.materials.empty() || geometry.materials.back() != part.material) {
                geometry.materials.push_back(part.material);
            }
            for (int step = 0; const MeshPart::Corner corner : part.corners) {
                const bool last = ++step % part.cornersPerPolygon == 0;
                corners.push_back(static_cast<std::int32_t>(last ? ~corner.position : corner.position));
                cornerPoints.push_back(static_cast<std::int32_t>(corner.texturePoint));
            }
            cornerNormals.resize(corners.size(), part.normal);
            polygonMaterials.insert(polygonMaterials.end(), part.corners.size() / part.cornersPerPolygon,
                                    static_cast<int>(geometry.materials.size()) - 1);
        }
        records.leaf("GeometryVersion", 124);
        records.leaf("Vertices", positions);
        records.leaf("PolygonVertexIndex", corners);
        addLayerElement("LayerElementNormal", "", "ByPolygonVertex", [&] {
            records.leaf("Normals", normals);
            records.leaf("NormalsIndex", cornerNormals);
        });
        addLayerElement("LayerElementUV", "UVMap", "ByPolygonVertex", [&] {
            records.leaf("UV", points);
            records.leaf("UVIndex", cornerPoints);
        });
        addLayerElement("LayerElementMaterial", "", "ByPolygon", [&] { records.leaf("Materials", polygonMaterials); });
        records.branch(
            "Layer",
            [&] {
                records.leaf("Version", 100);
                for (const char* kind : {"LayerElementNormal", "LayerElementUV", "LayerElementMaterial"}) {
                    records.branch("LayerElement", [&] {
                        records.leaf("Type", kind);
                        records.leaf("TypedIndex", 0);
                    });
                }
            },
            0);
    }

    void addModel(const PlacedMesh& node) {
        const Pose pose = Pose::of(node.transform);
        const Id id = addObject("Model", node.name, node.mesh >= 0 ? "Mesh" : "Null", [&] {
            records.leaf("Version", 232);
            records.branch("Properties70", [&] {
                for (const auto& [name, exact] : {std::pair("Lcl Translation", pose.position),
                                                  {"Lcl Rotation", fbxAngles(pose.rotation)},
                                                  {"Lcl Scaling", pose.scale}}) {
                    const glm::dvec3 value = glm::round(exact * 1e9) / 1e9 + 0.0;
                    records.property(name, name, "", value.x, value.y, value.z);
                }
                records.property("DefaultAttributeIndex", "int", "Integer", 0);
                records.property("InheritType", "enum", "", 1);
            });
        });
        links_.push_back({id, 0});
        if (node.mesh < 0) {
            return;
        }
        // A node cannot shear, so such a part gets vertices of its own.
        const bool sheared = isSheared(node.transform);
        const glm::dmat3 shear(sheared ? glm::inverse(pose.matrix()) * node.transform : glm::dmat4(1));
        Geometry own;
        Geometry& geometry = sheared ? own : geometries_[node.mesh];
        if (geometry.id == 0) {
            geometry.id = addObject("Geometry", node.name, "Mesh", [&] { addSurface(node.mesh, shear, geometry); });
        }
        links_.push_back({geometry.id, id});
        for (const int material : geometry.materials) {
            links_.push_back({materialIds_[material], id});
        }
    }

    const SceneMesh& scene_;
    MeshPlacement placement_;
    Id lastId_ = 1000;
    std::vector<Link> links_;
    std::vector<SplitOpacity> opacities_;
    std::vector<Id> materialIds_;
    std::map<int, Geometry> geometries_;
    /// By kind. Some readers mix up objects that share a name.
    std::map<std::string_view, UniqueNames> names_;
};

Result<> writeFbx(const ExportJob& job, const SceneMesh& scene) {
    FbxFile file(job, scene);
    if (job.progress.cancelled()) {
        return failCancelled();
    }
    VX_TRY_ASSIGN(const std::vector<NamedBytes> pictures, file.textures.encode());
    const std::string folder = job.name.substr(0, job.name.rfind('/') + 1);
    for (const NamedBytes& picture : pictures) {
        VX_TRY(job.output.writeFile(folder + picture.name, picture.bytes));
    }
    VX_TRY_ASSIGN(const std::string bytes, std::move(file.records).finish());
    return job.output.writeFile(job.name, bytes);
}

} // namespace

ExportFormat fbxExport() {
    return {"fbx", "FBX mesh", "fbx", ExportSubject::Scene, ExportBake | ExportMesh, [](const ExportJob& job) {
                return exportMeshes(job, writeFbx);
            }};
}

} // namespace vx
