#include "core/raster/scene_tracer.h"

#include "core/material/blend.h"
#include "core/mesh/occlusion.h"
#include "core/model/measure.h"
#include "core/model/plants.h"

#include <glm/gtc/matrix_transform.hpp>

namespace vx {
namespace {

/// One ray's way through one body.
class BodyTrace {
public:
    BodyTrace(const Project& project, const SceneTracer::Body& body, const Ray& ray, HitList& hits)
        : project_(project), body_(body), hits_(hits), resolution_(project.settings.resolution),
          walk_({body.toCells * glm::dvec4(ray.origin, 1), body.toCells * glm::dvec4(ray.direction, 0)}) {}

    void run() {
        const RaySpan span = walk_.clip({.exit = hits_.reach()}, body_.cells.low, body_.cells.high);
        walk_.walk(span, body_.grid->chunkBounds(), chunkSide * resolution_, [&](glm::ivec3 position, RaySpan inChunk) {
            const ResolvedChunk* chunk = body_.grid->chunkAt(position);
            return chunk != nullptr && throughChunk(*chunk, inChunk);
        });
    }

private:
    // Each of these returns true once the ray is stopped.

    bool throughChunk(const ResolvedChunk& chunk, RaySpan span) {
        return walk_.walk(span, chunk.chunk->bounds().moved(chunk.position * chunkSide), resolution_,
                          [&](glm::ivec3 position, RaySpan inBlock) {
                              const ResolvedBlock* block = chunk.at(position);
                              if (block == nullptr) {
                                  return false;
                              }
                              if (block->render == RenderMode::Billboard) {
                                  return throughBillboard(*block, position, inBlock);
                              }
                              const bool stopped = throughFootOfPlant(*block, position, inBlock);
                              return throughCells(*block, position * resolution_, inBlock) || stopped;
                          });
    }

    bool throughFootOfPlant(const ResolvedBlock& ground, glm::ivec3 position, RaySpan span) {
        ++position.y;
        const ResolvedBlock* plant = ground.shape->full() ? nullptr : body_.grid->blockAt(position);
        return plant != nullptr && plantDrop(*plant) > 0 && throughBillboard(*plant, position, span);
    }

    bool throughCells(const ResolvedBlock& block, glm::ivec3 origin, RaySpan span) {
        const Shape& shape = *block.shape;
        const Box cells = shape.bounds().moved(origin).intersected(body_.cells);
        if (cells.empty()) {
            return false;
        }
        return walk_.walk(span, cells, 1, [&](glm::ivec3 cell, const RaySpan& inCell) {
            return shape.filled(cell - origin) && enterCell(block, origin, cell, inCell);
        });
    }

    bool enterCell(const ResolvedBlock& block, glm::ivec3 origin, glm::ivec3 cell, const RaySpan& span) {
        const CellValue value = block.shape->value(cell - origin);
        const bool glass = block.isGlass(value);
        const Direction face = walk_.faceEntered(span.axis);
        bool hidden = span.axis < 0; // From inside a cell, its faces all look away.
        if (last_.block != nullptr && last_.cell == cell + normalOf(face)) {
            const Hiding hiding = last_.origin == origin ? hidingWithin(block) : hidingBetween(block, *last_.block);
            hidden = hidesFace(hiding, last_.glass, glass);
        }
        last_ = {&block, origin, cell, glass};
        if (hidden) {
            return false;
        }
        SurfaceHit hit{.distance = span.enter,
                       .look = faceLook(block, value, cell.y - origin.y, face),
                       .grid = body_.grid,
                       .block = &block,
                       .cell = cell,
                       .face = face};
        hit.point = glm::clamp(walk_.ray().at(span.enter), glm::dvec3(cell) + 1e-6, glm::dvec3(cell) + (1 - 1e-6));
        if (hit.look.layered != nullptr) {
            hit.look =
                BlendSampler(project_, body_.weights).at(hit.look, face, hit.point / static_cast<double>(resolution_));
        }
        return addHit(hit,
                      imagePoint(hit.look, face, (hit.point - glm::dvec3(origin)) / static_cast<double>(resolution_)),
                      normalOf(face));
    }

    bool throughBillboard(const ResolvedBlock& block, glm::ivec3 position, RaySpan span) {
        const glm::dvec3 corner = position * resolution_ - glm::ivec3(0, plantDrop(block), 0);
        const Ray ray{(walk_.ray().origin - corner) / static_cast<double>(resolution_),
                      walk_.ray().direction / static_cast<double>(resolution_)};
        bool stopped = false;
        for (glm::dvec3 normal : {glm::dvec3(1, 0, -1), glm::dvec3(1, 0, 1)}) {
            const double approach = glm::dot(normal, ray.direction);
            const double distance = glm::dot(normal, 0.5 - ray.origin) / approach;
            if (distance >= span.enter && distance <= span.exit && std::abs(ray.at(distance).y - 0.5) <= 0.5 + 1e-9) {
                normal *= approach > 0 ? -1 : 1;
                const glm::dvec3 at = glm::clamp(ray.at(distance), 1e-6, 1 - 1e-6);
                SurfaceHit hit{.distance = distance, .look = billboardLook(block)};
                stopped |= addHit(hit, {normal.z > 0 ? at.x : 1 - at.x, 1 - at.y}, normal);
            }
        }
        return stopped;
    }

