#include "mesh/mesh_readers.h"

#include "base/path_text.h"
#include "base/text.h"
#include "mesh/voxeliser.h"
#include "text_file.h"

#include <tiny_obj_loader.h>

#include <sstream>

namespace vx {
namespace {

Color colorFromFractions(const tinyobj::real_t* rgb, double alpha = 1) {
    const auto byte = [](double value) {
        return static_cast<std::uint8_t>(value > 0 ? std::lround(std::min(value, 1.0) * 255) : 0);
    };
    return {byte(rgb[0]), byte(rgb[1]), byte(rgb[2]), byte(alpha)};
}

/// tinyobjloader reads a number that it cannot parse as 0, which would bend the mesh without a word.
Result<> checkObjNumbers(const std::vector<std::string_view>& lines) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::vector<std::string_view> words = wordsOf(lines[index].substr(0, lines[index].find('#')));
        const bool vertex = !words.empty() && words[0] == "v";
        const bool numeric = vertex || (!words.empty() && (words[0] == "vt" || words[0] == "Kd"));
        const auto place = [&] { return "line " + std::to_string(index + 1); };
        if (vertex && words.size() < 4) {
            return fail("a vertex needs three coordinates", place());
        }
        for (std::size_t word = 1; numeric && word < words.size(); ++word) {
            if (!parseNumber(words[word].substr(words[word].starts_with('+') ? 1 : 0))) {
                return fail(inQuotes(words[word]) + " is not a number" +
                                (words[word].contains(',') ? "; decimals need a point, not a comma" : ""),
                            place());
            }
        }
    }
    return {};
}

struct ObjLibraries {
    std::vector<tinyobj::material_t> materials;
    std::map<std::string, int> places;
    std::vector<std::string> warnings;

    /// False when there is no such file.
    Result<bool> load(const ImportSource& source, std::string_view link) {
        const std::string path = resolvePath(folderOf(source.path), link);
        const Result<std::string> bytes = source.readFile(path);
        if (!bytes) {
            return false;
        }
        std::string converted;
        const Result<std::string_view> text = decodeText(*bytes, converted);
        const Result<> valid = text ? checkObjNumbers(linesOf(*text)) : std::unexpected(text.error());
        if (!valid) {
            return fail(valid.error().inFile(std::string(link)).message());
        }
        std::istringstream stream{std::string(*text)};
        const std::size_t first = materials.size();
        std::string ignored;
        tinyobj::LoadMtl(&places, &materials, &stream, &ignored, &ignored);
        for (tinyobj::material_t& material : std::span(materials).subspan(first)) {
            std::string& texture = material.diffuse_texname;
            texture = texture.empty() ? "" : relativePath(folderOf(source.path), resolvePath(folderOf(path), texture));
        }
        return true;
    }

    /// The line may name one file that has spaces, or several.
    Result<> loadLine(const ImportSource& source, std::string_view links) {
        VX_TRY_ASSIGN(bool found, load(source, links));
        for (const std::string_view link : found ? std::vector<std::string_view>() : wordsOf(links, " \t\"")) {
            VX_TRY_ASSIGN(const bool loaded, load(source, link));
            found = found || loaded;
        }
        if (!found) {
            warnings.push_back("the material file " + inQuotes(links) + " cannot be read, so its colours are left out");
        }
        return {};
    }
};

/// Hands tinyobjloader the materials that were read already.
class LoadedMaterials : public tinyobj::MaterialReader {
public:
    explicit LoadedMaterials(const ObjLibraries& libraries) : libraries_(libraries) {}
    bool operator()(const std::string& /*link*/, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* places, std::string* /*warning*/, std::string* /*error*/) override {
        *materials = libraries_.materials;
        *places = libraries_.places;
        return true;
    }

private:
    const ObjLibraries& libraries_;
};

LooseMesh::Material looseMaterialOf(const tinyobj::material_t& material) {
    // Most programs ignore Kd beside map_Kd, and files are made to suit them.
    const bool textured = !material.diffuse_texname.empty();
    const Color color = colorFromFractions(material.diffuse, material.dissolve > 0 ? material.dissolve : 1);
    return {.name = material.name,
            .color = textured ? Color{255, 255, 255, color.a} : color,
            .texturePath = material.diffuse_texname,
            .blended = color.a < 255 || !material.alpha_texname.empty()};
}

