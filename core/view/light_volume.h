#pragma once

#include "core/model/bounds.h"
#include "core/view/light_sources.h"

#include <glm/gtc/type_precision.hpp>

namespace vx {

/// How much of the sky, and of lamps and glowing cells, reaches each block near the camera. Light spreads from block to
/// block, so it turns corners and passes no wall. Placed objects are lit, but stop none.
struct LightVolume {
    /// The most light that it can hold.
    static constexpr float brightest = 4;

    /// Empty where all is in plain daylight.
    Box blocks;
    /// As resources/shaders/lighting.glsl reads it: x, then z, then y. A row has a texel for each block with the root
    /// of the lamps' light and whether it is open, and then one for each with the sky that it lacks.
    std::vector<glm::u8vec4> texels;
};

/// Keeps the light of a view up to date. Only levels have any.
class LevelLight {
public:
    /// `bounds` is around all that is drawn, and `visible`, in cells, is what a cut-away leaves. True if it changed.
    bool update(const Project& project, AssetId asset, const Bounds& bounds, glm::dvec3 focus,
                const std::optional<Box>& visible);
    const LightVolume& volume() const { return volume_; }

private:
    Project project_;
    std::tuple<AssetId, Box, std::optional<Box>> place_;
    LightFinder finder_;
    LightVolume volume_;
};

} // namespace vx
