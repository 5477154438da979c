#pragma once

#include "core/model/bounds.h"
#include "core/raster/camera.h"

#include <array>

namespace vx {

/// A bit for each Direction.
inline constexpr std::uint8_t allSides = 63;

/// A projection whose input counts from `origin`, so that floats stay exact far from the level's own origin.
struct Lens {
    glm::dvec3 origin{0};
    /// To clip space. Its y points down, so that rows are read back from the top.
    glm::dmat4 toClip{1};
    /// A point, or with w = 0 the direction toward an orthographic eye.
    glm::dvec4 eye{0, 0, 0, 1};

    /// Whether a box of the level may be in the picture.
    bool sees(glm::dvec3 low, glm::dvec3 high) const;
    /// The directions in which faces within a box of a placed grid can look toward the eye.
    std::uint8_t sidesSeen(const Bounds& box, const glm::dmat4& placement) const;
    /// Shows only `size` pixels from `corner` of a picture of `whole`. A corner between pixels jitters the picture.
    Lens cropped(glm::dvec2 corner, glm::dvec2 size, glm::dvec2 whole) const;
    bool operator==(const Lens&) const = default;
};

/// `bounds` are the corners of the scene.
Lens cameraLens(const Camera& camera, double aspect, const std::array<glm::dvec3, 2>& bounds);

/// The sun's view of what the camera looks at.
struct SunLens {
    Lens lens;
    /// Half of its width, in blocks.
    double radius = 0;

    bool operator==(const SunLens&) const = default;
};

/// It moves in whole steps, so that the shadow map is seldom drawn again and its edges do not crawl.
SunLens sunLens(const glm::dmat3& sunAxes, const Camera& camera, const std::array<glm::dvec3, 2>& bounds);

} // namespace vx