    bool addHit(SurfaceHit& hit, glm::dvec2 inImage, glm::dvec3 normal) {
        hit.color = surfaceColor(hit.look, colorTexture(project_, hit.look), inImage);
        if (body_.shade != Shade::Plain) { // As surface.frag has them.
            constexpr std::array<Color, 3> veils{{{128, 132, 142}, {255, 140, 90, 70}, {90, 180, 255, 70}}};
            hit.color = hit.color * veils[static_cast<int>(body_.shade) - 1];
        }
        if (hit.color.a != 0) {
            hit.normal = glm::normalize(normal * glm::dmat3(body_.toCells));
            hits_.add(hit);
        }
        return hit.color.a == 255;
    }

    struct FilledCell {
        const ResolvedBlock* block = nullptr;
        glm::ivec3 origin{0};
        glm::ivec3 cell{0};
        bool glass = false;
    };

    const Project& project_;
    const SceneTracer::Body& body_;
    HitList& hits_;
    int resolution_;
    RayWalk walk_;
    /// The last filled cell that the ray passed, which may hide the face of the next.
    FilledCell last_;
};

} // namespace

void HitList::clear() {
    count_ = 0;
    reach_ = std::numeric_limits<double>::infinity();
}

void HitList::add(const SurfaceHit& hit) {
    if (hit.distance >= reach_) {
        return;
    }
    // When the list is full, the farthest see-through layer gives way.
    if (count_ == hits_.size()) {
        hits_[count_ - 2] = hits_[count_ - 1].color.a == 255 ? hits_[count_ - 1] : hits_[count_ - 2];
        --count_;
    }
    std::size_t place = count_++;
    for (; place > 0 && hits_[place - 1].distance > hit.distance; --place) {
        hits_[place] = hits_[place - 1];
    }
    hits_[place] = hit;
    if (hit.color.a == 255) {
        count_ = place + 1;
        reach_ = hit.distance;
    }
}

SceneTracer::SceneTracer(const Project& project, const Scene& scene, const std::optional<Box>& clip)
    : resolver_(project), clip_(clip) {
    grids_.reserve(1 + scene.models.size());
    const Box own = cellBounds(project, scene.grid);
    addBody(grids_.emplace_back(resolver_, scene.grid), clip ? own.intersected(*clip) : own, glm::dmat4(1),
            scene.ownShade, scene.weights);
    std::vector<Box> modelCells;
    for (const SceneModel& model : scene.models) {
        grids_.emplace_back(resolver_, model.grid);
        modelCells.push_back(cellBounds(project, model.grid));
    }
    for (const Placement& placement : scene.placements) {
        addBody(grids_[1 + placement.model], modelCells[placement.model], placement.transform, placement.shade);
    }
    std::vector<BoxTree::Item> boxes;
    const double cell = 1.0 / project.settings.resolution;
    for (int index = hasGround() ? 1 : 0; index < std::ssize(bodies_); ++index) {
        const Box around = transformedCells(bodies_[index].cells, glm::dmat4(bodies_[index].toScene) / cell, 1);
        boxes.push_back({(glm::dvec3(around.low) - 0.01) * cell, (glm::dvec3(around.high) + 0.01) * cell, index});
    }
    placed_ = BoxTree(std::move(boxes));
}

void SceneTracer::addBody(const ResolvedGrid& grid, const Box& cells, const glm::dmat4& transform, Shade shade,
                          const LayerWeights& weights) {
    if (cells.empty()) {
        return;
    }
    const glm::dmat4 toScene = glm::scale(transform, glm::dvec3(1.0 / project().settings.resolution));
    bodies_.push_back({&grid, toScene, glm::inverse(toScene), cells, weights, shade});
}

void SceneTracer::trace(const Ray& ray, HitList& hits) const {
    hits.clear();
    const auto traceBody = [&](int body) { BodyTrace(project(), bodies_[body], ray, hits).run(); };
    if (hasGround() || bodies_.size() == 1) {
        traceBody(0);
    }
    if (bodies_.size() > 1) {
        placed_.forEachCrossed(ray, [&] { return hits.reach(); }, traceBody);
    }
}

std::uint32_t SceneTracer::occlusionAt(const SurfaceHit& hit) const {
    if (hit.grid == nullptr) {
        return 0;
    }
    const int shift = project().settings.cellShift();
    const bool clipped = clip_ && hit.grid == &grids_.front();
    const glm::ivec3 front = hit.cell + normalOf(hit.face);
    const glm::ivec3 alongU = pointInPlane(axisOf(hit.face), 0, 1, 0);
    const glm::ivec3 alongV = pointInPlane(axisOf(hit.face), 0, 0, 1);
    const auto inBlock = [&](glm::ivec3 cell) { return (cell >> shift) == (hit.cell >> shift); };
    if (!clipped && !hit.block->hasGlass && castsOcclusion(*hit.block) && inBlock(front - alongU - alongV) &&
        inBlock(front + alongU + alongV)) {
        const Shape& shape = *hit.block->shape;
        const glm::ivec3 index(shape.indexOf(front & ((1 << shift) - 1)), shape.indexOf(alongU), shape.indexOf(alongV));
        return cornerOcclusion([&](int u, int v) { return shape.filled(index.x + u * index.y + v * index.z); });
    }
    return cornerOcclusion([&](int u, int v) {
        const glm::ivec3 cell = front + u * alongU + v * alongV;
        const ResolvedBlock* block = inBlock(cell) ? hit.block : hit.grid->blockAt(cell >> shift);
        if (block == nullptr || !castsOcclusion(*block) || (clipped && !clip_->contains(cell))) {
            return false;
        }
        const int index = block->shape->indexOf(cell & ((1 << shift) - 1));
        return block->shape->filled(index) && !(block->hasGlass && block->isGlass(block->shape->value(index)));
    });
}

} // namespace vx