Result<LooseMesh> looseMeshOfObj(const tinyobj::attrib_t& vertices, const std::vector<tinyobj::shape_t>& shapes,
                                 const std::vector<tinyobj::material_t>& materials) {
    LooseMesh mesh{.materials = {{}}, .parts = {{}}, .nodes = {{.parts = {0}}}};
    for (const tinyobj::material_t& material : materials) {
        mesh.nodes[0].parts.push_back(static_cast<std::uint32_t>(mesh.parts.size()));
        mesh.parts.push_back({static_cast<std::uint32_t>(mesh.materials.size())});
        mesh.materials.push_back(looseMaterialOf(material));
    }
    for (const tinyobj::shape_t& shape : shapes) {
        for (std::size_t corner = 0; corner < shape.mesh.indices.size(); ++corner) {
            const auto [vertex, normal, texture] = shape.mesh.indices[corner];
            if (vertex < 0 || vertex >= std::ssize(vertices.vertices) / 3 ||
                texture >= std::ssize(vertices.texcoords) / 2) {
                return fail("a face names a vertex that the file lacks");
            }
            LooseMesh::Part& part = mesh.parts[shape.mesh.material_ids[corner / 3] + 1];
            const tinyobj::real_t* position = &vertices.vertices[3 * vertex];
            const tinyobj::real_t* point = texture >= 0 ? &vertices.texcoords[2 * texture] : nullptr;
            part.positions.emplace_back(position[0], position[1], position[2]);
            part.texturePoints.push_back(point != nullptr ? glm::vec2(point[0], 1 - point[1]) : glm::vec2(0));
            part.colors.push_back(colorFromFractions(&vertices.colors[3 * vertex]));
            if (corner % 3 == 2) {
                part.triangles.push_back(glm::uvec3(part.positions.size() - 3) + glm::uvec3(0, 1, 2));
            }
        }
    }
    VX_TRY(mesh.check());
    return mesh;
}

} // namespace

Result<Imported> readObjMesh(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    std::string converted;
    VX_TRY_ASSIGN(const std::string_view text, decodeText(source.bytes, converted));
    const std::vector<std::string_view> lines = linesOf(text);
    VX_TRY(checkObjNumbers(lines));
    ObjLibraries libraries;
    for (const std::string_view line : lines) {
        if (line.starts_with("mtllib")) {
            VX_TRY(libraries.loadLine(source, trimmed(line.substr(6))));
        }
    }

    std::istringstream stream{std::string(text)};
    LoadedMaterials reader(libraries);
    tinyobj::attrib_t vertices;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warning;
    std::string error;
    if (!tinyobj::LoadObj(&vertices, &shapes, &materials, &warning, &error, &stream, &reader)) {
        return fail("the OBJ is damaged: " + std::string(trimmed(error)));
    }
    if (warning.contains("Vertex indices out of bounds") || warning.contains("invalid vertex index")) {
        return fail("a face names a vertex that the file lacks");
    }
    VX_TRY_ASSIGN(const LooseMesh mesh, looseMeshOfObj(vertices, shapes, materials));
    VX_TRY_ASSIGN(Imported imported, voxelise(mesh, source, options, progress));
    imported.warnings.insert(imported.warnings.begin(), libraries.warnings.begin(), libraries.warnings.end());
    return imported;
}

Result<Imported> readMeshThroughHelper(const ImportSource& source, const ImportOptions& options,
                                       const Progress& progress) {
    VX_TRY_ASSIGN(const std::string packed, source.meshHelper("read", source.path, {}));
    VX_TRY_ASSIGN(const LooseMesh mesh, unpackLooseMesh(packed));
    for (const std::string& path : mesh.sources) {
        VX_TRY(source.readFile(path)); // So that it counts as an input.
    }
    return voxelise(mesh, source, options, progress);
}

} // namespace vx
