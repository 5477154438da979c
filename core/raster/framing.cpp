#include "core/raster/framing.h"

#include "core/model/measure.h"

namespace vx {
namespace {

double farthestOfBox(const Box& box, glm::dvec3 direction) {
    return glm::dot(glm::dvec3(glm::mix(box.low, box.high, glm::greaterThan(direction, glm::dvec3(0)))), direction);
}

double farthestOfShape(const Shape& shape, glm::dvec3 direction) {
    double farthest = -std::numeric_limits<double>::infinity();
    for (int y = shape.bounds().low.y; y < shape.bounds().high.y; ++y) {
        for (int z = shape.bounds().low.z; z < shape.bounds().high.z; ++z) {
            if (const std::uint32_t row = shape.row(y, z); row != 0) {
                const Box span{{std::countr_zero(row), y, z}, {std::bit_width(row), y + 1, z + 1}};
                farthest = std::max(farthest, farthestOfBox(span, direction));
            }
        }
    }
    return farthest;
}

/// Visits items by descending bound, until none can beat `best`. `refine(item)` raises `best`.
template <class Items, class Bound, class Refine>
void searchBestFirst(const Items& items, const double& best, const Bound& bound, const Refine& refine) {
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        order.emplace_back(bound(items[index]), index);
    }
    std::ranges::make_heap(order);
    for (; !order.empty() && order.front().first > best; order.pop_back()) {
        std::ranges::pop_heap(order);
        refine(items[order.back().second]);
    }
}

/// How far the filled cells of a grid reach along a direction, if that is farther than `best`.
double farthestOfGrid(const ResolvedGrid& grid, int resolution, glm::dvec3 direction, double best) {
    const auto blocksOf = [](const ResolvedChunk& chunk) {
        return chunk.chunk->bounds().moved(chunk.position * chunkSide);
    };
    const auto chunkBound = [&](const ResolvedChunk& chunk) {
        return farthestOfBox(blocksOf(chunk).scaled(resolution), direction);
    };
    searchBestFirst(grid.chunks(), best, chunkBound, [&](const ResolvedChunk& chunk) {
        blocksOf(chunk).forEach([&](glm::ivec3 position) {
            const ResolvedBlock* block = chunk.at(position);
            const double whole = farthestOfBox(Box::around(position).scaled(resolution), direction);
            if (block == nullptr || whole <= best) {
                return;
            }
            const bool cube = block->render == RenderMode::Billboard || block->shape->full();
            best = cube ? whole
                        : std::max(best, glm::dot(glm::dvec3(position * resolution), direction) +
                                             farthestOfShape(*block->shape, direction));
        });
    });
    return best;
}

double farthestOfScene(const SceneTracer& tracer, glm::dvec3 direction) {
    double best = -std::numeric_limits<double>::infinity();
    const auto inCells = [&](const SceneTracer::Body& body) { return direction * glm::dmat3(body.toScene); };
    const auto offset = [&](const SceneTracer::Body& body) { return glm::dot(body.toScene[3], direction); };
    const auto bodyBound = [&](const SceneTracer::Body& body) {
        return offset(body) + farthestOfBox(body.cells, inCells(body));
    };
    searchBestFirst(tracer.bodies(), best, bodyBound, [&](const SceneTracer::Body& body) {
        best = offset(body) +
               farthestOfGrid(*body.grid, tracer.project().settings.resolution, inCells(body), best - offset(body));
    });
    return best;
}

/// Where the four sides of a camera's view touch the cells.
struct ViewSides {
    ViewSides(const SceneTracer& tracer, const Camera& camera, double aspect) {
        constexpr double filled = 0.86;
        slope = glm::dvec2(aspect, 1) * (filled * std::tan(glm::radians(camera.fieldOfView) / 2));
        const glm::dmat3 axes = camera.axes();
        for (int axis = 0; axis < 2; ++axis) {
            const glm::dvec3 lean = axes[2] * (camera.orthographic ? 0 : slope[axis]);
            const auto reach = [&](glm::dvec3 side) {
                return farthestOfScene(tracer, side + lean) - glm::dot(camera.target, side + lean);
            };
            before[axis] = reach(-axes[axis]);
            after[axis] = reach(axes[axis]);
        }
    }

