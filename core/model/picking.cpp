#include "core/model/picking.h"

#include "core/model/bounds.h"

namespace vx {

void Picker::index(const Project& project, const Level& level) {
    if (instances_.sameAs(level.instances) && objects_.sameAs(project.objects)) {
        return;
    }
    instances_ = level.instances;
    objects_ = project.objects;
    scene_ = sceneOf(project, level.id);
    scene_.grid = {};
    std::vector<BoxTree::Item> boxes;
    for (int place = 0; place < std::ssize(scene_.placements); ++place) {
        const Placement& placement = scene_.placements[place];
        const Box blocks = scene_.models[placement.model].grid.bounds();
        const auto [low, high] = Bounds{blocks.low, blocks.high}.transformed(placement.transform);
        boxes.push_back({low - 1e-3, high + 1e-3, place});
    }
    tree_ = BoxTree(std::move(boxes));
}

std::optional<PickHit> Picker::pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options,
                                    const InstanceFilter& accepts) {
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
    index(project, *level);
    const auto tryPlacement = [&](int place) {
        const Placement& placement = scene_.placements[place];
        if (accepts && !accepts((*instances_)[placement.instance])) {
            return;
        }
        const SceneModel& model = scene_.models[placement.model];
        if (const auto hit = raycast(project, model.grid, ray.transformed(glm::inverse(placement.transform)), placed)) {
            nearest = PickHit{*hit, placement.instance, model.object, placement.transform};
            placed.maxDistance = hit->distance;
        }
    };
    tree_.forEachCrossed(ray, [&] { return placed.maxDistance; }, tryPlacement);
    return nearest;
}

std::optional<PickHit> pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options,
                            const InstanceFilter& accepts) {
    thread_local Picker picker;
    return picker.pick(project, asset, ray, options, accepts);
}

} // namespace vx
