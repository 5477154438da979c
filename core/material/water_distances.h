#pragma once

#include "core/model/project.h"

namespace vx {

/// How far each column of a level is from the nearest one with water, in blocks, up to LayerRule::waterReach. Water is
/// any block but a plant that can be walked through.
class WaterDistances {
public:
    WaterDistances(const Project& project, const Grid& grid);

    double at(glm::dvec2 point) const;

private:
    using Tile = std::array<float, std::size_t{chunkSide} * chunkSide>;

    float atBlock(glm::ivec2 block) const;
    /// True if that is nearer than was known.
    bool lower(glm::ivec2 block, float distance);

    std::map<std::pair<int, int>, Tile> tiles_;
};

} // namespace vx
