#include "core/tools/tool_context.h"

#include "core/model/measure.h"
#include "core/model/picking.h"
#include "core/model/pose.h"
#include "core/tools/brush.h"
#include "core/tools/resampling.h"

#include <glm/ext/matrix_transform.hpp>

#include <numbers>

namespace vx {
namespace {

/// Points further from the eye than this many units are too small to aim at.
constexpr double farthestAim = 1 << 24;

Ray rayInUnits(const Canvas& canvas, const Ray& ray) {
    return {ray.origin * canvas.unitsPerBlock(), ray.direction * canvas.unitsPerBlock()};
}

Target emptyTarget(glm::dvec3 point, Direction face, int index) {
    glm::ivec3 unit = glm::floor(point);
    unit[axisOf(face)] = index;
    return {unit, unit, face, point};
}

std::optional<Target> targetOnLayer(const Canvas& canvas, const Ray& ray, Layer layer) {
    glm::dvec3 point = rayInUnits(canvas, ray).origin;
    point[layer.axis] = layer.index + 0.5;
    Target target = emptyTarget(point, directionAlong(layer.axis, true), layer.index);
    target.solid = canvas.filled(target.inside);
    return target;
}

std::optional<Target> targetOnBackWall(const Canvas& canvas, const Ray& ray, const Box& room) {
    const RayWalk walk(rayInUnits(canvas, ray));
    const RaySpan span = walk.clip({}, room.low, room.high);
    if (span.empty()) {
        return std::nullopt;
    }
    const glm::dvec3 point = walk.ray().at(span.exit);
    const glm::dvec3 wall = glm::mix(room.low, room.high, glm::greaterThan(ray.direction, glm::dvec3(0)));
    const glm::dvec3 gap = glm::abs(point - wall);
    const int axis = gap.x <= gap.y && gap.x <= gap.z ? 0 : (gap.y <= gap.z ? 1 : 2);
    const glm::ivec3 unit = glm::clamp(glm::ivec3(glm::floor(point)), room.low, room.high - 1);
    return Target{unit, unit, walk.faceEntered(axis), point};
}

std::optional<Target> targetOnGround(const Canvas& canvas, const Ray& ray) {
    // An object stands on its own lowest cell, wherever its file put that.
    const bool isObject = canvas.project().objects.find(canvas.asset()) != nullptr;
    const int floor = isObject ? canvas.frame().low.y : 0;
    const auto point = pointOnPlane(canvas, ray, glm::dvec3(floor), 1);
    return point ? std::optional(emptyTarget(*point, Direction::Top, floor)) : std::nullopt;
}

} // namespace

Box ToolContext::reach() const {
    const Box limits = canvas.limits();
    if (layer) {
        return layer->of(limits).intersected(limits);
    }
    return visibleCells ? limits.intersected(canvas.unitsOfCells(*visibleCells)) : limits;
}

Mode ToolContext::modeFor(const Pointer& pointer) const {
    if (settings.brush->retouches) {
        return Mode::Paint;
    }
    const Mode mode = settings.brush->coatsCells && settings.mode == Mode::Add ? Mode::Paint : settings.mode;
    if (!pointer.shift) {
        return mode;
    }
    return mode == Mode::Erase ? Mode::Add : Mode::Erase;
}

std::optional<Target> targetOf(const ToolContext& context, const Ray& ray) {
    const Canvas& canvas = context.canvas;
    if (context.layer) {
        return targetOnLayer(canvas, ray, *context.layer);
    }
    if (const auto hit = raycast(canvas.project(), canvas.grid(), ray, {.clip = context.visibleCells})) {
        const glm::ivec3 unit = canvas.unitOfCell(hit->cell);
        return Target{unit, unit + normalOf(hit->face), hit->face, rayInUnits(canvas, ray).at(hit->distance), true};
    }
    return canvas.isOneBlock() ? targetOnBackWall(canvas, ray, context.reach()) : targetOnGround(canvas, ray);
}

std::optional<glm::dvec3> pointOnPlane(const Canvas& canvas, const Ray& ray, glm::dvec3 through, int axis) {
    const Ray inUnits = rayInUnits(canvas, ray);
    const double distance = (through[axis] - inUnits.origin[axis]) / inUnits.direction[axis];
    if (!(distance >= 0 && distance * glm::length(inUnits.direction) < farthestAim)) {
        return std::nullopt;
    }
    return inUnits.at(distance);
}

double distanceAlong(const Canvas& canvas, const Ray& ray, glm::dvec3 through, int axis) {
    const glm::dvec3 direction = glm::normalize(ray.direction);
    const glm::dvec3 toEye = ray.origin - through / canvas.unitsPerBlock();
    const double across = 1 - direction[axis] * direction[axis];
    if (across < 1e-3) {
        return 0;
    }
    const double blocks = (toEye[axis] - direction[axis] * glm::dot(direction, toEye)) / across;
    return std::clamp(blocks * canvas.unitsPerBlock()[axis], -farthestAim, farthestAim);
}

Box mirrorFrame(const ToolContext& context) {
    const Canvas& canvas = context.canvas;
    return canvas.isOneBlock()
               ? canvas.limits()
               : Box{{0, 0, 0}, canvas.unitOfCell(context.settings.mirrorCentre + canvas.unitSize() / 2)};
}

std::vector<std::vector<Motion>> mirrorImages(const ToolContext& context) {
    std::vector<std::vector<Motion>> images(1);
    for (int axis = 0; axis < 3; ++axis) {
        for (std::size_t index = 0, count = images.size(); context.settings.mirror[axis] && index < count; ++index) {
            std::vector<Motion> flips = images[index];
            flips.push_back(Motion::flip(axis));
            images.push_back(std::move(flips));
        }
    }
    return images;
}

std::vector<glm::dmat4> radialImages(const ToolContext& context) {
    const glm::dvec3 axis = normalOf(directionAlong(context.layer ? context.layer->axis : 1, true));
    std::vector<glm::dmat4> images{glm::dmat4(1)};
    for (int step = 1; step < context.settings.radial; ++step) {
        const Pose turn{.rotation = glm::angleAxis(2 * std::numbers::pi * step / context.settings.radial, axis)};
        images.push_back(aboutPoint(turn.matrix(), glm::dvec3(mirrorFrame(context).high) / 2.0));
    }
    return images;
}

std::vector<glm::dmat4> symmetryImages(const ToolContext& context) {
    std::vector<glm::dmat4> images;
    for (const std::vector<Motion>& flips : mirrorImages(context)) {
        glm::dvec3 signs(1);
        for (const Motion& flip : flips) {
            signs[flip.axis] = -1;
        }
        for (const glm::dmat4& turn : radialImages(context)) {
            images.push_back(aboutPoint(glm::scale(glm::dmat4(1), signs), glm::dvec3(mirrorFrame(context).high) / 2.0) *
                             turn);
        }
    }
    return images;
}

Box mirrored(const ToolContext& context, Box box, std::span<const Motion> flips) {
    const Box frame = mirrorFrame(context);
    for (const Motion& flip : flips) {
        box = flip.of(box, frame);
    }
    return box;
}

} // namespace vx
