#include "core/model/scene.h"

#include "core/model/instance_tree.h"
#include "core/voxel/grid_builder.h"

#include <unordered_map>

namespace vx {
namespace {

class TreeWalk {
public:
    TreeWalk(const Project& project, const std::function<void(const PlacedNode&)>& visit, std::optional<double> clock)
        : project_(project), visit_(visit), clock_(clock) {}

    /// `posed` has the asset's instances as they stand now. `above` is null for the outermost asset.
    void walk(const GridAsset& asset, const std::vector<Instance>& posed, const PlacedNode* above) {
        const std::size_t first = parents_.size();
        parents_.push_back(above != nullptr ? Parent{above->transform(), above->hidden} : Parent{});
        open_.push_back(&asset);
        for (std::size_t index = 0; index < posed.size(); ++index) {
            const Instance& instance = posed[index];
            parents_.resize(std::min(parents_.size(), first + instance.depth + 1));
            const NamedLayer* layer = asset.findLayer(instance.layer);
            path_.push_back(&(*asset.instances)[index]);
            PlacedNode node{.path = path_,
                            .top = above != nullptr ? above->top : static_cast<int>(index),
                            .frame = instance.pose().matrix(),
                            .object = project_.objects.find(instance.object),
                            .hasChildren = index + 1 < posed.size() && posed[index + 1].depth > instance.depth,
                            .hidden = parents_.back().hidden || instance.hidden || (layer != nullptr && layer->hidden)};
            if (parents_.size() > 1) {
                node.frame = parents_.back().frame * node.frame;
            }
            visit_(node);
            // A preview may put an object into itself.
            if (node.object != nullptr && !node.object->instances->empty() &&
                std::ranges::count(open_, node.object) == 0) {
                walk(*node.object, instancesOf(*node.object, instance.plays), &node);
            }
            path_.pop_back();
            if (node.hasChildren) {
                parents_.push_back({node.frame, node.hidden});
            }
        }
        open_.pop_back();
        parents_.resize(first);
    }

private:
    struct Parent {
        glm::dmat4 frame{1};
        bool hidden = false;
    };

    const std::vector<Instance>& instancesOf(const Object& object, const std::string& plays) {
        const Animation* animation = clock_ ? object.findAnimation(plays) : nullptr;
        if (animation == nullptr) {
            return *object.instances;
        }
        const auto [known, isNew] = poses_.try_emplace({object.id, animation});
        if (isNew) {
            known->second =
                posedInstances(object, *animation, std::fmod(*clock_, std::max(animation->duration(), 1e-6)));
        }
        return known->second;
    }

    const Project& project_;
    const std::function<void(const PlacedNode&)>& visit_;
    std::optional<double> clock_;
    std::vector<Parent> parents_;
    std::vector<const Instance*> path_;
    std::vector<const GridAsset*> open_;
    std::map<std::pair<AssetId, const Animation*>, std::vector<Instance>> poses_;
};

} // namespace

glm::dmat4 PlacedNode::transform() const {
    glm::dmat4 matrix = frame;
    if (object != nullptr) {
        matrix[3] -= glm::dvec4(glm::dmat3(frame) * object->pivot, 0);
    }
    return matrix;
}

bool PlacedNode::showsBlocks() const {
    // One that is quite empty still counts as placed.
    return !hidden && object != nullptr && (!object->grid.empty() || object->instances->empty()) &&
           glm::determinant(glm::dmat3(frame)) != 0;
}

void forEachPlaced(const Project& project, AssetId asset, const std::function<void(const PlacedNode&)>& visit,
                   std::optional<double> clock) {
    if (const GridAsset* found = project.findGridAsset(asset)) {
        TreeWalk(project, visit, clock).walk(*found, *found->instances, nullptr);
    }
}

InstancePath pathOfPlacement(const Project& project, AssetId asset, int placement) {
    InstancePath path;
    forEachPlaced(project, asset, [&](const PlacedNode& node) {
        if (node.showsBlocks() && placement-- == 0) {
            std::ranges::transform(node.path, std::back_inserter(path), &Instance::id);
        }
    });
    return path;
}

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

Scene sceneOf(const Project& project, AssetId asset, std::optional<double> clock) {
    Scene scene{asset, gridOf(project, asset)};
    if (const Object* object = project.objects.find(asset)) {
        scene.origin = object->pivot;
    }
    if (const Level* level = project.levels.find(asset)) {
        scene.weights = level->weights;
        scene.placements.reserve(level->instances->size());
    }
    std::unordered_map<AssetId, int> modelOf;
    const auto place = [&](const PlacedNode& node) {
        if (node.showsBlocks()) {
            const auto [known, isNew] = modelOf.try_emplace(node.object->id, static_cast<int>(scene.models.size()));
            if (isNew) {
                scene.models.push_back({node.object->id, node.object->grid});
            }
            scene.placements.push_back({known->second, node.transform(), node.top, &node.instance()});
        }
    };
    forEachPlaced(project, asset, place, clock);
    return scene;
}

} // namespace vx
