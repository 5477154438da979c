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
    [[gnu::always_inline]] RaySpan clip(RaySpan span, glm::dvec3 low, glm::dvec3 high) const {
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
        Lane x = laneOf<0>(span.enter, cubes, side);
        Lane y = laneOf<1>(span.enter, cubes, side);
        Lane z = laneOf<2>(span.enter, cubes, side);
        while (true) {
            const double leave = std::min({x.next, y.next, z.next});
            if (visit(glm::ivec3(x.cube, y.cube, z.cube), RaySpan{span.enter, std::min(leave, span.exit), span.axis})) {
                return true;
            }
            const auto cross = [&](Lane& lane, int axis) {
                span.enter = std::max(span.enter, leave);
                span.axis = axis;
                lane.cube += step_[axis];
                lane.next += lane.stride;
                return lane.cube != lane.beyond;
            };
            if (leave >= span.exit ||
                !(x.next == leave ? cross(x, 0) : (y.next == leave ? cross(y, 1) : cross(z, 2)))) {
                return false;
            }
        }
    }

private:
    /// A walk's state along one axis. Apart from the others, it stays in registers.
    struct Lane {
        int cube = 0;
        int beyond = 0;
        /// The distances to the next plane, and between planes.
        double next = 0;
        double stride = 0;
    };

    template <int Axis>
    [[gnu::always_inline]] Lane laneOf(double distance, const Box& cubes, int side) const {
        const int low = cubes.low[Axis];
        const int high = cubes.high[Axis];
        const bool rises = step_[Axis] > 0;
        const double start = (ray_.origin[Axis] + distance * ray_.direction[Axis]) * (1.0 / side) - low;
        const int cube = std::clamp(static_cast<int>(start) + low, low, high - 1);
        return {cube, rises ? high : low - 1, ((cube + (rises ? 1 : 0)) * side - ray_.origin[Axis]) * inverse_[Axis],
                std::abs(inverse_[Axis]) * side};
    }

    Ray ray_;
    glm::dvec3 inverse_{};
    glm::ivec3 step_{};
};

} // namespace vx
