#pragma once

#include "core/model/project.h"

#include <span>

namespace vx {

struct LightingPreset {
    /// For the command line.
    std::string_view id;
    std::string_view title;
    std::string_view help;
    /// For a camera with a yaw of 0.
    Lighting (*make)();
};

std::span<const LightingPreset> lightingPresets();

/// The light, the ground and the film of a preset, with its sun turned for a camera with this yaw. The background, the
/// edges and what this version does not know stay as they are in `base`.
Lighting withPreset(const Lighting& base, const LightingPreset& preset, double yaw);

/// Lit by a panorama alone, which has a sun of its own.
Lighting withPanorama(Lighting lighting, const std::string& path);

/// The asset's own, or else the first preset for a camera with this yaw.
Lighting lightingOf(const Project& project, AssetId asset, double yaw);

/// Between a direction and its angles in degrees, which are the yaw and the pitch of a Camera that looks from there.
glm::dvec3 sunDirectionOf(glm::dvec2 angles);
glm::dvec2 sunAnglesOf(glm::dvec3 direction);

} // namespace vx
