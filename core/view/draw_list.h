#pragma once

#include "core/view/lens.h"
#include "core/view/scene_meshes.h"

namespace vx {

/// What one lens sees of a scene.
struct DrawList {
    /// The rows of a transform from a chunk's blocks to the lens's origin.
    using Copy = std::array<glm::vec4, 3>;

    /// Copies of one batch, for one instanced call.
    struct Item {
        BatchPtr batch;
        /// It belongs to the scene's own grid.
        bool own = false;
        bool mirrored = false;
        int firstCopy = 0;
        int copyCount = 0;
        /// From the eye to the nearest copy's box.
        double distance = 0;
        Shade shade = Shade::Plain;
        /// The quads of other sides look away.
        std::uint8_t sides = allSides;
    };

    std::vector<Copy> copies;
    /// Nearest first.
    std::vector<Item> items;
    /// How many chunks, or coarse meshes that stand for several, the items belong to.
    int chunks = 0;
};

DrawList listDraws(const SceneMeshes& meshes, const Lens& lens, glm::dvec3 eye);

/// The triangles of quads as indices of vertices, those farthest from a point in their chunk's cells first.
/// `centres` are the quads' centres, and `firstQuad` is the first one's place in its buffer.
std::vector<std::uint32_t> backToFront(std::span<const glm::vec3> centres, std::uint32_t firstQuad, glm::vec3 eye);
/// The triangles of that many quads, in order.
std::vector<std::uint32_t> quadIndices(std::uint32_t count);

} // namespace vx
