#pragma once

#include "core/base/box.h"
#include "core/voxel/direction.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vx {

/// Distances along a ray count in lengths of its direction, so they survive a change of coordinates.
struct Ray {
    glm::dvec3 origin{0};
    glm::dvec3 direction{0, 0, -1};

    glm::dvec3 at(double distance) const { return origin + distance * direction; }
    Ray transformed(const glm::dmat4& matrix) const {
        return {matrix * glm::dvec4(origin, 1), matrix * glm::dvec4(direction, 0)};
    }
    Ray scaled(double by) const { return {origin * by, direction * by}; }
};

/// A stretch of a ray.
struct RaySpan {
    double enter = 0;
    double exit = std::numeric_limits<double>::infinity();
    /// The axis of the plane crossed at `enter`, or -1 where the ray starts.
    int axis = -1;

    bool empty() const { return !(enter < exit); }
};

/// Steps a ray through nested lattices (chunks, blocks, cells) without missing or repeating a cube.
class RayWalk {
public:
    explicit RayWalk(const Ray& ray) : ray_(ray) {
        for (int axis = 0; axis < 3; ++axis) {
            // A ray along a plane leans away from it by too little to matter, which avoids 0 x infinity.
            inverse_[axis] = 1 / (std::abs(ray.direction[axis]) < 1e-30 ? 1e-30 : ray.direction[axis]);
            step_[axis] = inverse_[axis] > 0 ? 1 : -1;
        }
    }

    const Ray& ray() const { return ray_; }

    /// The face that a ray meets when it crosses a plane of this axis. For -1, the one that looks most against it.
    Direction faceEntered(int axis) const {
        if (axis < 0) {
            const glm::dvec3 size = glm::abs(ray_.direction);
            axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
        }
        return directionAlong(axis, step_[axis] < 0);
    }

    /// The part of a span that lies between two corners.
    RaySpan clip(RaySpan span, glm::dvec3 low, glm::dvec3 high) const {
        for (int axis = 0; axis < 3; ++axis) {
            const double a = (low[axis] - ray_.origin[axis]) * inverse_[axis];
            const double b = (high[axis] - ray_.origin[axis]) * inverse_[axis];
            if (const double enter = std::min(a, b); enter > span.enter) {
                span.enter = enter;
                span.axis = axis;
            }
            span.exit = std::min(span.exit, std::max(a, b));
        }
        return span;
    }

    /// Visits, nearest first, the cubes of `cubes` that the span crosses. Each is `side` units wide.
    /// `visit(cube, span)` returns true to stop, and then so does this.
    template <class Visit>
    bool walk(RaySpan span, const Box& cubes, int side, const Visit& visit) const {
        span = clip(span, cubes.low * side, cubes.high * side);
        if (span.empty()) {
            return false;
        }
        const glm::dvec3 start = ray_.at(span.enter) * (1.0 / side) - glm::dvec3(cubes.low);
        glm::ivec3 cube = glm::clamp(glm::ivec3(start) + cubes.low, cubes.low, cubes.high - 1);
        glm::dvec3 next = (glm::dvec3((cube + glm::max(step_, 0)) * side) - ray_.origin) * inverse_;
        const glm::dvec3 stride = glm::abs(inverse_) * static_cast<double>(side);
        const glm::ivec3 last = glm::mix(cubes.low, cubes.high - 1, glm::greaterThan(step_, glm::ivec3(0)));
        while (true) {
            const int axis = next.x <= next.y && next.x <= next.z ? 0 : (next.y <= next.z ? 1 : 2);
            const double leave = next[axis];
            if (visit(cube, RaySpan{span.enter, std::min(leave, span.exit), span.axis})) {
                return true;
            }
            if (leave >= span.exit || cube[axis] == last[axis]) {
                return false;
            }
            span.enter = std::max(span.enter, leave);
            span.axis = axis;
            cube[axis] += step_[axis];
            next[axis] += stride[axis];
        }
    }

private:
    Ray ray_;
    glm::dvec3 inverse_{};
    glm::ivec3 step_{};
};

} // namespace vx
