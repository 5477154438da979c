#pragma once

#include "core/voxel/direction.h"
#include "core/voxel/ray_walk.h"

#include <glm/glm.hpp>

#include <optional>

namespace vx {

/// How a canvas is seen, for the tools that work on the screen.
struct Sight {
    /// From the canvas's blocks to where x is right, y is up and the eye looks along -z.
    glm::dmat4 toEye{1};
    bool perspective = false;

    /// From one side, with y up, or from above with -z up: as the layer view has it.
    static Sight from(Direction side) {
        const glm::dvec3 toward = normalOf(side);
        const glm::dvec3 up = axisOf(side) == 1 ? glm::dvec3(0, 0, -toward.y) : glm::dvec3(0, 1, 0);
        return {glm::dmat4(glm::transpose(glm::dmat3(glm::cross(up, toward), up, toward)))};
    }

    /// Not in pixels, but in proportion to them. Nullopt behind the eye.
    std::optional<glm::dvec2> screenOf(glm::dvec3 point) const {
        const glm::dvec3 seen = toEye * glm::dvec4(point, 1);
        return !perspective ? std::optional<glm::dvec2>(seen)
                            : (seen.z < 0 ? std::optional(glm::dvec2(seen) / -seen.z) : std::nullopt);
    }
    glm::dvec2 screenOf(const Ray& ray) const {
        const glm::dvec3 along = toEye * glm::dvec4(ray.direction, 0);
        return perspective ? glm::dvec2(along) / -along.z : glm::dvec2(toEye * glm::dvec4(ray.origin, 1));
    }
    /// The point that lies there on the screen, and as far away as `near`.
    glm::dvec3 pointAt(glm::dvec2 screen, glm::dvec3 near) const {
        const double z = (toEye * glm::dvec4(near, 1)).z;
        return glm::inverse(toEye) * glm::dvec4(screen * (perspective ? -z : 1), z, 1);
    }
    /// From a point to the eye. With no perspective, only its direction counts.
    glm::dvec3 towardEye(glm::dvec3 point) const {
        const glm::dmat4 back = glm::inverse(toEye);
        return perspective ? glm::dvec3(back[3]) - point : glm::dvec3(back[2]);
    }
};

} // namespace vx