    glm::dvec2 slope{0};
    /// How wide the view must be at the target: to the left and below, and to the right and above.
    glm::dvec2 before{0};
    glm::dvec2 after{0};
};

/// How many neighbours in a small picture differ in colour or slant.
int detailSeen(const SceneTracer& tracer, const Camera& camera) {
    constexpr int side = 56;
    const Camera framed = frameTightly(tracer, camera, side, side);
    std::vector<std::pair<Color, glm::dvec3>> seen;
    HitList hits;
    int edges = 0;
    for (int place = 0; place < side * side; ++place) {
        tracer.trace(framed.rayThrough(glm::dvec2(glm::ivec2(place % side, place / side)) + 0.5, glm::dvec2(side)),
                     hits);
        const SurfaceHit hit = hits.hits().empty() ? SurfaceHit{} : hits.hits().back();
        seen.emplace_back(hit.color, hit.normal);
        edges += place >= side && hit.normal != glm::dvec3(0)
                     ? (seen[place] != seen[place - 1]) + (seen[place] != seen[place - side])
                     : 0;
    }
    return edges;
}

} // namespace

Camera facingTheFront(const SceneTracer& tracer, Camera camera) {
    double most = 1.3 * detailSeen(tracer, camera);
    Camera turned = camera;
    for (int turn = 1; turn < 4; ++turn) {
        turned.yaw = std::remainder(turned.yaw + 90, 360.0);
        if (const int detail = detailSeen(tracer, turned); detail > most) {
            most = detail;
            camera = turned;
        }
    }
    return camera;
}

Camera framePicture(const SceneTracer& tracer, Camera camera, double aspect) {
    const glm::dmat3 axes = camera.axes();
    camera.target = axes[2] * (farthestOfScene(tracer, axes[2]) - farthestOfScene(tracer, -axes[2])) / 2.0;
    const ViewSides sides(tracer, camera, aspect);
    camera.target += axes * glm::dvec3((sides.after - sides.before) / 2.0, 0);
    const glm::dvec2 distances = (sides.after + sides.before) / 2.0 / sides.slope;
    camera.distance = std::max(distances.x, distances.y);
    return camera;
}

double distanceToShow(const SceneTracer& tracer, const Camera& camera, double aspect) {
    const ViewSides sides(tracer, camera, aspect);
    const glm::dvec2 distances = glm::max(sides.after, sides.before) / sides.slope;
    return std::max(distances.x, distances.y);
}

std::optional<Bounds> boundsOfScene(const Project& project, const Scene& scene) {
    const Box cells = cellBounds(project, scene);
    const double side = project.settings.resolution;
    return cells.empty() ? std::nullopt
                         : std::optional(Bounds{glm::dvec3(cells.low) / side, glm::dvec3(cells.high) / side});
}

Camera frameTightly(const SceneTracer& tracer, Camera camera, int width, int height) {
    const glm::dmat3 axes = camera.axes();
    glm::dvec3 low;
    glm::dvec3 high;
    for (int axis = 0; axis < 3; ++axis) {
        low[axis] = -farthestOfScene(tracer, -axes[axis]);
        high[axis] = farthestOfScene(tracer, axes[axis]);
    }
    const glm::dvec2 picture(width, height);
    const glm::dvec2 usable = glm::max(glm::min(0.92 * picture, picture - 2.0), 0.5 * picture);
    const glm::dvec2 perPixel = glm::dvec2(high - low) / usable;
    camera.orthographic = true;
    camera.target = axes * ((low + high) / 2.0);
    camera.distance = 1;
    camera.distance = std::max(perPixel.x, perPixel.y) * height / 2 / camera.halfHeight();
    return camera;
}

} // namespace vx
