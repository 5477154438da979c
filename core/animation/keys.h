#pragma once

#include "core/model/instance_tree.h"

#include <set>

namespace vx {

// Edits to the animations of a level or an object.

/// One moment of an animation, which need not exist until it gets its first key.
struct Playhead {
    AssetId asset = AssetId::None;
    std::string animation;
    double time = 0;

    bool operator==(const Playhead&) const = default;
};

/// All the keys that one instance has at one time. A timeline shows them as one.
struct KeyMark {
    /// Instance::key.
    std::string node;
    double time = 0;

    auto operator<=>(const KeyMark&) const = default;
};
using KeyMarks = std::set<KeyMark>;

/// Of a new animation, in seconds.
inline constexpr double usualClipLength = 1;

/// Adds an empty one, or a copy of `original`. Returns its name.
std::string addAnimation(Project& project, AssetId asset, const std::string& name, const std::string& original = {});
/// Instances that play it follow. Returns the name that it got; an empty one deletes it.
std::string renameAnimation(Project& project, AssetId asset, const std::string& animation, const std::string& name);
/// Calls `change` on the animation, which is made if there is none, and then drops its empty tracks.
void changeAnimation(Project& project, const Playhead& at, const std::function<void(Animation&)>& change);

/// Keys what `change` does to the poses in the project as it is seen at the playhead. A track that begins later than
/// the animation also gets a key of the rest pose at 0.
void keyChanges(Project& project, const Playhead& at, const std::function<void(Project&)>& change);
/// Keys the pose that these have at the playhead: their rotation, and whatever else has a track.
void keyPose(Project& project, const Playhead& at, const InstanceIds& ids);
/// Repeats the pose of the start at the end, so that the animation loops without a jump.
void closeLoop(Project& project, const Playhead& at);

KeyMarks marksOf(const Animation& animation);
/// Those tracks with only the marked keys.
std::vector<Track> copyKeys(const Animation& animation, const KeyMarks& marks);
/// Keys that are in the way are replaced. Returns the new ones.
KeyMarks pasteKeys(Animation& animation, const std::vector<Track>& copied, double shift);
void removeKeys(Animation& animation, const KeyMarks& marks);
void easeKeys(Animation& animation, const KeyMarks& marks, Easing easing);

} // namespace vx
