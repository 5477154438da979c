#pragma once

#include "core/json/json_value.h"
#include "core/model/animation.h"

#include <glm/gtc/quaternion.hpp>

#include <map>

namespace vx {

/// A group of a Blockbench model as it rests.
struct BlockbenchBone {
    /// Instance::key
    std::string key;
    /// From its parent, in Blockbench's units, and in degrees.
    glm::dvec3 position{0};
    glm::dvec3 angles{0};
};

/// About x, then y, then z.
inline glm::dquat blockbenchRotation(glm::dvec3 degrees) {
    return {glm::radians(degrees)};
}

class BlockbenchClips {
public:
    /// `bones` go by their UUIDs. Before version 5, files have some axes the other way round.
    BlockbenchClips(const std::map<std::string, BlockbenchBone>& bones, bool isBeforeVersion5, int resolution)
        : bones_(bones), flips_(isBeforeVersion5), resolution_(resolution) {}

    Animation read(const JsonValue& clip);

    /// Values that were formulas, and count as no change.
    int formulas = 0;

private:
    struct Key;

    Key keyOf(JsonObject& fields, Channel channel);
    Track trackOf(std::vector<Key> keys, const BlockbenchBone& bone, Channel channel);

    const std::map<std::string, BlockbenchBone>& bones_;
    bool flips_;
    int resolution_;
    std::int64_t keysMade_ = 0;
};

} // namespace vx
