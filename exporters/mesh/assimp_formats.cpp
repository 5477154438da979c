#include "core/base/path_text.h"
#include "core/base/text.h"
#include "exporters/common/export.h"
#include "exporters/common/png_writer.h"
#include "exporters/mesh/mesh_export.h"
#include "exporters/mesh/mesh_placement.h"

#include <map>

namespace vx {
namespace {

enum class Coloring : std::uint8_t { None, Texture, Vertex };

Color meanColor(const Image& image) {
    glm::dvec4 sum(0);
    for (const Color pixel : image.pixels) {
        sum += glm::dvec4(pixel.r, pixel.g, pixel.b, 1) * static_cast<double>(pixel.a);
    }
    const glm::vec<3, std::uint8_t> mean(glm::round(glm::dvec3(sum) / std::max(sum.a, 1.0)));
    return {mean.r, mean.g, mean.b};
}

void appendPart(LooseMesh::Part& target, const SceneMesh& scene, const MeshPlacement& placement, const PlacedMesh& node,
                const MeshPart& part, Coloring coloring) {
    const Mesh& mesh = scene.meshes[node.mesh];
    const glm::mat3 linear(node.transform);
    const glm::vec3 normal = glm::normalize(glm::inverse(glm::transpose(linear)) * glm::vec3(meshNormal(part.normal)));
    const MeshMaterial& material = scene.materials[part.material];
    const Image& image = *material.map(MapKind::Color);
    const Color mean = coloring == Coloring::Vertex && material.repeats ? meanColor(image) : Color{};
    const PartVertices vertices(part);
    const auto first = static_cast<std::uint32_t>(target.positions.size());
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const MeshPart::Corner corner = part.corners[vertices.corner(vertex)];
        const glm::vec2 point = mesh.texturePoints[corner.texturePoint];
        target.positions.push_back(linear * placement.inMetres(node.mesh, mesh.positions[corner.position]));
        target.normals.push_back(normal);
        if (coloring == Coloring::Texture) {
            target.texturePoints.push_back(point);
        } else if (coloring == Coloring::Vertex) {
            target.colors.push_back(
                material.repeats ? mean : Texture{&image, {0, 0, image.width, image.height}}.sample(point));
        }
    }
    const bool mirrored = glm::determinant(linear) < 0;
    for (std::size_t triangle = 0; triangle < part.triangleCount(); ++triangle) {
        const glm::uvec3 corners = first + vertices.triangle(triangle);
        target.triangles.push_back(mirrored ? glm::uvec3(corners.x, corners.z, corners.y) : corners);
    }
}

/// Text FBX has no way to escape a quote or a line break, and Assimp mixes up nodes that share a name.
std::string plainNodeName(std::string_view name, UniqueNames& names) {
    std::string plain(utf8Prefix(name, 200));
    std::ranges::replace_if(
        plain, [](char letter) { return (letter & 0xE0) == 0 || letter == '"' || letter == ':'; }, '_');
    return names.claim(plain);
}

/// Instances that are turned alike share their parts.
Result<LooseMesh> looseMeshOf(const ExportJob& job, const SceneMesh& scene, Coloring coloring) {
    constexpr std::size_t mostTriangles = 20'000'000;
    if (scene.triangleCount() > mostTriangles) {
        return fail("the mesh has more than the " + std::to_string(mostTriangles) +
                    " triangles that can be written in this format; use GLB");
    }
    const MeshPlacement placement(job, scene);
    LooseMesh loose{.materials =
                        std::vector<LooseMesh::Material>(coloring == Coloring::Texture ? scene.materials.size() : 1)};
    std::map<std::pair<int, std::array<float, 9>>, std::vector<std::uint32_t>> partsOf;
    UniqueNames names;
    for (const PlacedMesh& node : placement.nodes) {
        const auto [known, isNew] =
            partsOf.try_emplace({node.mesh, std::bit_cast<std::array<float, 9>>(glm::mat3(node.transform))});
        for (const MeshPart& part :
             isNew&& node.mesh >= 0 ? std::span(scene.meshes[node.mesh].parts) : std::span<const MeshPart>()) {
            const std::uint32_t material = coloring == Coloring::Texture ? part.material : 0;
            if (known->second.empty() || loose.parts.back().material != material) {
                known->second.push_back(static_cast<std::uint32_t>(loose.parts.size()));
                loose.parts.push_back({material});
            }
            appendPart(loose.parts.back(), scene, placement, node, part, coloring);
        }
        loose.nodes.push_back({plainNodeName(node.name, names), node.transform[3], known->second});
    }
    return loose;
}

Result<> writeThroughHelper(const ExportJob& job, const LooseMesh& mesh, const std::string& format) {
    VX_TRY_ASSIGN(const std::string bytes, job.meshHelper("write", format, packLooseMesh(mesh)));
    return job.output.writeFile(job.name, bytes);
}

Result<> writeFbx(const ExportJob& job, const SceneMesh& scene) {
    VX_TRY_ASSIGN(LooseMesh mesh, looseMeshOf(job, scene, Coloring::Texture));
    for (std::size_t index = 0; index < scene.materials.size(); ++index) {
        const MeshMaterial& source = scene.materials[index];
        LooseMesh::Material& material = mesh.materials[index];
        material = {.name = source.name,
                    .blended = source.alpha == AlphaMode::Blend,
                    .cutout = source.alpha == AlphaMode::Mask};
        for (const auto& [kind, link, ending] : {std::tuple(MapKind::Color, &material.texturePath, ".png"),
                                                 std::tuple(MapKind::Normal, &material.normalMapPath, ".normal.png")}) {
            if (source.map(kind)) {
                const std::string name = withoutExtension(job.name) + ".fbx." + source.name + ending;
                VX_TRY(writePngFile(job.output, name, *source.map(kind)));
                *link = fileNameOf(name);
            }
        }
    }
    return writeThroughHelper(job, mesh, "fbxa");
}

Result<> exportWith(const ExportJob& job, MeshOptions meshing, MeshWriter write) {
    ExportOptions options = job.options;
    options.mesh = meshing;
    return exportMeshes({job.project, job.asset, job.name, job.folder, options, job.output, job.warnings, job.progress,
                         job.readOwnImage, job.meshHelper},
                        write);
}

} // namespace

