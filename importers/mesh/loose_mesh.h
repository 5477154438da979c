#pragma once

#include "core/base/color.h"
#include "core/base/result.h"

#include <glm/glm.hpp>

#include <array>
#include <span>
#include <vector>

namespace vx {

/// Any triangles, in metres with Y up: what every reader of a mesh file hands to the voxeliser.
struct LooseMesh {
    struct Picture {
        /// Relative to the mesh's folder. Only a name where the bytes are given.
        std::string link;
        std::string bytes;
    };

    enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
    /// Automatic is the alpha of a picture that has any, and else its brightness.
    enum class Channel : std::uint8_t { Automatic, Red, Green, Blue, Alpha, Brightness };
    /// What the alpha of a material's colour means.
    enum class Alpha : std::uint8_t { Nothing, Cutout, Opacity };

    struct Map {
        /// Its place in `pictures`, or -1.
        std::int32_t picture = -1;
        /// From a vertex's texture point to the picture's.
        glm::mat3x2 transform{1};
        std::array<Wrap, 2> wrap{};
    };

    struct Material {
        /// Multiplies the map and the vertices' colours.
        Color color;
        Map colorMap;
        Alpha alpha = Alpha::Nothing;
        float cutoff = 0.5F;
        /// Whatever the alpha says is then multiplied by base + gain x the map's value, which is 1 with no picture.
        float opacityBase = 0;
        float opacityGain = 1;
        Map opacityMap;
        Channel opacityChannel = Channel::Automatic;
    };

    struct Part {
        std::uint32_t material = 0;
        std::vector<glm::dvec3> positions;
        /// Each of these is empty, or as long as `positions`. Texture points count from an image's top left.
        std::vector<glm::vec2> texturePoints;
        std::vector<Color> colors;
        /// Counter-clockwise seen from outside. With none, the positions are a cloud of points.
        std::vector<glm::uvec3> triangles;

        /// Cuts a face into triangles. It may be concave.
        void addFace(std::span<const std::uint32_t> corners);
    };

    struct Node {
        glm::dmat4 transform{1};
        std::uint32_t part = 0;
    };

    std::vector<Picture> pictures;
    std::vector<Material> materials;
    std::vector<Part> parts;
    std::vector<Node> nodes;
    std::vector<std::string> warnings;

    /// Adds a part, and a node that shows it where it is.
    void place(Part part);
    /// Programs disagree on which way opacity runs in OBJ and FBX. So where nothing would show, all is made opaque.
    void doubtInvisibility();
    /// Fails when an index points at nothing, or a number is not finite.
    Result<> check() const;
};

/// How a file counts the red, green and blue of its colours. Each runs from 0 to 1.
enum class ColorSpace : std::uint8_t { Srgb, Linear };
Color colorOfFractions(glm::dvec4 fractions, ColorSpace space);

template <class Vector>
bool isFinite(Vector value) {
    return !glm::any(glm::isnan(value)) && !glm::any(glm::isinf(value));
}

} // namespace vx
