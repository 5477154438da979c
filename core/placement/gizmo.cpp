#include "core/placement/gizmo.h"

#include <numbers>

namespace vx {
namespace {

// As shares of a gizmo's size.
constexpr double pickReach = 0.09;
constexpr double planeNear = 0.28;
constexpr double planeFar = 0.52;
/// Below this cosine, a plane is seen too nearly edge-on to drag in.
constexpr double edgeOn = 0.12;

/// How far along a line, in lengths of `direction`, it comes nearest a ray. Nullopt when they are parallel.
std::optional<double> nearestAlong(glm::dvec3 origin, glm::dvec3 direction, const Ray& ray) {
    const glm::dvec3 across = glm::cross(direction, ray.direction);
    const double area = glm::dot(across, across);
    if (area < 1e-4 * glm::dot(direction, direction) * glm::dot(ray.direction, ray.direction)) {
        return std::nullopt;
    }
    return glm::dot(glm::cross(ray.origin - origin, ray.direction), across) / area;
}

std::optional<glm::dvec3> planeCrossing(glm::dvec3 origin, glm::dvec3 normal, const Ray& ray) {
    const double distance = glm::dot(origin - ray.origin, normal) / glm::dot(ray.direction, normal);
    return std::isfinite(distance) && distance > 0 ? std::optional(ray.at(distance) - origin) : std::nullopt;
}

/// Draws one handle in the frame (u, v, along), where an arm has the length 1.
struct HandlePen {
    std::vector<GizmoLine>& lines;
    GizmoHandle handle;
    glm::dvec3 center;
    glm::dmat3 frame;

