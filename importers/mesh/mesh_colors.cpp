#include "importers/mesh/mesh_colors.h"

#include "core/base/path_text.h"
#include "core/base/text.h"
#include "importers/common/image_reader.h"

namespace vx {
namespace {

Result<Image> readPicture(const LooseMesh::Picture& picture, const ImportSource& source) {
    if (!picture.bytes.empty()) {
        return decodeImage(picture.bytes);
    }
    const std::string folder = folderOf(source.path);
    const std::string path = resolvePath(folder, picture.link);
    Result<std::string> bytes = source.readFile(path);
    // A link from the author's machine usually means a file that now lies beside the mesh.
    for (const char* nearby : {"", "textures/"}) {
        if (!bytes) {
            bytes = source.readFile(resolvePath(folder, nearby + fileNameOf(path)));
        }
    }
    return bytes ? decodeImage(*bytes) : std::unexpected(bytes.error());
}

int wrappedTexel(double share, int size, LooseMesh::Wrap wrap) {
    if (wrap == LooseMesh::Wrap::Mirror) {
        share = 1 - std::abs(share - 2 * std::floor(share / 2) - 1);
    } else if (wrap != LooseMesh::Wrap::Clamp) {
        share -= std::floor(share);
    }
    return static_cast<int>(std::clamp(share * size, 0.0, size - 1.0));
}

Color texelOfMap(const Image& image, const LooseMesh::Map& map, glm::dvec2 point) {
    point = glm::dmat3x2(map.transform) * glm::dvec3(point, 1);
    return image.at(wrappedTexel(point.x, image.width, map.wrap[0]), wrappedTexel(point.y, image.height, map.wrap[1]));
}

/// Renderers multiply light, not its 8-bit codes.
Color filteredBy(Color color, Color filter) {
    const auto product = [](std::uint8_t a, std::uint8_t b) {
        return a == 255 || b == 255 ? std::min(a, b) : srgbFromLinear(linearFromSrgb(a) * linearFromSrgb(b));
    };
    return {product(color.r, filter.r), product(color.g, filter.g), product(color.b, filter.b), (color * filter).a};
}

bool anyAlpha(std::span<const Color> colors) {
    return std::ranges::any_of(colors, [](Color color) { return color.a < 255; });
}

} // namespace

MeshColors::MeshColors(const LooseMesh& mesh, const ImportSource& source, std::vector<std::string>& warnings)
    : mesh_(mesh), pictures_(mesh.pictures.size()) {
    for (const LooseMesh::Part& part : mesh.parts) {
        const LooseMesh::Material& material = mesh.materials[part.material];
        for (const int picture : {material.colorMap.picture, material.opacityMap.picture}) {
            if (picture < 0 || std::exchange(pictures_[picture].tried, true)) {
                continue;
            }
            if (Result<Image> image = readPicture(mesh.pictures[picture], source)) {
                pictures_[picture].hasAlpha = anyAlpha(image->pixels);
                pictures_[picture].image = *std::move(image);
            } else {
                warnings.push_back(
                    say("the texture %1 is left out: %2", inQuotes(mesh.pictures[picture].link), image.error().cause));
            }
        }
    }
}

const MeshColors::Decoded* MeshColors::pictureOf(const LooseMesh::Map& map) const {
    return map.picture >= 0 && !pictures_[map.picture].image.pixels.empty() ? &pictures_[map.picture] : nullptr;
}

double MeshColors::opacityFactor(const LooseMesh::Material& material, glm::dvec2 point) const {
    double value = 255;
    if (const Decoded* picture = pictureOf(material.opacityMap)) {
        using enum LooseMesh::Channel;
        const Color texel = texelOfMap(picture->image, material.opacityMap, point);
        switch (material.opacityChannel == Automatic && picture->hasAlpha ? Alpha : material.opacityChannel) {
        case Red: value = texel.r; break;
        case Green: value = texel.g; break;
        case Blue: value = texel.b; break;
        case Alpha: value = texel.a; break;
        default: value = (30 * texel.r + 59 * texel.g + 11 * texel.b) / 100.0;
        }
    }
    return std::clamp(material.opacityBase + material.opacityGain * value / 255, 0.0, 1.0);
}

Color MeshColors::at(const MeshFace& face, glm::dvec3 weights) const {
    const LooseMesh::Part& part = *face.part;
    const LooseMesh::Material& material = mesh_.materials[part.material];
    glm::dvec2 point(0);
    glm::dvec4 tint(0);
    for (int corner = 0; corner < 3; ++corner) {
        const std::uint32_t vertex = face.corners[corner];
        const Color own = part.colors.empty() ? Color{} : part.colors[vertex];
        tint += weights[corner] * glm::dvec4(own.r, own.g, own.b, own.a);
        point += part.texturePoints.empty() ? glm::dvec2(0) : weights[corner] * glm::dvec2(part.texturePoints[vertex]);
    }
    Color color = filteredBy(material.color, colorOfFractions(tint / 255.0, ColorSpace::Srgb));
    if (const Decoded* picture = pictureOf(material.colorMap)) {
        color = filteredBy(color, texelOfMap(picture->image, material.colorMap, point));
    }
    double opacity = material.alpha == LooseMesh::Alpha::Opacity ? color.a : 255;
    if (material.alpha == LooseMesh::Alpha::Cutout && color.a < material.cutoff * 255 - 1e-3) {
        opacity = 0;
    }
    opacity *= opacityFactor(material, point);
    // Filtering and compression leave a fringe that is all but clear, or all but solid.
    constexpr double fringe = 8;
    color.a = opacity < fringe ? 0 : (opacity > 255 - fringe ? 255 : static_cast<std::uint8_t>(std::lround(opacity)));
    return color;
}

bool MeshColors::mayHaveHoles(const LooseMesh::Part& part) const {
    const LooseMesh::Material& material = mesh_.materials[part.material];
    const Decoded* picture = pictureOf(material.colorMap);
    const bool alphaVaries = (picture != nullptr && picture->hasAlpha) || anyAlpha(part.colors);
    return pictureOf(material.opacityMap) != nullptr || (material.alpha != LooseMesh::Alpha::Nothing && alphaVaries) ||
           at({&part}, {1, 0, 0}).a == 0;
}

} // namespace vx
