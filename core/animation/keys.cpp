#include "core/animation/keys.h"

#include "core/base/limits.h"
#include "core/edit/project_walk.h"
#include "core/edit/tree_edits.h"

namespace vx {
namespace {

constexpr std::array poseChannels{Channel::Position, Channel::Rotation, Channel::Scale};

Track& trackOf(Animation& animation, const std::string& node, Channel channel) {
    const Track* found = animation.find(node, channel);
    return found != nullptr ? animation.tracks[found - animation.tracks.data()]
                            : animation.tracks.emplace_back(node, channel);
}

UniqueNames animationNamesOf(const GridAsset& asset) {
    UniqueNames names;
    for (const Animation& animation : *asset.animations) {
        names.reserve(animation.name);
    }
    return names;
}

void putKey(Project& project, const Playhead& at, int place, Channel channel, Keyframe key) {
    Instance rest;
    project.updateGridAsset(at.asset, [&](GridAsset& asset) {
        keyFor(asset, place);
        rest = (*asset.instances)[place];
    });
    changeAnimation(project, at, [&](Animation& animation) {
        Track& track = trackOf(animation, rest.key, channel);
        if (track.keys.empty()) {
            track.put(rest.valueOf(channel));
        }
        key.time = at.time;
        key.easing = track.at(at.time).easing;
        track.put(key);
    });
}

} // namespace

std::string addAnimation(Project& project, AssetId asset, const std::string& name, const std::string& original) {
    std::string given;
    project.updateGridAsset(asset, [&](GridAsset& changed) {
        const Animation* found = changed.findAnimation(original);
        Animation added = found != nullptr ? *found : Animation{.length = usualClipLength};
        added.name = given = animationNamesOf(changed).claim(name);
        changed.animations.toChange().push_back(std::move(added));
    });
    return given;
}

std::string renameAnimation(Project& project, AssetId asset, const std::string& animation, const std::string& name) {
    std::string given = name;
    project.updateGridAsset(asset, [&](GridAsset& changed) {
        given = name.empty() || name == animation ? name : animationNamesOf(changed).claim(name);
        std::vector<Animation>& all = changed.animations.toChange();
        for (Animation& each : all) {
            each.name = each.name == animation ? given : each.name;
        }
        std::erase_if(all, [](const Animation& each) { return each.name.empty(); });
    });
    const auto follow = [&](GridAsset& holder) {
        for (std::size_t place = 0; place < holder.instances->size(); ++place) {
            if (const Instance& instance = (*holder.instances)[place];
                instance.object == asset && instance.plays == animation) {
                holder.instances.toChange()[place].plays = given;
            }
        }
    };
    updateEach(project.levels, follow);
    updateEach(project.objects, follow);
    return given;
}

void changeAnimation(Project& project, const Playhead& at, const std::function<void(Animation&)>& change) {
    project.updateGridAsset(at.asset, [&](GridAsset& asset) {
        std::vector<Animation>& all = asset.animations.toChange();
        const auto found = std::ranges::find(all, at.animation, &Animation::name);
        change(found != all.end() ? *found
                                  : all.emplace_back(Animation{.name = at.animation, .length = usualClipLength}));
        dropLooseTracks(asset);
    });
}

void keyChanges(Project& project, const Playhead& at, const std::function<void(Project&)>& change) {
    Project seen = posed(project, at.asset, at.animation, at.time);
    const InstanceTree before(seen, at.asset);
    change(seen);
    const InstanceTree after(seen, at.asset);
    for (int place = 0; place < std::min(before.size(), after.size()); ++place) {
        for (const Channel channel : poseChannels) {
            const glm::dvec4 was = before[place].valueOf(channel).value;
            const Keyframe key = after[place].valueOf(channel);
            if (glm::distance(was, key.value) > 1e-7 &&
                (channel != Channel::Rotation || glm::length(was + key.value) > 1e-7)) {
                putKey(project, at, place, channel, key);
            }
        }
    }
}

void keyPose(Project& project, const Playhead& at, const InstanceIds& ids) {
    const Project seen = posed(project, at.asset, at.animation, at.time);
    const InstanceTree tree(seen, at.asset);
    for (const int place : tree.placesOf(ids)) {
        const Animation* animation = seen.findGridAsset(at.asset)->findAnimation(at.animation);
        for (const Channel channel : poseChannels) {
            if (channel == Channel::Rotation ||
                (animation != nullptr && animation->find(tree[place].key, channel) != nullptr)) {
                putKey(project, at, place, channel, tree[place].valueOf(channel));
            }
        }
    }
}

void closeLoop(Project& project, const Playhead& at) {
    changeAnimation(project, at, [](Animation& animation) {
        const double end = animation.duration();
        for (Track& track : animation.tracks) {
            Keyframe first = track.at(0);
            first.time = end;
            if (track.channel != Channel::Object) {
                track.put(first);
            }
        }
    });
}

KeyMarks marksOf(const Animation& animation) {
    KeyMarks marks;
    for (const Track& track : animation.tracks) {
        for (const Keyframe& key : track.keys) {
            marks.insert({track.node, key.time});
        }
    }
    return marks;
}

std::vector<Track> copyKeys(const Animation& animation, const KeyMarks& marks) {
    std::vector<Track> copied = animation.tracks;
    for (Track& track : copied) {
        std::erase_if(track.keys, [&](const Keyframe& key) { return !marks.contains({track.node, key.time}); });
    }
    std::erase_if(copied, [](const Track& track) { return track.keys.empty(); });
    return copied;
}

KeyMarks pasteKeys(Animation& animation, const std::vector<Track>& copied, double shift) {
    KeyMarks pasted;
    for (const Track& track : copied) {
        Track& target = trackOf(animation, track.node, track.channel);
        for (Keyframe key : track.keys) {
            key.time = std::clamp(tidyTime(key.time + shift), 0.0, limits::animationLength);
            target.put(key);
            pasted.insert({track.node, key.time});
        }
    }
    return pasted;
}

void removeKeys(Animation& animation, const KeyMarks& marks) {
    for (Track& track : animation.tracks) {
        std::erase_if(track.keys, [&](const Keyframe& key) { return marks.contains({track.node, key.time}); });
    }
}

void easeKeys(Animation& animation, const KeyMarks& marks, Easing easing) {
    for (Track& track : animation.tracks) {
        for (Keyframe& key : track.keys) {
            key.easing =
                track.channel != Channel::Object && marks.contains({track.node, key.time}) ? easing : key.easing;
        }
    }
}

} // namespace vx