/// Text FBX, with its textures beside it.
Result<> exportFbx(const ExportJob& job) {
    return exportMeshes(job, writeFbx);
}

/// Binary STL. Always watertight, since it is for printing.
Result<> exportStl(const ExportJob& job) {
    return exportWith(job, {MeshMode::Compact, true}, [](const ExportJob& part, const SceneMesh& scene) -> Result<> {
        VX_TRY_ASSIGN(const LooseMesh mesh, looseMeshOf(part, scene, Coloring::None));
        return writeThroughHelper(part, mesh, "stlb");
    });
}

/// Text PLY with vertex colours. A textured face gets its image's mean colour.
Result<> exportPly(const ExportJob& job) {
    const MeshOptions meshing{MeshMode::Palette, job.options.mesh.watertight};
    return exportWith(job, meshing, [](const ExportJob& part, const SceneMesh& scene) -> Result<> {
        VX_TRY_ASSIGN(const LooseMesh mesh, looseMeshOf(part, scene, Coloring::Vertex));
        return writeThroughHelper(part, mesh, "ply");
    });
}

ExportFormat fbxExport() {
    return {"fbx", "FBX mesh, as text", "fbx", ExportSubject::Scene, ExportBake | ExportMesh, exportFbx};
}

ExportFormat stlExport() {
    return {"stl", "STL mesh, for printing", "stl", ExportSubject::Scene, ExportBake | ExportMesh, exportStl};
}

ExportFormat plyExport() {
    return {"ply", "PLY mesh with vertex colours", "ply", ExportSubject::Scene, ExportBake | ExportMesh, exportPly};
}

} // namespace vx
