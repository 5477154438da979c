#include "core/tools/seen_units.h"

#include "core/model/raycast.h"

namespace vx {

namespace {

bool isInSight(const ToolContext& context, const Box& reach, glm::ivec3 unit) {
    const Canvas& canvas = context.canvas;
    return std::ranges::any_of(allDirections, [&](Direction side) {
        const glm::dvec3 normal = normalOf(side);
        if (reach.contains(unit + normalOf(side)) && canvas.filled(unit + normalOf(side))) {
            return false;
        }
        const glm::dvec3 point = (glm::dvec3(unit) + 0.5 + 0.501 * normal) / canvas.unitsPerBlock();
        const glm::dvec3 toEye = context.sight.towardEye(point);
        const double farthest = context.sight.perspective ? 1 : std::numeric_limits<double>::infinity();
        return glm::dot(toEye, normal) > 1e-9 && !raycast(canvas.project(), canvas.grid(), {point, toEye},
                                                          {.maxDistance = farthest, .clip = context.visibleCells});
    });
}

} // namespace

VoxelSet unitsOnScreen(const ToolContext& context, const std::function<bool(glm::dvec2)>& accepts, bool through,
                       const Progress& progress) {
    const Box reach = context.reach();
    const glm::dvec3 perBlock = context.canvas.unitsPerBlock();
    VoxelSet found;
    context.canvas.forEachRun(reach, [&](const Box& run, const Piece&) {
        (progress.cancelled() ? Box() : run).forEach([&](glm::ivec3 unit) {
            const auto screen = context.sight.screenOf((glm::dvec3(unit) + 0.5) / perBlock);
            if (screen && accepts(*screen) && (through || context.layer || isInSight(context, reach, unit))) {
                found.insert(Box::around(unit));
            }
        });
    });
    return found;
}

} // namespace vx
