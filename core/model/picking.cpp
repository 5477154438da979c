#include "core/model/picking.h"

#include "core/base/scratch.h"
#include "core/model/bounds.h"

namespace vx {

void Picker::index(const Project& project, const GridAsset& asset) {
    if (instances_.describes(&asset) && objects_.sameAs(project.objects)) {
        return;
    }
    instances_ = InstanceTree(&asset);
    objects_ = project.objects;
    scene_ = sceneOf(project, asset.id);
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
    const GridAsset* holder = project.findGridAsset(asset);
    if (holder == nullptr || holder->instances->empty()) {
        return nearest;
    }
    index(project, *holder);
    RaySpan open;
    if (options.clip) {
        const double side = project.settings.resolution;
        open = RayWalk(ray).clip({}, glm::dvec3(options.clip->low) / side, glm::dvec3(options.clip->high) / side);
    }
    const Ray within{ray.at(open.enter), ray.direction};
    const auto tryPlacement = [&](int place) {
        const Placement& placement = scene_.placements[place];
        if (open.empty() || (accepts && !accepts(instances_, placement.instance))) {
            return;
        }
        const SceneModel& model = scene_.models[placement.model];
        const RayOptions rest{std::min(placed.maxDistance, open.exit) - open.enter, placed.filter};
        if (auto hit = raycast(project, model.grid, within.transformed(glm::inverse(placement.transform)), rest)) {
            hit->distance += open.enter;
            nearest = PickHit{*hit, placement.instance, model.object, placement.transform, place};
            placed.maxDistance = hit->distance;
        }
    };
    tree_.forEachCrossed(ray, [&] { return placed.maxDistance; }, tryPlacement);
    return nearest;
}

std::optional<PickHit> pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options,
                            const InstanceFilter& accepts) {
    return Scratch<Picker>()->pick(project, asset, ray, options, accepts);
}

} // namespace vx
