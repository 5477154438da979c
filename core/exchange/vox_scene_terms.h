#pragma once

#include "core/model/palette.h"

#include <glm/glm.hpp>

namespace vx {

// What reading and writing a MagicaVoxel scene must agree on.

/// From the file's axes to ours.
inline const glm::dmat3 voxToYUp(1, 0, 0, 0, 0, -1, 0, 1, 0);
/// In Instance::vox, before each attribute of the group or shape below its transform.
inline constexpr std::string_view voxChildMark = "child:";

/// Empty when it is absent.
inline std::string voxAttribute(const VoxPairs& pairs, std::string_view key) {
    const auto found = std::ranges::find(pairs, key, &VoxPairs::value_type::first);
    return found != pairs.end() ? found->second : std::string();
}

inline std::string nameOfVoxLayer(int index, const VoxPairs& attributes) {
    const std::string name = voxAttribute(attributes, "_name");
    return name.empty() ? "layer " + std::to_string(index) : name;
}

/// The corner that a model of this size turns about, from its low corner. Both are in cells, in our axes.
inline glm::ivec3 voxPivotOf(glm::ivec3 size) {
    return {size.x / 2, size.y / 2, size.z - size.z / 2};
}

} // namespace vx
