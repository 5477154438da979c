#include "core/model/instance_tree.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <unordered_map>

namespace vx {
namespace {

class TreeCheck {
public:
    explicit TreeCheck(const Project& project) : project_(project) {}

    struct Extent {
        int depth = 0;
        std::int64_t nodes = 0;
    };

    Result<Extent> measure(const GridAsset& asset) {
        if (const auto known = extents_.find(asset.id); known != extents_.end()) {
            return known->second;
        }
        if (const auto again = std::ranges::find(open_, &asset); again != open_.end()) {
            std::string circle;
            std::for_each(again, open_.end(),
                          [&](const GridAsset* each) { circle += say("%1 holds ", inQuotes(each->name)); });
            return fail(say("an object contains itself: %1%2", circle, inQuotes(asset.name)));
        }
        open_.push_back(&asset);
        VX_TRY(checkDepth(*open_.front(), static_cast<int>(open_.size()) - 1));
        std::unordered_map<std::string_view, Extent> frames;
        for (const Animation& animation : *asset.animations) {
            for (const Track& track : animation.tracks) {
                VX_TRY(addFrames(track, frames[track.node]));
            }
        }
        Extent all;
        for (const Instance& instance : *asset.instances) {
            VX_TRY_ASSIGN(const Extent inner, extentOf(instance.object));
            const auto found = frames.find(instance.key);
            const Extent shown = found != frames.end() ? found->second : Extent{};
            all.depth = std::max(all.depth, instance.depth + 1 + std::max(inner.depth, shown.depth));
            all.nodes += inner.nodes + shown.nodes;
        }
        VX_TRY(checkDepth(asset, all.depth));
        if (all.nodes > limits::nestedParts) {
            return fail(say("%1 shows more than the limit of %2", inQuotes(asset.name),
                            counted(limits::nestedParts, "nested part")));
        }
        all.nodes += std::ssize(*asset.instances);
        open_.pop_back();
        order.push_back(asset.id);
        return extents_[asset.id] = all;
    }

    std::vector<AssetId> order;

private:
    static Result<> checkDepth(const GridAsset& asset, int depth) {
        return depth <= limits::treeDepth
                   ? Result<>()
                   : fail(say("%1 is nested deeper than the limit of %2", inQuotes(asset.name), limits::treeDepth));
    }

    Result<Extent> extentOf(AssetId id) {
        const Object* object = project_.objects.find(id);
        return object != nullptr ? measure(*object) : Extent{};
    }

    /// A glTF file holds every frame at once.
    Result<> addFrames(const Track& track, Extent& sum) {
        std::set<AssetId> objects;
        for (const Keyframe& key : track.keys) {
            if (key.object != AssetId::None && objects.insert(key.object).second) {
                VX_TRY_ASSIGN(const Extent frame, extentOf(key.object));
                sum = {std::max(sum.depth, frame.depth), sum.nodes + frame.nodes};
            }
        }
        return {};
    }

    const Project& project_;
    std::unordered_map<AssetId, Extent> extents_;
    std::vector<const GridAsset*> open_;
};

} // namespace

InstanceTree::InstanceTree(const GridAsset* asset) {
    if (asset == nullptr) {
        return;
    }
    instances_ = asset->instances;
    layers_ = asset->layers;
    parents_.reserve(instances_->size());
    std::vector<int> above{-1};
    for (const Instance& instance : *instances_) {
        above.resize(std::min<std::size_t>(above.size(), instance.depth + 1));
        parents_.push_back(above.back());
        above.push_back(size() - 1);
    }
}

bool InstanceTree::describes(const GridAsset* asset) const {
    return asset != nullptr ? instances_.sameAs(asset->instances) && layers_ == asset->layers : size() == 0;
}

int InstanceTree::endOf(int place) const {
    int end = place + 1;
    while (end < size() && parents_[end] >= place) {
        ++end;
    }
    return end;
}

std::vector<int> InstanceTree::childrenOf(int place) const {
    std::vector<int> children;
    for (int next = place + 1; next < size() && parents_[next] >= place; ++next) {
        if (parents_[next] == place) {
            children.push_back(next);
        }
    }
    return children;
}

bool InstanceTree::inherits(int place, bool Instance::* own, bool NamedLayer::* ofLayer) const {
    for (; place >= 0; place = parents_[place]) {
        const Instance& instance = (*this)[place];
        if (instance.*own || std::ranges::any_of(layers_, [&](const NamedLayer& layer) {
                return layer.*ofLayer && layer.name == instance.layer;
            })) {
            return true;
        }
    }
    return false;
}

glm::dmat4 InstanceTree::frameOf(int place) const {
    if (place < 0) {
        return glm::dmat4(1);
    }
    const glm::dmat4 own = (*this)[place].pose().matrix();
    return parents_[place] < 0 ? own : frameOf(parents_[place]) * own;
}

Pose InstanceTree::poseInAsset(int place) const {
    return parents_[place] < 0 ? (*this)[place].pose() : Pose::of(frameOf(place), (*this)[place].scale).tidied();
}

int InstanceTree::find(AssetId id) const {
    const auto found = std::ranges::find(*instances_, id, &Instance::id);
    return found != instances_->end() ? static_cast<int>(found - instances_->begin()) : -1;
}

std::vector<int> InstanceTree::placesOf(const InstanceIds& ids) const {
    std::vector<int> places;
    for (int place = 0; place < size() && places.size() < ids.size(); ++place) {
        if (ids.contains((*this)[place].id)) {
            places.push_back(place);
        }
    }
    return places;
}

std::vector<int> InstanceTree::outermostOf(const InstanceIds& ids) const {
    std::vector<int> places;
    for (int place = 0; place < size() && places.size() < ids.size(); ++place) {
        if (ids.contains((*this)[place].id)) {
            places.push_back(place);
            place = endOf(place) - 1;
        }
    }
    return places;
}

void forEachPlacedObject(const GridAsset& asset, const std::function<void(AssetId)>& visit) {
    for (const Instance& instance : *asset.instances) {
        visit(instance.object);
    }
    for (const Animation& animation : *asset.animations) {
        for (const Track& track : animation.tracks) {
            for (std::size_t key = 0; track.channel == Channel::Object && key < track.keys.size(); ++key) {
                visit(track.keys[key].object);
            }
        }
    }
}

Result<std::vector<AssetId>> checkTrees(const Project& project) {
    TreeCheck check(project);
    for (const Object& object : project.objects.all()) {
        VX_TRY(check.measure(object));
    }
    std::vector<AssetId> objects = check.order;
    for (const Level& level : project.levels.all()) {
        VX_TRY(check.measure(level));
    }
    return objects;
}

std::vector<Instance> posedInstances(const GridAsset& asset, const Animation& animation, double time) {
    std::vector<Instance> instances = *asset.instances;
    std::unordered_map<std::string_view, Instance*> byKey;
    for (Instance& instance : instances) {
        byKey.emplace(instance.key, &instance);
    }
    for (const Track& track : animation.tracks) {
        if (const auto moved = byKey.find(track.node); moved != byKey.end()) {
            moved->second->set(track.channel, track.at(time));
        }
    }
    return instances;
}

Project posed(Project project, AssetId asset, std::string_view animation, double time) {
    project.updateGridAsset(asset, [&](GridAsset& changed) {
        if (const Animation* found = changed.findAnimation(animation)) {
            changed.instances = posedInstances(changed, *found, time);
        }
    });
    return project;
}

} // namespace vx
