#include "core/model/scene.h"

#include "core/voxel/grid_builder.h"

namespace vx {

Grid gridOf(const Project& project, AssetId asset) {
    if (const Level* level = project.levels.find(asset)) {
        return level->grid;
    }
    if (const Object* object = project.objects.find(asset)) {
        return object->grid;
    }
    GridBuilder single;
    if (project.definitions.find(asset) != nullptr) {
        single.set({0, 0, 0}, {.definition = asset});
    } else if (project.shapes.find(asset) != nullptr) {
        single.set({0, 0, 0}, {.sharedShape = asset});
    }
    return single.build();
}

Scene sceneOf(const Project& project, AssetId asset) {
    Scene scene{asset, gridOf(project, asset)};
    if (const Object* object = project.objects.find(asset)) {
        scene.origin = object->pivot;
    }
    const Level* level = project.levels.find(asset);
    if (level == nullptr) {
        return scene;
    }
    scene.weights = level->weights;
    std::map<AssetId, int> modelOf;
    for (int index = 0; index < std::ssize(*level->instances); ++index) {
        const Instance& instance = (*level->instances)[index];
        const Object* object = project.objects.find(instance.object);
        if (instance.hidden || object == nullptr || instance.scale.x * instance.scale.y * instance.scale.z == 0) {
            continue;
        }
        const auto [known, isNew] = modelOf.try_emplace(object->id, static_cast<int>(scene.models.size()));
        if (isNew) {
            scene.models.push_back({object->id, object->grid});
        }
        scene.placements.push_back({known->second, instance.transform(object->pivot), index});
    }
    return scene;
}

} // namespace vx
