#include "exporters/mesh/rig.h"

#include "core/model/instance_tree.h"
#include "core/placement/instances.h"

#include <glm/gtc/matrix_transform.hpp>

#include <unordered_map>

namespace vx {
namespace {

class RigBuilder {
public:
    RigBuilder(const Project& project, const std::string& only) : project_(project), only_(only) {}

    /// `offset` leads from the asset's coordinates to those of `parent`.
    void addTree(const GridAsset& asset, int parent, glm::dvec3 offset) {
        const Holder& holder = holders_.try_emplace(asset.id, asset, only_).first->second;
        std::vector<int> joints(holder.tree.size());
        for (int place = 0; place < holder.tree.size(); ++place) {
            if (holder.tree.isHidden(place)) {
                place = holder.tree.endOf(place) - 1;
                continue;
            }
            const Instance& instance = holder.tree[place];
            const int above = holder.tree.parentOf(place);
            const glm::dvec3 shift = above < 0 ? offset : glm::dvec3(0);
            const std::string& name = displayName(project_, instance);
            joints[place] = addJoint({name.empty() ? (holder.tree.isGroup(place) ? "group" : "marker") : name,
                                      above < 0 ? parent : joints[above],
                                      {instance.position + shift, instance.rotation, instance.scale},
                                      {},
                                      &instance});
            const auto tracks = holder.tracks.find(instance.key);
            addMotions(joints[place],
                       tracks != holder.tracks.end() ? std::span(tracks->second) : std::span<const ClipTrack>(), shift);
        }
    }

    Rig rig;

private:
    using ClipTrack = std::pair<const Animation*, const Track*>;
    struct Holder {
        Holder(const GridAsset& asset, const std::string& only) : tree(&asset) {
            for (const Animation& animation : *asset.animations) {
                for (const Track& track :
                     only.empty() || animation.name == only ? std::span(animation.tracks) : std::span<const Track>()) {
                    tracks[track.node].emplace_back(&animation, &track);
                }
            }
        }

        InstanceTree tree;
        std::unordered_map<std::string_view, std::vector<ClipTrack>> tracks;
    };

    int addJoint(Rig::Joint joint) {
        Pose visible = joint.pose;
        visible.scale = glm::mix(visible.scale, glm::dvec3(1), glm::equal(visible.scale, glm::dvec3(0)));
        joint.bind = joint.parent >= 0 ? rig.joints[joint.parent].bind * visible.matrix() : visible.matrix();
        rig.joints.push_back(std::move(joint));
        return static_cast<int>(rig.joints.size()) - 1;
    }

    void addMotion(const Animation& animation, int joint, Track track) {
        const auto [known, isNew] = clipOf_.try_emplace(animation.name, rig.clips.size());
        Rig::Clip& clip = isNew ? rig.clips.emplace_back(animation.name) : rig.clips[known->second];
        clip.length = std::max(clip.length, animation.duration());
        clip.motions.push_back({joint, std::move(track)});
    }

    void addMotions(int joint, std::span<const ClipTrack> tracks, glm::dvec3 shift) {
        const Instance& instance = *rig.joints[joint].instance;
        std::set<AssetId> frames;
        for (const auto& [animation, track] : tracks) {
            if (track->channel == Channel::Object) {
                std::ranges::transform(track->keys, std::inserter(frames, frames.end()), &Keyframe::object);
                frames.insert(instance.object);
                continue;
            }
            Track moved = *track;
            for (Keyframe& key : moved.keys) {
                key.value += glm::dvec4(track->channel == Channel::Position ? shift : glm::dvec3(0), 0);
            }
            addMotion(*animation, joint, std::move(moved));
        }
        if (frames.empty() && (!tracks.empty() || instance.scale.x * instance.scale.y * instance.scale.z != 0)) {
            addObject(instance.object, joint, instance);
        }
        frames.erase(AssetId::None);
        for (const AssetId object : frames) {
            const int frame = addJoint(
                {project_.objects.find(object)->name, joint, {.scale = glm::dvec3(object == instance.object ? 1 : 0)}});
            for (const auto& [animation, track] : tracks) {
                if (track->channel == Channel::Object) {
                    addMotion(*animation, frame, showing(*track, object));
                }
            }
            addObject(object, frame, instance);
        }
    }

    static Track showing(const Track& frames, AssetId object) {
        Track scale{.channel = Channel::Scale};
        for (const Keyframe& key : frames.keys) {
            const glm::dvec4 value(key.object == object ? 1 : 0);
            if (scale.keys.empty() || scale.keys.back().value != value) {
                scale.keys.push_back({.time = key.time, .value = value, .easing = Easing::Step});
            }
        }
        return scale;
    }

    void addObject(AssetId id, int joint, const Instance& instance) {
        const Object* object = project_.objects.find(id);
        if (object == nullptr) {
            return;
        }
        if (!object->grid.empty()) {
            const auto [known, isNew] = modelOf_.try_emplace(id, static_cast<int>(rig.scene.models.size()));
            if (isNew) {
                rig.scene.models.push_back({id, object->grid});
            }
            rig.scene.placements.push_back(
                {known->second, glm::translate(rig.joints[joint].bind, -object->pivot), joint, &instance});
        }
        if (!object->instances->empty()) {
            addTree(*object, joint, -object->pivot);
        }
    }

    const Project& project_;
    const std::string& only_;
    std::map<AssetId, Holder> holders_;
    std::map<std::string_view, std::size_t> clipOf_;
    std::unordered_map<AssetId, int> modelOf_;
};

} // namespace

std::vector<bool> Rig::findScenery() const {
    std::vector<bool> moves(joints.size());
    for (const Clip& clip : clips) {
        std::ranges::for_each(clip.motions, [&](const Motion& motion) { moves[motion.joint] = true; });
    }
    std::vector<int> outermostObject(joints.size(), -1);
    std::vector<bool> matters(joints.size());
    for (int place = 0; place < std::ssize(joints); ++place) {
        const Joint& joint = joints[place];
        const bool isObject = joint.instance != nullptr && joint.instance->object != AssetId::None;
        const int above = joint.parent >= 0 ? outermostObject[joint.parent] : -1;
        outermostObject[place] = above < 0 && isObject ? place : above;
        moves[place] = moves[place] || (joint.parent >= 0 && moves[joint.parent]);
        const bool isGroup = place + 1 < std::ssize(joints) && joints[place + 1].parent == place;
        if (outermostObject[place] >= 0 &&
            (moves[place] || joint.instance == nullptr || !(isObject || isGroup) ||
             (above < 0 && !joint.instance->name.empty()) || !joint.instance->properties.empty() ||
             *joint.instance->marking != Marking{} || glm::determinant(joint.bind) <= 0 || isSheared(joint.bind))) {
            matters[outermostObject[place]] = true;
        }
    }
    std::vector<bool> scenery;
    std::ranges::transform(outermostObject, std::back_inserter(scenery),
                           [&](int object) { return object >= 0 && !matters[object]; });
    return scenery;
}

Rig Rig::of(const Project& project, AssetId asset, const std::string& onlyAnimation) {
    RigBuilder builder(project, onlyAnimation);
    Scene& scene = builder.rig.scene = sceneOf(project, asset);
    scene.models.clear();
    scene.placements.clear();
    if (const GridAsset* holder = project.findGridAsset(asset)) {
        builder.addTree(*holder, -1, {});
    }
    return std::move(builder.rig);
}

} // namespace vx
