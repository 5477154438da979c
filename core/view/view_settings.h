#pragma once

#include <cstdint>

namespace vx {

enum class ViewMode : std::uint8_t {
    Lit,
    /// Exact surface colours: the colour map with its tints.
    Unlit,
    NormalMap,
    DisplacementMap,
    MetallicMap,
    SmoothnessMap,
    OcclusionMap,
    EmissionMap,
    /// A colour for each profile, which shows where a layout or a route chooses the secondary one.
    Profiles,
    /// A colour for each physical material.
    Materials,
    /// The edges of the mesh that an export would write.
    Triangles,
    /// Where more than three layers meet, and how much weight is dropped there.
    DroppedWeight,
};

/// Automatic is Low on software OpenGL and High elsewhere.
enum class ViewQuality : std::uint8_t { Automatic, Low, Medium, High };

struct ViewSettings {
    ViewMode mode = ViewMode::Lit;
    ViewQuality quality = ViewQuality::Automatic;
    bool grid = true;
    bool axisMarker = true;
    /// On all that is not dimmed, where a cell is large enough on the screen.
    bool cellLines = false;
    /// What the last frame cost, in a corner of the view.
    bool statistics = false;
    bool ambientOcclusion = true;
    bool shadows = true;
    /// In a level, lamps and glowing cells light their surroundings, and what the sky cannot reach is dark.
    bool localLight = true;
    /// When off, the backdrop is a neutral grey.
    bool sky = false;
    /// Where the sun stands, in degrees, counted as a camera's angles are.
    double sunYaw = -25;
    double sunPitch = 48;
    /// For the texture arrays.
    std::int64_t textureBudget = std::int64_t{256} << 20;

    bool operator==(const ViewSettings&) const = default;
};

} // namespace vx
