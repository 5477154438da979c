#pragma once

#include "core/base/color.h"
#include "core/base/result.h"

#include <glm/glm.hpp>

#include <functional>
#include <vector>

namespace vx {

/// Any triangles, in metres with Y up: what mesh files hold, and what the Assimp helper and its callers exchange.
struct LooseMesh {
    struct Material {
        std::string name;
        /// Multiplies the texture.
        Color color;
        /// The link to its colour image, or else that image's file itself. Both are empty when it has none.
        std::string texturePath;
        std::string textureBytes;
        std::string normalMapPath;
        /// Alpha is opacity, or with `cutout` all or nothing. With neither, it means nothing.
        bool blended = false;
        bool cutout = false;
    };

    struct Part {
        std::uint32_t material = 0;
        std::vector<glm::vec3> positions;
        /// Each of these is empty, or as long as `positions`. Texture points count from an image's top left.
        std::vector<glm::vec3> normals;
        std::vector<glm::vec2> texturePoints;
        std::vector<Color> colors;
        /// Counter-clockwise seen from outside.
        std::vector<glm::uvec3> triangles;
    };

    /// Turns and mirrors are already in the parts, since programs disagree about those.
    struct Node {
        std::string name;
        glm::dvec3 position{0};
        std::vector<std::uint32_t> parts;
    };

    std::vector<Material> materials;
    std::vector<Part> parts;
    std::vector<Node> nodes;
    /// Other files that it was read from.
    std::vector<std::string> sources;

    /// Fails when an index points at nothing, or a number is not finite.
    Result<> check() const;
};

/// For another process of the same build: not a file format.
std::string packLooseMesh(const LooseMesh& mesh);
/// The result is checked.
Result<LooseMesh> unpackLooseMesh(std::string_view bytes);

/// Runs the Assimp helper with two arguments and this input, and returns its output.
/// "read PATH" gives a packed mesh; "write FORMAT" takes one and gives a file's bytes.
using MeshHelper =
    std::function<Result<std::string>(const std::string& verb, const std::string& what, std::string_view input)>;

} // namespace vx
