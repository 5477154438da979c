#include "core/base/numbering.h"
#include "importers/common/import_limits.h"
#include "importers/mesh/mtl_reader.h"
#include "importers/mesh/obj_statements.h"
#include "importers/mesh/voxeliser.h"

#include <charconv>
#include <numeric>

namespace vx {
namespace {

/// The vertices or the texture points of an OBJ file, which a face may name before they come.
template <class Item>
class ObjList {
public:
    std::vector<Item> items;

    /// Counted from 0 and from the start.
    std::int32_t indexOf(const ObjStatement& face, std::string_view word) {
        std::int32_t index = 0;
        word.remove_prefix(word.starts_with('+') ? 1 : 0);
        const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), index);
        if (problem != std::errc() || end != word.data() + word.size() || index == 0) {
            face.refuse(say("%1 is not the number of a vertex; they count from 1", inQuotes(word)));
        }
        if (index < -std::ssize(items)) {
            face.refuse(missing);
        }
        if (index > highest_) {
            highest_ = index;
            highestUse_.line = face.line;
        }
        return index < 0 ? static_cast<std::int32_t>(items.size()) + index : index - 1;
    }

    void finish() const {
        if (highest_ > std::ssize(items)) {
            highestUse_.refuse(missing);
        }
    }

private:
    static constexpr auto missing = "a face names a vertex that the file lacks";

    std::int32_t highest_ = 0;
    ObjStatement highestUse_;
};

class ObjFile {
public:
    explicit ObjFile(std::string_view text) {
        forEachObjStatement(text, [this](const ObjStatement& statement) { read(statement); });
        vertices_.finish();
        texturePoints_.finish();
    }

    Result<LooseMesh> mesh(const ImportSource& source) const {
        LooseMesh mesh;
        MtlLibraries libraries(source, space_, mesh);
        for (const std::string& links : libraries_.values()) {
            VX_TRY(libraries.load(links));
        }
        const bool hasFaces =
            std::ranges::any_of(groups_, [](const auto& group) { return !group.second.sizes.empty(); });
        for (const auto& [material, group] : groups_) {
            if (!hasFaces || !group.sizes.empty()) {
                mesh.place(partOf(group, libraries.placeOf(material), hasFaces ? group.corners : group.points));
            }
        }
        mesh.doubtInvisibility();
        return mesh;
    }

private:
    struct Vertex {
        glm::dvec3 position{0};
        glm::dvec3 color{-1};
    };
    struct Corner {
        std::int32_t vertex = 0;
        std::int32_t texturePoint = -1;
    };
    /// What has one material.
    struct Group {
        std::vector<Corner> corners;
        /// The corners of each face.
        std::vector<std::uint32_t> sizes;
        std::vector<Corner> points;
    };

    void read(const ObjStatement& statement) {
        const std::string& keyword = statement.keyword;
        if (keyword == "v") {
            readVertex(statement);
        } else if (keyword == "vt") {
            std::vector<double> numbers = statement.numbers();
            numbers.resize(2);
            texturePoints_.items.emplace_back(glm::clamp(glm::dvec2(numbers[0], 1 - numbers[1]), -1e30, 1e30));
        } else if (keyword == "f" || keyword == "p") {
            readCorners(statement, groups_[material_]);
        } else if (keyword == "usemtl") {
            material_ = statement.rest;
        } else if (keyword == "mtllib") {
            libraries_.numberOf(std::string(statement.rest));
        } else if (statement.isBlenderSignature()) {
            space_ = ColorSpace::Linear;
        }
    }

    void readVertex(const ObjStatement& statement) {
        const std::vector<double> numbers = statement.numbers();
        if (numbers.size() < 3) {
            statement.refuse("a vertex needs three coordinates");
        }
        Vertex& vertex = vertices_.items.emplace_back(glm::dvec3(numbers[0], numbers[1], numbers[2]));
        if (numbers.size() >= 6) {
            // Vertex colours are an extension, and some programs count them to 255.
            vertex.color = {numbers[3], numbers[4], numbers[5]};
            fullColor_ = std::max({numbers[3], numbers[4], numbers[5]}) >= 2 ? 255 : fullColor_;
        }
    }

    void readCorners(const ObjStatement& statement, Group& group) {
        const std::vector<std::string_view> words = statement.words();
        const bool face = statement.keyword == "f";
        if (face && words.size() > limits::polygonCorners) {
            statement.refuse(say("a face has more than the limit of %1", counted(limits::polygonCorners, "corner")));
        }
        for (std::string_view word : words) {
            const std::size_t slash = std::min(word.find('/'), word.size());
            Corner& corner =
                (face ? group.corners : group.points).emplace_back(vertices_.indexOf(statement, word.substr(0, slash)));
            word.remove_prefix(std::min(slash + 1, word.size()));
            if (const std::string_view point = word.substr(0, word.find('/')); !point.empty()) {
                corner.texturePoint = texturePoints_.indexOf(statement, point);
            }
        }
        if (face && words.size() >= 3) {
            group.sizes.push_back(static_cast<std::uint32_t>(words.size()));
        } else if (face) {
            group.corners.resize(group.corners.size() - words.size());
        }
    }

    LooseMesh::Part partOf(const Group& group, std::uint32_t material, std::span<const Corner> corners) const {
        LooseMesh::Part part{material};
        for (const auto [index, point] : corners) {
            const Vertex& vertex = vertices_.items[index];
            part.positions.push_back(vertex.position);
            part.texturePoints.push_back(point >= 0 ? texturePoints_.items[point] : glm::vec2(0));
            part.colors.push_back(vertex.color == Vertex{}.color
                                      ? Color{}
                                      : colorOfFractions({vertex.color / fullColor_, 1}, ColorSpace::Srgb));
        }
        std::vector<std::uint32_t> ring;
        std::uint32_t first = 0;
        for (const std::uint32_t size : group.sizes) {
            ring.resize(size);
            std::iota(ring.begin(), ring.end(), first);
            part.addFace(ring);
            first += size;
        }
        return part;
    }

    ObjList<Vertex> vertices_;
    ObjList<glm::vec2> texturePoints_;
    double fullColor_ = 1;
    std::string material_;
    std::map<std::string, Group> groups_;
    Numbering<std::string, std::hash<std::string>> libraries_;
    ColorSpace space_ = ColorSpace::Srgb;
};

Result<Imported> readObjMesh(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    VX_TRY_ASSIGN(const ObjFile file, parseText(source.bytes, [](std::string_view text) { return ObjFile(text); }));
    VX_TRY_ASSIGN(const LooseMesh mesh, file.mesh(source));
    return voxelise(mesh, source, options, progress);
}

} // namespace

ImportFormat objImport() {
    return {.id = "obj",
            .title = "Wavefront OBJ mesh",
            .extensions = {"obj"},
            .read = readObjMesh,
            .options = voxelisingOptions()};
}

} // namespace vx
