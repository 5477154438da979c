#pragma once

#include "core/base/color.h"
#include "core/base/image.h"

#include <glm/glm.hpp>

#include <string>
#include <vector>

namespace vx {

/// What a tool draws over the scene. Points are in blocks, widths in pixels, and colours may be translucent.
struct Overlay {
    struct Line {
        glm::dvec3 from{0};
        glm::dvec3 to{0};
        Color color;
        float width = 1.5F;
        bool operator==(const Line&) const = default;
    };
    /// Seen from both sides.
    struct Triangle {
        std::array<glm::dvec3, 3> corners{};
        Color color;
        bool operator==(const Triangle&) const = default;
    };
    /// Plain UTF-8 text beside a point. Nothing hides it.
    struct Label {
        glm::dvec3 at{0};
        std::string text;
        Color color;
        bool operator==(const Label&) const = default;
    };

    /// The corners go round from its top left, to the right.
    struct Picture {
        std::array<glm::dvec3, 4> corners{};
        ImagePtr image;
        double opacity = 1;

        bool operator==(const Picture&) const = default;
    };

    std::vector<Picture> pictures;
    std::vector<Line> lines;
    std::vector<Triangle> triangles;
    std::vector<Label> labels;
    /// When false the scene hides it, though not where it lies right on a surface.
    bool onTop = false;

    /// The corners go round the quad.
    void addQuad(const std::array<glm::dvec3, 4>& corners, Color color);
    void addBoxEdges(glm::dvec3 low, glm::dvec3 high, Color color, float width = 1.5F,
                     const glm::dmat4& transform = glm::dmat4(1));
    void addBoxFaces(glm::dvec3 low, glm::dvec3 high, Color color, const glm::dmat4& transform = glm::dmat4(1));
    /// A circle around `centre` that passes through `centre + u` and `centre + v`.
    void addCircle(glm::dvec3 centre, glm::dvec3 u, glm::dvec3 v, Color color, float width = 1.5F);

    /// With every point moved.
    Overlay transformed(const glm::dmat4& transform) &&;
    bool empty() const { return pictures.empty() && lines.empty() && triangles.empty() && labels.empty(); }
    bool operator==(const Overlay&) const = default;
};

} // namespace vx
