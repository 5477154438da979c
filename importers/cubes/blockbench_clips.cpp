#include "importers/cubes/blockbench_clips.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "importers/cubes/json_parts.h"

#include <algorithm>

namespace vx {

struct BlockbenchClips::Key {
    double time = 0;
    /// What it is reached at, and what it goes on from.
    glm::dvec3 before{0};
    glm::dvec3 after{0};
    std::string easing;
    /// Of a Bézier curve: how far its handles reach in time and in value.
    std::array<glm::dvec3, 2> left{};
    std::array<glm::dvec3, 2> right{};

    bool is(std::string_view wanted, const Key& next) const { return easing == wanted || next.easing == wanted; }

    /// On the way to `next`, between the keys around the two.
    glm::dvec3 valueAt(double share, const Key& previous, const Key& next, const Key& last) const {
        if (is("catmullrom", next)) {
            return cubic(after, after + (next.before - previous.after) / 6.0, next.before - (last.before - after) / 6.0,
                         next.before, share);
        }
        if (!is("bezier", next)) {
            return glm::mix(after, next.before, share);
        }
        glm::dvec3 value(0);
        for (int axis = 0; axis < 3; ++axis) {
            const double span = next.time - time;
            double along = 0.5;
            for (int halving = 2; halving < 20; ++halving) {
                const double reached = cubic(0.0, std::clamp(right[0][axis] / span, 0.0, 1.0),
                                             1 + std::clamp(next.left[0][axis] / span, -1.0, 0.0), 1.0, along);
                along += std::ldexp(reached < share ? 1 : -1, -halving);
            }
            value[axis] = cubic(after, after + right[1], next.before + next.left[1], next.before, along)[axis];
        }
        return value;
    }

    template <class T>
    static T cubic(T first, T second, T third, T fourth, double along) {
        const double rest = 1 - along;
        return rest * rest * (rest * first + 3 * along * second) + along * along * (3 * rest * third + along * fourth);
    }
};

BlockbenchClips::Key BlockbenchClips::keyOf(JsonObject& fields, Channel channel) {
    constexpr double farthest = 1e5;
    const glm::dvec3 signs(flips_ && channel != Channel::Scale ? -1 : 1,
                           flips_ && channel == Channel::Rotation ? -1 : 1, 1);
    const auto valueOf = [&](JsonObject point) {
        glm::dvec3 value(channel == Channel::Scale ? 1 : 0);
        for (int axis = 0; axis < 3; ++axis) {
            const std::optional<JsonValue> given = point.take(std::string(1, static_cast<char>('x' + axis)));
            const std::string text(
                trimmed(given ? (given->isString() ? given->text() : std::string(given->source())) : ""));
            const std::optional<double> number = parseNumber(text);
            formulas += number || text.empty() ? 0 : 1;
            value[axis] = number ? std::clamp(*number, -farthest, farthest) * signs[axis] : value[axis];
        }
        return value;
    };
    Key key;
    fields.read("time", key.time, -limits::animationLength, limits::animationLength);
    key.time = tidyTime(std::max(key.time, 0.0));
    fields.read("interpolation", key.easing);
    const std::vector<JsonValue> points = fields.list("data_points");
    key.before = valueOf(points.empty() ? fields : JsonObject(points[0]));
    key.after = points.size() > 1 ? valueOf(JsonObject(points[1])) : key.before;
    key.left = {numbersOr<3>(fields.take("bezier_left_time"), -0.1),
                numbersOr<3>(fields.take("bezier_left_value"), 0) * signs};
    key.right = {numbersOr<3>(fields.take("bezier_right_time"), 0.1),
                 numbersOr<3>(fields.take("bezier_right_value"), 0) * signs};
    return key;
}

// Blockbench blends angles, and we turn along the shorter arc. So curves and wide turns get keys between.
Track BlockbenchClips::trackOf(std::vector<Key> keys, const BlockbenchBone& bone, Channel channel) {
    constexpr double widestStep = 15;
    constexpr double stepsASecond = 30;
    constexpr std::int64_t mostKeys = 1 << 21;
    std::ranges::stable_sort(keys, {}, &Key::time);
    Track track{bone.key, channel};
    const auto add = [&](double time, glm::dvec3 value, Easing easing) {
        const glm::dquat turn = blockbenchRotation(bone.angles + value);
        const glm::dvec3 vector =
            channel == Channel::Position ? (bone.position + value) / static_cast<double>(resolution_) : value;
        track.put({tidyTime(time),
                   channel == Channel::Rotation ? glm::dvec4(turn.x, turn.y, turn.z, turn.w) : glm::dvec4(vector, 0),
                   AssetId::None, easing});
        if (++keysMade_ > mostKeys) {
            refuse(say("its animations need more than the limit of %1", counted(mostKeys, "key")));
        }
    };
    for (std::size_t place = 0; place < keys.size(); ++place) {
        const Key& key = keys[place];
        const auto later = [&](std::size_t steps) -> const Key& {
            return keys[std::min(place + steps, keys.size() - 1)];
        };
        const bool holds = key.easing == "step";
        if (key.before != key.after && key.time > 1e-3 && (place == 0 || keys[place - 1].easing != "step")) {
            add(key.time - 1e-4, key.before, Easing::Step);
        }
        add(key.time, key.after, holds ? Easing::Step : Easing::Linear);
        const double span = later(1).time - key.time;
        const glm::dvec3 change = glm::abs(later(1).before - key.after);
        const double forTurn = channel == Channel::Rotation ? std::max({change.x, change.y, change.z}) / widestStep : 0;
        const double forCurve = key.is("catmullrom", later(1)) || key.is("bezier", later(1))
                                    ? std::min(span * stepsASecond, stepsASecond)
                                    : 0;
        const int steps =
            holds || span < 1e-3 ? 0 : static_cast<int>(std::ceil(std::min(std::max(forTurn, forCurve), 512.0)));
        for (int step = 1; step < steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            add(key.time + span * share, key.valueAt(share, keys[place > 0 ? place - 1 : 0], later(1), later(2)),
                Easing::Linear);
        }
    }
    return track;
}

Animation BlockbenchClips::read(const JsonValue& clip) {
    constexpr std::array<std::string_view, 3> channels{"position", "rotation", "scale"};
    JsonObject fields(clip);
    Animation animation;
    fields.read("name", animation.name);
    fields.read("length", animation.length, 0, limits::animationLength);
    for (const auto& [uuid, animator] : membersOf(fields.take("animators"))) {
        const auto bone = bones_.find(uuid);
        std::map<Channel, std::vector<Key>> keys;
        for (const JsonValue& each :
             bone != bones_.end() ? JsonObject(animator).list("keyframes") : std::vector<JsonValue>()) {
            JsonObject key(each);
            if (const auto* found = std::ranges::find(channels, key.require("channel").text());
                found != channels.end()) {
                const auto channel = static_cast<Channel>(found - channels.begin());
                keys[channel].push_back(keyOf(key, channel));
            }
        }
        for (auto& [channel, own] : keys) {
            animation.tracks.push_back(trackOf(std::move(own), bone->second, channel));
        }
    }
    return animation;
}

} // namespace vx
