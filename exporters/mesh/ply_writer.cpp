#include "core/model/surface.h"
#include "exporters/common/byte_writer.h"
#include "exporters/common/number_text.h"
#include "exporters/mesh/mesh_export.h"
#include "exporters/mesh/mesh_placement.h"

#include <charconv>

namespace vx {
namespace {

Color meanColor(const Image& image) {
    glm::dvec4 sum(0);
    for (const Color pixel : image.pixels) {
        sum += glm::dvec4(pixel.r, pixel.g, pixel.b, 1) * static_cast<double>(pixel.a);
    }
    const glm::vec<3, std::uint8_t> mean(glm::round(glm::dvec3(sum) / std::max(sum.a, 1.0)));
    return {mean.r, mean.g, mean.b};
}

template <class Numbers>
void putPlyLine(ByteWriter& bytes, const Numbers& numbers) {
    std::array<char, 10 * numberRoom> line{};
    char* end = line.data();
    for (const auto number : numbers) {
        end = std::to_chars(end, end + numberRoom, number + 0).ptr;
        *end++ = ' ';
    }
    end[-1] = '\n';
    bytes.putText({line.data(), end});
}

void putPlyVertices(ByteWriter& bytes, const Mesh& mesh, const PartVertices& vertices, const glm::dmat4& transform,
                    const Image& colors) {
    const glm::vec3 normal =
        glm::normalize(glm::inverse(glm::transpose(glm::dmat3(transform))) * meshNormal(vertices.part->normal));
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const MeshPart::Corner corner = vertices.part->corners[vertices.corner(vertex)];
        const glm::vec3 at = transform * glm::dvec4(mesh.point(corner.position), 1);
        const Color color =
            Texture{&colors, {0, 0, colors.width, colors.height}}.sample(mesh.texturePoints[corner.texturePoint]);
        const glm::vec4 shade(color.r, color.g, color.b, color.a);
        putPlyLine(bytes,
                   std::array{at.x, at.y, at.z, normal.x, normal.y, normal.z, shade.r, shade.g, shade.b, shade.a});
    }
}

Result<> writePly(const ExportJob& job, const SceneMesh& scene) {
    std::vector<Image> colors;
    for (const MeshMaterial& material : scene.materials) {
        const Image& image = *material.map(MapKind::Color);
        colors.push_back(material.repeats ? Image(1, 1, meanColor(image)) : image);
    }
    std::vector<std::vector<PartVertices>> parts;
    parts.reserve(scene.meshes.size());
    for (const Mesh& mesh : scene.meshes) {
        parts.emplace_back(mesh.parts.begin(), mesh.parts.end());
    }
    const auto forEachPart = [&](const auto& visit) {
        for (const MeshNode& node : scene.nodes) {
            for (std::size_t part = 0; part < parts[node.mesh].size() && !job.progress.cancelled(); ++part) {
                visit(node, parts[node.mesh][part]);
            }
        }
    };
    std::size_t count = 0;
    forEachPart([&](const MeshNode&, const PartVertices& vertices) { count += vertices.size(); });
    if (count > std::numeric_limits<std::int32_t>::max()) {
        return fail("the mesh has more vertices than a PLY file can number; use GLB");
    }
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    ByteWriter bytes(*file);
    bytes.putText("ply\nformat ascii 1.0\ncomment Voxchisel\nelement vertex " + std::to_string(count) +
                  "\nproperty float x\nproperty float y\nproperty float z\nproperty float nx\nproperty float ny\n"
                  "property float nz\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
                  "property uchar alpha\nelement face " +
                  std::to_string(scene.triangleCount()) + "\nproperty list uchar int vertex_indices\nend_header\n");
    forEachPart([&](const MeshNode& node, const PartVertices& vertices) {
        putPlyVertices(bytes, scene.meshes[node.mesh], vertices, job.options.scale * node.transform,
                       colors[vertices.part->material]);
    });
    std::uint32_t first = 0;
    forEachPart([&](const MeshNode& node, const PartVertices& vertices) {
        const int second = glm::determinant(node.transform) < 0 ? 2 : 1;
        for (std::size_t triangle = 0; triangle < vertices.part->triangleCount(); ++triangle) {
            const glm::uvec3 corners = first + vertices.triangle(triangle);
            putPlyLine(bytes, std::array{3U, corners[0], corners[second], corners[3 - second]});
        }
        first += static_cast<std::uint32_t>(vertices.size());
    });
    return job.progress.cancelled() ? failCancelled() : bytes.finish();
}

/// Text, with vertex colours. A textured face gets its image's mean colour.
Result<> exportPly(const ExportJob& job) {
    ExportOptions options = job.options;
    options.mesh.mode = MeshMode::Palette;
    return exportMeshes(job.with(job.project, options), writePly);
}

} // namespace

ExportFormat plyExport() {
    return {"ply", "PLY mesh with vertex colours", "ply", ExportSubject::Scene, ExportBake | ExportMesh, exportPly};
}

} // namespace vx
