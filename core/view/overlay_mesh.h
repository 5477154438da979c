#pragma once

#include "core/view/overlay.h"

namespace vx {

/// An overlay as triangles, for resources/shaders/overlay.vert, which widens the lines on the screen.
struct OverlayMesh {
    struct Vertex {
        glm::vec3 position{0};
        /// A line's other end, or the place in a picture.
        glm::vec3 other{0};
        /// A line's width, signed by the side that this corner is on. 0 in a triangle.
        float width = 0;
        /// That side, as seen from the line's first end.
        float side = 0;
        Color color;
    };

    /// What the positions count from.
    glm::dvec3 origin{0};
    /// Six for each picture come first.
    std::vector<Vertex> vertices;
};

OverlayMesh meshOverlay(const Overlay& overlay);

} // namespace vx
