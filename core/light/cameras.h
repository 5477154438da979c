#pragma once

#include "core/light/vantage.h"
#include "core/model/project.h"

namespace vx {

/// Of the automatic camera. Isometric is orthographic, from where the three axes look equally long.
enum class Projection : std::uint8_t { Perspective, Orthographic, Isometric };

struct NamedCamera {
    /// Unique among those of its asset.
    std::string name;
    Vantage vantage;
    /// None for one that is part of a placed object, or of a .vox file.
    AssetId instance = AssetId::None;
};

/// The visible cameras among an asset's instances, then those that its .vox file had in use.
std::vector<NamedCamera> camerasOf(const Project& project, AssetId asset);

/// Adds a camera to a level or an object, or moves its own one of that name there.
void saveCamera(Project& project, AssetId asset, const std::string& name, const Vantage& vantage);

/// Removes an instance that is only a camera. Any other just stops being one.
void removeCamera(Project& project, AssetId asset, AssetId instance);

/// With another field of view, from as far as shows the same at its target.
Camera withFieldOfView(Camera camera, double degrees);
/// The camera after a change of projection. An isometric one turns to the nearest corner.
Camera projected(Camera camera, Projection projection);
Projection projectionOf(const Camera& camera);
/// The three-quarter view that pictures have unless they are told otherwise, before it is framed.
Camera usualCamera(Projection projection, double yaw = Camera{}.yaw);
/// The yaw of that view for an asset: see facingTheFront().
double frontYawOf(const Project& project, AssetId asset);

} // namespace vx
