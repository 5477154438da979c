#include "core/base/path_text.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "importers/common/import.h"
#include "importers/mesh/obj_text.h"
#include "importers/mesh/voxeliser.h"

#include <tiny_obj_loader.h>

#include <set>
#include <sstream>

namespace vx {
namespace {

Color colorFromFractions(glm::dvec3 rgb, double alpha = 1) {
    const auto byte = [](double value) {
        return static_cast<std::uint8_t>(value > 0 ? std::lround(std::min(value, 1.0) * 255) : 0);
    };
    return {byte(rgb.r), byte(rgb.g), byte(rgb.b), byte(alpha)};
}

glm::vec3 tripleAt(const tinyobj::real_t* values) {
    return {values[0], values[1], values[2]};
}

/// The materials of an OBJ file's MTL files.
class ObjLibraries {
public:
    std::vector<tinyobj::material_t> materials;
    std::vector<std::string> warnings;

    /// The line may name one file that has spaces, or several.
    Result<> loadLine(const ImportSource& source, std::string_view links) {
        VX_TRY_ASSIGN(bool found, load(source, unquoted(links)));
        for (const std::string_view link : found ? std::vector<std::string_view>() : wordsOf(links, " \t\"")) {
            VX_TRY_ASSIGN(const bool loaded, load(source, link));
            found = found || loaded;
        }
        if (!found) {
            warnings.push_back("the material file " + inQuotes(links) + " cannot be read, so its colours are left out");
        }
        return {};
    }

    /// The place of each material, or -1.
    std::vector<int> placesOf(const std::vector<std::string>& names) {
        std::vector<int> places;
        for (const std::string& name : names) {
            auto found = places_.find(name);
            found = found != places_.end() ? found : places_.find(std::string(trimmed(name.substr(0, name.find('#')))));
            places.push_back(found != places_.end() ? found->second : -1);
            // Blender writes "(null)" for no material.
            if (found == places_.end() && !loaded_.empty() && warnings.empty() && !name.empty() && name != "(null)") {
                warnings.push_back("no material file has the material " + inQuotes(name) + ", so its faces are white");
            }
        }
        return places;
    }

private:
    /// False when there is no such file.
    Result<bool> load(const ImportSource& source, std::string_view link) {
        const std::string path = resolvePath(folderOf(source.path), link);
        if (loaded_.contains(path)) {
            return true;
        }
        const Result<std::string> bytes = source.readFile(path);
        if (!bytes) {
            return false;
        }
        loaded_.insert(path);
        const Result<std::string> text = parseText(*bytes, plainMtl);
        if (!text) {
            return fail(text.error().inFile(std::string(link)).message());
        }
        std::istringstream stream(*text);
        const std::size_t first = materials.size();
        std::string ignored;
        tinyobj::LoadMtl(&places_, &materials, &stream, &ignored, &ignored);
        for (tinyobj::material_t& material : std::span(materials).subspan(first)) {
            std::string& texture = material.diffuse_texname;
            texture = texture.empty() ? "" : relativePath(folderOf(source.path), resolvePath(folderOf(path), texture));
        }
        return true;
    }

    std::map<std::string, int> places_;
    std::set<std::string> loaded_;
};

/// Tells tinyobjloader which material each number of a PlainObj stands for.
class MaterialPlaces : public tinyobj::MaterialReader {
public:
    explicit MaterialPlaces(std::vector<int> places) : places_(std::move(places)) {}

    bool operator()(const std::string& /*link*/, std::vector<tinyobj::material_t>* /*materials*/,
                    std::map<std::string, int>* places, std::string* /*warning*/, std::string* /*error*/) override {
        for (std::size_t number = 0; number < places_.size(); ++number) {
            (*places)[std::to_string(number)] = places_[number];
        }
        return true;
    }

private:
    std::vector<int> places_;
};

LooseMesh::Material looseMaterialOf(const tinyobj::material_t& material) {
    // Most programs ignore Kd beside map_Kd, and files are made to suit them.
    const bool textured = !material.diffuse_texname.empty();
    const Color color = colorFromFractions(tripleAt(material.diffuse), material.dissolve > 0 ? material.dissolve : 1);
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
    // Vertex colours are an extension, and some programs count them to 255.
    const double full = std::ranges::any_of(vertices.colors, [](float value) { return value >= 2; }) ? 255 : 1;
    for (const tinyobj::shape_t& shape : shapes) {
        for (std::size_t corner = 0; corner < shape.mesh.indices.size(); ++corner) {
            const auto [vertex, normal, texture] = shape.mesh.indices[corner];
            const int material = shape.mesh.material_ids[corner / 3];
            glm::vec2 point = texture >= 0
                                  ? glm::vec2(vertices.texcoords[2 * texture], vertices.texcoords[2 * texture + 1])
                                  : glm::vec2(0, 1);
            if (material >= 0) {
                const tinyobj::texture_option_t& options = materials[material].diffuse_texopt;
                point = point * glm::vec2(tripleAt(options.scale)) + glm::vec2(tripleAt(options.origin_offset));
            }
            LooseMesh::Part& part = mesh.parts[material + 1];
            part.positions.push_back(tripleAt(&vertices.vertices[3 * vertex]));
            part.texturePoints.emplace_back(point.x, 1 - point.y);
            part.colors.push_back(colorFromFractions(glm::dvec3(tripleAt(&vertices.colors[3 * vertex])) / full));
            if (corner % 3 == 2) {
                part.triangles.push_back(glm::uvec3(part.positions.size() - 3) + glm::uvec3(0, 1, 2));
            }
        }
    }
    VX_TRY(mesh.check());
    return mesh;
}

} // namespace

/// Voxelises a Wavefront OBJ file, with the colours of its MTL files.
Result<Imported> readObjMesh(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    VX_TRY_ASSIGN(PlainObj obj, parseText(source.bytes, plainObj));
    ObjLibraries libraries;
    for (const std::string& links : obj.libraries) {
        VX_TRY(libraries.loadLine(source, links));
    }
    std::istringstream stream(std::move(obj.text));
    MaterialPlaces places(libraries.placesOf(obj.materials));
    tinyobj::attrib_t vertices;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> none;
    std::string warning;
    std::string error;
    if (!tinyobj::LoadObj(&vertices, &shapes, &none, &warning, &error, &stream, &places)) {
        return fail("the OBJ is damaged: " + std::string(trimmed(error)));
    }
    VX_TRY_ASSIGN(const LooseMesh mesh, looseMeshOfObj(vertices, shapes, libraries.materials));
    VX_TRY_ASSIGN(Imported imported, voxelise(mesh, source, options, progress));
    imported.warnings.insert(imported.warnings.begin(), libraries.warnings.begin(), libraries.warnings.end());
    return imported;
}

ImportFormat objImport() {
    return {.id = "obj",
            .title = "Wavefront OBJ mesh",
            .extensions = {"obj"},
            .read = readObjMesh,
            .options = voxelisingOptions()};
}

} // namespace vx
