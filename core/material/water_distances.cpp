#include "core/material/water_distances.h"

#include "core/model/block_facts.h"

#include <deque>

namespace vx {

WaterDistances::WaterDistances(const Project& project, const Grid& grid) {
    // Each column hands its nearest water on to its neighbours.
    std::deque<std::pair<glm::ivec2, glm::ivec2>> front;
    for (const PlacedChunk& placed : grid.chunks()) {
        std::vector<bool> isWater{false};
        for (const Block& block : placed.chunk->key()) {
            isWater.push_back(!isSolid(project, block) && !isBillboard(project, block));
        }
        const bool hasWater = std::ranges::count(isWater, true) > 0;
        (hasWater ? placed.chunk->bounds().moved(placed.position * chunkSide) : Box{}).forEach([&](glm::ivec3 at) {
            if (isWater[placed.chunk->entry(Chunk::indexOf(at))] && lower({at.x, at.z}, 0)) {
                front.emplace_back(glm::ivec2(at.x, at.z), glm::ivec2(at.x, at.z));
            }
        });
    }
    for (; !front.empty(); front.pop_front()) {
        const auto [block, water] = front.front();
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            if (lower(block + step, glm::length(glm::vec2(block + step - water)))) {
                front.emplace_back(block + step, water);
            }
        }
    }
}

float WaterDistances::atBlock(glm::ivec2 block) const {
    const auto tile = tiles_.find({block.x >> chunkShift, block.y >> chunkShift});
    return tile != tiles_.end() ? tile->second[Chunk::indexOf({block.x, 0, block.y})] : float{LayerRule::waterReach};
}

bool WaterDistances::lower(glm::ivec2 block, float distance) {
    if (distance >= atBlock(block)) {
        return false;
    }
    const auto [tile, isNew] = tiles_.try_emplace({block.x >> chunkShift, block.y >> chunkShift});
    if (isNew) {
        tile->second.fill(LayerRule::waterReach);
    }
    tile->second[Chunk::indexOf({block.x, 0, block.y})] = distance;
    return true;
}

double WaterDistances::at(glm::dvec2 point) const {
    const glm::ivec2 low = glm::floor(point - 0.5);
    const glm::vec2 between = point - 0.5 - glm::dvec2(low);
    return glm::mix(glm::mix(atBlock(low), atBlock(low + glm::ivec2(1, 0)), between.x),
                    glm::mix(atBlock(low + glm::ivec2(0, 1)), atBlock(low + 1), between.x), between.y);
}

} // namespace vx
