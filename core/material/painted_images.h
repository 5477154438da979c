#pragma once

#include "core/edit/profile_edits.h"
#include "core/model/raycast.h"

namespace vx {

/// Where the path of an image lies until its project is saved. No such folder exists.
inline constexpr std::string_view unsavedImageFolder = "/voxchisel-unsaved/";

/// One map of one face of a profile.
struct TexturePlace {
    AssetId profile = AssetId::None;
    ImageSlot slot;

    bool operator==(const TexturePlace&) const = default;
};

/// What that face shows: its own image, or else the side's. Empty if there is none.
ImageRef imageAt(const Project& project, const TexturePlace& place);
/// Gives the face an image of its own: a copy of what it shows, or with a `side` or nothing to copy, a blank one that
/// changes nothing about the look of that map.
void startImage(Project& project, const TexturePlace& place, std::optional<int> side);
/// A definition with a profile that has a blank image.
AssetId addPaintedBlock(Project& project, const std::string& name);

struct TextureHit {
    TexturePlace place;
    Direction face = Direction::Top;
    /// The texture covers 0 to 1, and repeats.
    glm::dvec2 point{0};
    /// In blocks: where that is, and the ways in which it grows.
    glm::dvec3 position{0};
    glm::dmat2x3 axes{0};
};

/// The texture of this kind on the face that a ray meets. Nullopt where no profile shows.
std::optional<TextureHit> textureUnder(const Project& project, const Grid& grid, const Ray& ray,
                                       const RayOptions& options, MapKind map);

} // namespace vx
