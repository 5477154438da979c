#include "core/base/refusal.h"
#include "importers/mesh/ply_file.h"
#include "importers/mesh/voxeliser.h"

namespace vx {
namespace {

double plyValue(PlyFile::Row row, int column, double absent = 0) {
    return column >= 0 && !row[column].empty() ? row[column][0] : absent;
}

glm::vec2 plyTexturePoint(double across, double up) {
    return glm::clamp(glm::dvec2(across, 1 - up), -1e30, 1e30);
}

/// Reads the colours of vertices or of faces.
class PlyColors {
public:
    explicit PlyColors(const PlyFile::Element& element)
        : columns_(element.find({"red", "r", "diffuse_red", "f_dc_0"}),
                   element.find({"green", "g", "diffuse_green", "f_dc_1"}),
                   element.find({"blue", "b", "diffuse_blue", "f_dc_2"})) {
        if (columns_.r >= 0) {
            splats_ = element.properties[columns_.r].name == "f_dc_0";
            full_ = fullScaleOf(element.properties[columns_.r].type);
        }
    }

    void add(PlyFile::Row row) {
        if (columns_.r >= 0) {
            glm::dvec3 color(plyValue(row, columns_.r), plyValue(row, columns_.g), plyValue(row, columns_.b));
            color = splats_ ? 0.5 + 0.2820948 * color : color; // The constant term of spherical harmonics.
            full_ = full_ == 1 && !splats_ && std::max({color.r, color.g, color.b}) >= 2 ? 255 : full_;
            values_.emplace_back(glm::clamp(color, 0.0, 65535.0));
        }
    }

    /// Empty when the element has none.
    std::vector<Color> colors() const {
        std::vector<Color> all;
        all.reserve(values_.size());
        for (const glm::vec3 value : values_) {
            all.push_back(colorOfFractions({glm::dvec3(value) / full_, 1}, ColorSpace::Srgb));
        }
        return all;
    }

private:
    glm::ivec3 columns_;
    bool splats_ = false;
    double full_ = 1;
    std::vector<glm::vec3> values_;
};

class PlyMesh {
public:
    explicit PlyMesh(Bytes bytes) : file_(bytes) {
        for (const PlyFile::Element& element : file_.elements) {
            if (element.name == "vertex") {
                readVertices(element);
            } else if (element.name == "face" || element.name == "tristrips") {
                readFaces(element);
            } else {
                file_.readRows(element, [](PlyFile::Row) {});
            }
        }
    }

    LooseMesh take() {
        LooseMesh mesh;
        for (const std::string& link : file_.textures) {
            mesh.materials.push_back({.colorMap = {static_cast<int>(mesh.pictures.size())}});
            mesh.pictures.push_back({link});
        }
        mesh.materials.emplace_back();
        if (faces_.empty()) {
            mesh.place(seenPoints(static_cast<std::uint32_t>(mesh.pictures.size())));
            return mesh;
        }
        std::map<std::uint32_t, LooseMesh::Part> parts;
        for (const Face& face : faces_) {
            const bool textured = face.firstTexturePoint >= 0 || !vertices_.texturePoints.empty();
            const auto plain = static_cast<std::uint32_t>(mesh.pictures.size());
            addFace(face, parts[textured ? std::min(face.texture, plain) : plain], textured && face.texture < plain);
        }
        for (auto& [material, part] : parts) {
            part.material = material;
            mesh.place(std::move(part));
        }
        return mesh;
    }

private:
    struct Face {
        std::size_t firstCorner = 0;
        std::size_t size = 0;
        std::int64_t firstTexturePoint = -1;
        std::uint32_t texture = 0;
        std::optional<Color> color;
    };

    void readVertices(const PlyFile::Element& element) {
        const glm::ivec3 axes(element.find({"x"}), element.find({"y"}), element.find({"z"}));
        const glm::ivec2 texture(element.find({"s", "u", "texture_u", "texture_s"}),
                                 element.find({"t", "v", "texture_v", "texture_t"}));
        if (axes.x < 0 || axes.y < 0) {
            refuse("its vertices have no coordinates");
        }
        vertices_ = {};
        PlyColors colors(element);
        file_.readRows(element, [&](PlyFile::Row row) {
            vertices_.positions.emplace_back(plyValue(row, axes.x), plyValue(row, axes.y), plyValue(row, axes.z));
            if (texture.x >= 0) {
                vertices_.texturePoints.push_back(plyTexturePoint(plyValue(row, texture.x), plyValue(row, texture.y)));
            }
            colors.add(row);
        });
        vertices_.colors = colors.colors();
    }

