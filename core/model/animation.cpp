#include "core/model/animation.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace vx {

Keyframe Track::at(double time) const {
    const auto next = std::ranges::upper_bound(keys, time + 1e-9, {}, &Keyframe::time);
    Keyframe key = next == keys.begin() ? *next : next[-1];
    if (next != keys.begin() && next != keys.end() && key.easing != Easing::Step && channel != Channel::Object &&
        time > key.time) {
        double share = (time - key.time) / (next->time - key.time);
        share = key.easing == Easing::Eased ? glm::smoothstep(0.0, 1.0, share) : share;
        if (channel == Channel::Rotation) {
            const auto turnOf = [](glm::dvec4 parts) { return glm::normalize(glm::dquat(parts.w, glm::dvec3(parts))); };
            const glm::dquat turn = glm::slerp(turnOf(key.value), turnOf(next->value), share);
            key.value = {turn.x, turn.y, turn.z, turn.w};
        } else {
            key.value += (next->value - key.value) * share;
        }
    }
    key.time = time;
    return key;
}

void Track::put(const Keyframe& key) {
    const auto place = std::ranges::lower_bound(keys, key.time, {}, &Keyframe::time);
    if (place != keys.end() && place->time == key.time) {
        *place = key;
    } else {
        keys.insert(place, key);
    }
}

double Animation::duration() const {
    double longest = length;
    for (const Track& track : tracks) {
        longest = std::max(longest, track.keys.back().time);
    }
    return longest;
}

const Track* Animation::find(const std::string& node, Channel channel) const {
    const auto found = std::ranges::find_if(
        tracks, [&](const Track& track) { return track.channel == channel && track.node == node; });
    return found != tracks.end() ? &*found : nullptr;
}

} // namespace vx
