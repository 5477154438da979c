#pragma once

#include "core/model/scene.h"
#include "core/model/surface.h"

#include <unordered_map>

namespace vx {

/// A lamp, or some glowing cells, as the view lights a level with it.
struct LightSource {
    /// In blocks.
    glm::dvec3 position{0};
    /// What a white face shows at a block's distance, in linear light.
    glm::vec3 color{0};
    /// Of a spot: its way, and the cosine of half its angle.
    glm::vec3 direction{0};
    float cone = -1;
};

/// Finds the sources of a level. It remembers the glow of each chunk, so that an edit costs little.
class LightFinder {
public:
    std::vector<LightSource> sourcesIn(const Project& project, const Scene& scene, const Box& blocks);

private:
    /// From the chunk's corner.
    const std::vector<LightSource>& glowOf(const BlockResolver& resolver, const ChunkPtr& chunk);
    LightSource glowOf(const ResolvedBlock& block);

    Project looks_;
    std::unordered_map<ChunkPtr, std::vector<LightSource>> chunks_;
    std::map<const Profile*, glm::vec3> profiles_;
};

} // namespace vx
