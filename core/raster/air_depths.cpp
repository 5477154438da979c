#include "core/raster/air_depths.h"

#include "core/model/bounds.h"

namespace vx {

std::vector<float> airDepths(const SceneTracer& tracer, const Camera& camera, glm::ivec2 size) {
    constexpr std::int64_t mostBlocks = 4096;
    std::int64_t blocks = 0;
    for (const SceneTracer::Body& body : tracer.bodies()) {
        blocks += body.grid->bounds().volume();
    }
    if (!camera.orthographic || blocks > mostBlocks) {
        return {};
    }
    // To the pixel, and the distance along its ray.
    const double perBlock = size.y / (2 * camera.halfHeight());
    const glm::dmat3 axes = camera.axes();
    glm::dmat4 toPicture(glm::transpose(glm::dmat3(axes[0] * perBlock, axes[1] * -perBlock, -axes[2])));
    toPicture[3] -= toPicture * glm::dvec4(camera.rayThrough({0, 0}, size).origin, 0);

    const int side = tracer.project().settings.resolution;
    std::vector<float> depths(static_cast<std::size_t>(size.x) * size.y, std::numeric_limits<float>::infinity());
    for (const SceneTracer::Body& body : tracer.bodies()) {
        const glm::dmat4 fromCells = toPicture * glm::dmat4(body.toScene);
        body.grid->bounds().forEach([&](glm::ivec3 position) {
            const ResolvedBlock* block = body.grid->blockAt(position);
            if (block == nullptr) {
                return;
            }
            // A plant may stand up to a block lower.
            const Box cells =
                block->render == RenderMode::Billboard ? Box{{0, -side, 0}, glm::ivec3(side)} : block->shape->bounds();
            const Box placed = cells.moved(position * side).grown(1);
            const auto [low, high] = Bounds{placed.low, placed.high}.transformed(fromCells);
            const glm::ivec2 first = glm::clamp(glm::dvec2(low), glm::dvec2(0), glm::dvec2(size));
            const glm::ivec2 end = glm::clamp(glm::ceil(glm::dvec2(high)), glm::dvec2(0), glm::dvec2(size));
            const auto depth = static_cast<float>(std::max(0.0, low.z * 0.999999));
            for (int y = first.y; y < end.y; ++y) {
                for (float& known :
                     std::span(depths).subspan(static_cast<std::size_t>(y) * size.x + first.x, end.x - first.x)) {
                    known = std::min(known, depth);
                }
            }
        });
    }
    return depths;
}

} // namespace vx
