#pragma once

#include "core/base/fields.h"
#include "core/voxel/asset_id.h"

#include <glm/glm.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace vx {

/// What a track sets.
enum class Channel : std::uint8_t { Position, Rotation, Scale, Object };
enum class Easing : std::uint8_t { Linear, Step, Eased };

/// In seconds: a frame of a .vox file, and of the frames that the editor adds.
inline constexpr double frameSeconds = 0.1;

struct Keyframe {
    double time = 0;
    /// A position, a scale, or a quaternion as x, y, z and w.
    glm::dvec4 value{0};
    AssetId object = AssetId::None;
    /// Of the way to the next key. Objects always step.
    Easing easing = Easing::Linear;

    bool operator==(const Keyframe&) const = default;
};

struct Track {
    /// Instance::key of what it moves.
    std::string node;
    Channel channel = Channel::Position;
    /// At least one, by rising time.
    std::vector<Keyframe> keys;
    Fields unknown;

    /// With the easing of the key before. The first and last values hold before and after.
    Keyframe at(double time) const;
    /// Replaces the key of that time, if there is one.
    void put(const Keyframe& key);

    bool operator==(const Track&) const = default;
};

/// What users call a clip.
struct Animation {
    /// Unique within its asset.
    std::string name;
    std::vector<Track> tracks;
    /// In seconds. Keys beyond it make the clip longer.
    double length = 0;
    Fields unknown;

    double duration() const;
    const Track* find(const std::string& node, Channel channel) const;

    bool operator==(const Animation&) const = default;
};

/// To the microsecond, so that sums of times still compare equal.
inline double tidyTime(double seconds) {
    return glm::round(seconds * 1e6) / 1e6 + 0.0;
}

} // namespace vx
