#include "core/animation/frames.h"

#include "core/edit/asset_edits.h"
#include "core/edit/tree_edits.h"
#include "core/placement/instances.h"

namespace vx {
namespace {

/// Calls `change(animation, keys, current)` on the part's frames, and then lets it rest on the first.
template <class Change>
void changeFrames(Project& project, const Playhead& at, AssetId part, const Change& change) {
    const int place = InstanceTree(project, at.asset).find(part);
    if (place < 0) {
        return;
    }
    Instance rest;
    project.updateGridAsset(at.asset, [&](GridAsset& asset) {
        keyFor(asset, place);
        rest = (*asset.instances)[place];
    });
    AssetId wasFirst = AssetId::None;
    AssetId isFirst = AssetId::None;
    changeAnimation(project, at, [&](Animation& animation) {
        if (animation.find(rest.key, Channel::Object) == nullptr) {
            animation.length = animation.tracks.empty() ? frameSeconds : animation.length;
            animation.tracks.push_back({rest.key, Channel::Object, {rest.valueOf(Channel::Object)}});
        }
        std::vector<Keyframe>& keys =
            animation.tracks[animation.find(rest.key, Channel::Object) - animation.tracks.data()].keys;
        wasFirst = keys[0].object;
        const auto next = std::ranges::upper_bound(keys, at.time + 1e-9, {}, &Keyframe::time);
        change(animation, keys, std::max<std::ptrdiff_t>(next - keys.begin() - 1, 0));
        isFirst = keys[0].object;
    });
    if (rest.object == wasFirst && isFirst != AssetId::None) {
        changeInstances(project, at.asset, {part}, [&](Instance& each) { each.object = isFirst; });
    }
}

void shiftKeys(std::span<Keyframe> keys, double by) {
    for (Keyframe& key : keys) {
        key.time = tidyTime(key.time + by);
    }
}

} // namespace

AssetId ownCellsAsPart(Project& project, AssetId object) {
    const Object whole = *project.objects.find(object);
    Object first = namedAsset<Object>(project.objects.freeName(whole.name + " frame"));
    first.grid = whole.grid;
    first.pivot = whole.pivot;
    project.objects.update(object, [](Object& emptied) {
        emptied.grid = {};
        emptied.source.reset();
    });
    return addInstance(project, object,
                       {.name = whole.name, .object = project.add(std::move(first)), .position = whole.pivot});
}

double addFrame(Project& project, const Playhead& at, AssetId part, bool copy) {
    const Project seen = posed(project, at.asset, at.animation, at.time);
    const std::vector<const Instance*> shown = findInstances(seen, at.asset, {part});
    if (shown.empty() || shown[0]->object == AssetId::None) {
        return at.time;
    }
    const AssetId object = duplicateAsset(project, shown[0]->object);
    project.objects.update(object, [&](Object& frame) { frame.grid = copy ? frame.grid : Grid(); });
    double time = at.time;
    changeFrames(project, at, part, [&](Animation& animation, std::vector<Keyframe>& keys, std::ptrdiff_t current) {
        time = current + 1 < std::ssize(keys) ? keys[current + 1].time : tidyTime(keys[current].time + frameSeconds);
        shiftKeys(std::span(keys).subspan(current + 1), frameSeconds);
        keys.insert(keys.begin() + current + 1, {.time = time, .object = object, .easing = Easing::Step});
        animation.length = std::max(animation.length, tidyTime(keys.back().time + frameSeconds));
    });
    return time;
}

double removeFrame(Project& project, const Playhead& at, AssetId part) {
    double time = at.time;
    AssetId object = AssetId::None;
    changeFrames(project, at, part, [&](Animation& animation, std::vector<Keyframe>& keys, std::ptrdiff_t current) {
        if (keys.size() == 1) {
            return;
        }
        object = keys[current].object;
        if (current + 1 < std::ssize(keys)) {
            shiftKeys(std::span(keys).subspan(current + 1), keys[current].time - keys[current + 1].time);
        }
        keys.erase(keys.begin() + current);
        time = keys[std::min(current, std::ssize(keys) - 1)].time;
        animation.length = animation.tracks.size() == 1 ? tidyTime(keys.back().time + frameSeconds) : animation.length;
    });
    if (object != AssetId::None && !countPlacedObjects(project).contains(object)) {
        deleteAsset(project, object);
    }
    return time;
}

double moveFrame(Project& project, const Playhead& at, AssetId part, int step) {
    double time = at.time;
    changeFrames(project, at, part, [&](Animation&, std::vector<Keyframe>& keys, std::ptrdiff_t current) {
        if (const std::ptrdiff_t other = current + step; other >= 0 && other < std::ssize(keys)) {
            std::swap(keys[current].object, keys[other].object);
            time = keys[other].time;
        }
    });
    return time;
}

} // namespace vx