    void line(glm::dvec3 from, glm::dvec3 to) const {
        lines.push_back({handle, center + frame * from, center + frame * to});
    }
    void ring(double radius, double along, int sides, std::optional<double> tip = {}) const {
        const auto corner = [&](int index) {
            const double angle = 2 * std::numbers::pi * (index + 0.5) / sides;
            return glm::dvec3(radius * std::cos(angle), radius * std::sin(angle), along);
        };
        for (int index = 0; index < sides; ++index) {
            line(corner(index), corner(index + 1));
            if (tip) {
                line(corner(index), {0, 0, *tip});
            }
        }
    }
    void cube(double along, double half) const {
        for (const double a : {-half, half}) {
            for (const double b : {-half, half}) {
                line({a, b, along - half}, {a, b, along + half});
                line({a, -half, along + b}, {a, half, along + b});
                line({-half, a, along + b}, {half, a, along + b});
            }
        }
    }
};

} // namespace

double snapped(double value, double step) {
    return (step > 0 ? std::round(value / step) * step : std::round(value * 1e6) / 1e6) + 0.0;
}

std::vector<GizmoLine> Gizmo::lines() const {
    std::vector<GizmoLine> all;
    for (int axis = 0; axis < 3; ++axis) {
        HandlePen pen{all, static_cast<GizmoHandle>(axis), center,
                      glm::dmat3(axes[(axis + 1) % 3], axes[(axis + 2) % 3], axes[axis]) * size};
        if (mode == GizmoMode::Rotate) {
            pen.ring(0.9, 0, 48);
            continue;
        }
        pen.line({0, 0, 0.16}, {0, 0, 0.88});
        if (mode == GizmoMode::Scale) {
            pen.cube(0.94, 0.06);
            continue;
        }
        pen.ring(0.055, 0.82, 12, 1.04);
        pen.handle = static_cast<GizmoHandle>(axis + 3);
        for (const double side : {planeNear, planeFar}) {
            pen.line({side, planeNear, 0}, {side, planeFar, 0});
            pen.line({planeNear, side, 0}, {planeFar, side, 0});
        }
    }
    if (mode == GizmoMode::Scale) {
        HandlePen{all, GizmoHandle::Uniform, center, axes * size}.cube(0, 0.08);
    }
    return all;
}

std::optional<GizmoHandle> Gizmo::pick(const Ray& ray) const {
    const glm::dvec3 view = glm::normalize(ray.direction);
    std::optional<GizmoHandle> nearest;
    double least = pickReach * size;
    for (int axis = 0; axis < 3 && mode == GizmoMode::Move; ++axis) {
        if (const auto point = planeCrossing(center, axes[axis], ray)) {
            const glm::dvec2 inPlane(glm::dot(*point, axes[(axis + 1) % 3]), glm::dot(*point, axes[(axis + 2) % 3]));
            if (std::min(inPlane.x, inPlane.y) > planeNear * size && std::max(inPlane.x, inPlane.y) < planeFar * size &&
                std::abs(glm::dot(view, axes[axis])) > edgeOn) {
                nearest = static_cast<GizmoHandle>(axis + 3);
                least = pickReach * size / 3;
            }
        }
    }
    for (const GizmoLine& line : lines()) {
        const int axis = static_cast<int>(line.handle) % 3;
        const double facing = std::abs(glm::dot(view, axes[axis]));
        const bool isArm = line.handle <= GizmoHandle::Z && mode != GizmoMode::Rotate;
        const bool isPlane = line.handle > GizmoHandle::Z && line.handle != GizmoHandle::Uniform;
        if ((isArm && facing > 0.99) ||
            ((isPlane || (mode == GizmoMode::Rotate && !edgeOnRings)) && facing <= edgeOn)) {
            continue;
        }
        const double along = std::clamp(nearestAlong(line.from, line.to - line.from, ray).value_or(0), 0.0, 1.0);
        const glm::dvec3 toPoint = glm::mix(line.from, line.to, along) - ray.origin;
        const double distance = glm::length(glm::cross(toPoint, view));
        if (distance < least && glm::dot(toPoint, view) > 0) {
            least = distance;
            nearest = line.handle;
        }
    }
    return nearest;
}

GizmoDrag::GizmoDrag(const Gizmo& gizmo, GizmoHandle handle, const Ray& start)
    : gizmo_(gizmo), handle_(handle), view_(glm::normalize(start.direction)), start_(pointOn(start)) {}

std::optional<glm::dvec3> GizmoDrag::pointOn(const Ray& ray) const {
    const glm::dvec3 direction = gizmo_.axes[axis()];
    if (handle_ == GizmoHandle::Uniform ||
        (gizmo_.mode == GizmoMode::Rotate && std::abs(glm::dot(view_, direction)) <= edgeOn)) {
        return planeCrossing(gizmo_.center, view_, ray);
    }
    if (handle_ > GizmoHandle::Z || gizmo_.mode == GizmoMode::Rotate) {
        return planeCrossing(gizmo_.center, direction, ray);
    }
    const auto along = nearestAlong(gizmo_.center, direction, ray);
    return along ? std::optional(direction * *along) : std::nullopt;
}

void GizmoDrag::moveTo(const Ray& ray, const Snapping& snapping) {
    const auto point = pointOn(ray);
    if (!start_ || !point || glm::length(*point) > 1000 * gizmo_.size) {
        return;
    }
    const glm::dvec3 moved = *point - *start_;
    const glm::dvec3 direction = gizmo_.axes[axis()];
    if (gizmo_.mode == GizmoMode::Move) {
        for (int each = 0; each < 3; ++each) {
            const bool free = (each == axis()) == (handle_ <= GizmoHandle::Z);
            const double from = gizmo_.center[each];
            offset_[each] = free ? snapped(moved[each], snapping.distance) : 0;
            if (free && snapping.distance > 0 && snapping.distance < 1) {
                offset_[each] = snapped(from + moved[each], snapping.distance) - from;
            }
        }
    } else if (gizmo_.mode == GizmoMode::Rotate) {
        // Seen edge-on, a ring is rolled like a wheel.
        const double angle =
            std::abs(glm::dot(view_, direction)) <= edgeOn
                ? glm::dot(moved, glm::cross(view_, direction)) / gizmo_.size
                : std::atan2(glm::dot(glm::cross(*start_, *point), direction), glm::dot(*start_, *point));
        degrees_ = snapped(glm::degrees(angle), snapping.degrees);
    } else {
        glm::dvec3 grow = direction / glm::dot(*start_, direction);
        if (handle_ == GizmoHandle::Uniform) {
            const glm::dvec3 right = std::abs(view_.y) > 0.999 ? glm::dvec3(1, 0, 0)
                                                               : glm::normalize(glm::cross(view_, glm::dvec3(0, 1, 0)));
            grow = (right + glm::cross(right, view_)) / gizmo_.size;
        }
        factor_ =
            std::clamp(snapped(1 + glm::dot(moved, grow), snapping.factor), std::max(snapping.factor, 0.01), 100.0);
    }
}

void GizmoDrag::apply(Pose& instance) const {
    const glm::dvec3 direction = gizmo_.axes[axis()];
    const glm::dvec3 arm = instance.position - gizmo_.center;
    glm::dvec3 move = offset_;
    if (degrees_ != 0) {
        const glm::dquat turn = glm::angleAxis(glm::radians(degrees_), direction);
        instance.rotation = glm::normalize(turn * instance.rotation);
        move = turn * arm - arm;
    } else if (factor_ != 1 && handle_ == GizmoHandle::Uniform) {
        instance.scale *= factor_;
        move = arm * (factor_ - 1);
    } else if (factor_ != 1) {
        // An instance cannot be sheared, so the one of its own axes that lies nearest the arm takes the factor.
        const glm::dvec3 own = glm::abs(glm::inverse(instance.rotation) * direction);
        instance.scale[own.x >= own.y && own.x >= own.z ? 0 : (own.y >= own.z ? 1 : 2)] *= factor_;
        move = direction * glm::dot(arm, direction) * (factor_ - 1);
    }
    for (int each = 0; each < 3; ++each) {
        if (move[each] != 0) {
            instance.position[each] = snapped(instance.position[each] + move[each], 0);
        }
    }
}

} // namespace vx