    void readFaces(const PlyFile::Element& element) {
        const int ring = element.find({"vertex_indices", "vertex_index"});
        const int points = element.find({"texcoord"});
        const int texture = element.find({"texnumber"});
        if (ring < 0 && element.count > 0) {
            refuse("its faces list no vertices");
        }
        const std::size_t first = faces_.size();
        PlyColors colors(element);
        file_.readRows(element, [&](PlyFile::Row row) {
            if (element.name == "tristrips") {
                addStrips(row[ring]);
                return;
            }
            Face& face = faces_.emplace_back(corners_.size(), row[ring].size());
            corners_.insert(corners_.end(), row[ring].begin(), row[ring].end());
            face.texture = static_cast<std::uint32_t>(std::min(1e9, std::abs(plyValue(row, texture))));
            if (points >= 0 && row[points].size() == 2 * face.size) {
                face.firstTexturePoint = std::ssize(texturePoints_);
                for (std::size_t at = 0; at < row[points].size(); at += 2) {
                    texturePoints_.push_back(plyTexturePoint(row[points][at], row[points][at + 1]));
                }
            }
            colors.add(row);
        });
        for (std::size_t next = first; const Color color : colors.colors()) {
            faces_[next++].color = color;
        }
    }

    /// -1 starts a new strip.
    void addStrips(std::span<const double> indices) {
        for (std::size_t at = 0, run = 0; at < indices.size(); ++at) {
            run = indices[at] < 0 ? 0 : run + 1;
            if (run >= 3) {
                faces_.emplace_back(corners_.size(), 3);
                corners_.insert(corners_.end(), {indices[at - 1 - run % 2], indices[at - 2 + run % 2], indices[at]});
            }
        }
    }

    /// Scanners give the vertices of a textured face colours as well, which must not darken it.
    void addFace(const Face& face, LooseMesh::Part& part, bool textured) {
        ring_.clear();
        for (std::size_t corner = 0; corner < face.size && face.size >= 3; ++corner) {
            const double number = corners_[face.firstCorner + corner];
            if (std::isnan(number) || number < 0 || number >= static_cast<double>(vertices_.positions.size())) {
                refuse("a face names a vertex that the file lacks");
            }
            const auto vertex = static_cast<std::size_t>(number);
            ring_.push_back(static_cast<std::uint32_t>(part.positions.size()));
            part.positions.push_back(vertices_.positions[vertex]);
            if (textured) {
                part.texturePoints.push_back(face.firstTexturePoint >= 0
                                                 ? texturePoints_[face.firstTexturePoint + corner]
                                                 : vertices_.texturePoints[vertex]);
            } else {
                part.colors.push_back(vertices_.colors.empty() ? face.color.value_or(Color{})
                                                               : vertices_.colors[vertex]);
            }
        }
        part.addFace(ring_);
    }

    LooseMesh::Part seenPoints(std::uint32_t material) const {
        LooseMesh::Part cloud{material};
        for (std::size_t index = 0; index < vertices_.positions.size(); ++index) {
            if (isFinite(vertices_.positions[index])) {
                cloud.positions.push_back(vertices_.positions[index]);
                cloud.colors.push_back(vertices_.colors.empty() ? Color{} : vertices_.colors[index]);
            }
        }
        return cloud;
    }

    PlyFile file_;
    LooseMesh::Part vertices_;
    std::vector<Face> faces_;
    std::vector<double> corners_;
    std::vector<glm::vec2> texturePoints_;
    std::vector<std::uint32_t> ring_;
};

Result<Imported> readPly(const ImportSource& source, const ImportOptions& options, const Progress& progress) {
    return unlessRefused([&] {
        const LooseMesh mesh = PlyMesh(source.bytes).take();
        return voxelise(mesh, source, options, progress);
    });
}

} // namespace

ImportFormat plyImport() {
    return {.id = "ply",
            .title = "PLY mesh or point cloud",
            .extensions = {"ply"},
            .read = readPly,
            .recognises = [](Bytes bytes) { return bytes.starts_with("ply\n") || bytes.starts_with("ply\r"); },
            .options = voxelisingOptions()};
}

} // namespace vx
