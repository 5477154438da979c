#include "model/picking.h"

#include "model/measure.h"
#include "voxel/box_tree.h"

namespace vx {
namespace {

struct InstanceIndex {
    Shared<std::vector<Instance>> instances;
    AssetTable<Object> objects;
    Scene scene;
    BoxTree tree;
};

const InstanceIndex& indexFor(const Project& project, const Level& level) {
    thread_local InstanceIndex index;
    if (index.instances.sameAs(level.instances) && index.objects.sameAs(project.objects)) {
        return index;
    }
    index = {level.instances, project.objects, sceneOf(project, level.id)};
    index.scene.grid = {};
    std::vector<BoxTree::Item> boxes;
    for (int place = 0; place < std::ssize(index.scene.placements); ++place) {
        const Placement& placement = index.scene.placements[place];
        const Box blocks = transformedCells(index.scene.models[placement.model].grid.bounds(), placement.transform, 1);
        boxes.push_back({glm::dvec3(blocks.low) - 1e-3, glm::dvec3(blocks.high) + 1e-3, place});
    }
    index.tree = BoxTree(std::move(boxes));
    return index;
}

} // namespace

std::optional<PickHit> pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options) {
    std::optional<PickHit> nearest;
    RayOptions placed{options.maxDistance, options.filter};
    if (const auto hit = raycast(project, gridOf(project, asset), ray, options)) {
        nearest = PickHit{*hit};
        placed.maxDistance = hit->distance;
    }
    const Level* level = project.levels.find(asset);
    if (level == nullptr) {
        return nearest;
    }
    const InstanceIndex& index = indexFor(project, *level);
    index.tree.forEachCrossed(
        ray, [&] { return placed.maxDistance; },
        [&](int place) {
            const Placement& placement = index.scene.placements[place];
            const SceneModel& model = index.scene.models[placement.model];
            if (const auto hit =
                    raycast(project, model.grid, ray.transformed(glm::inverse(placement.transform)), placed)) {
                nearest = PickHit{*hit, placement.instance, model.object, placement.transform};
                nearest->placement = place;
                placed.maxDistance = hit->distance;
            }
        });
    return nearest;
}

} // namespace vx
