#pragma once

#include "core/base/image.h"
#include "core/model/asset.h"
#include "core/model/layering.h"
#include "core/voxel/direction.h"

#include <optional>

namespace vx {

enum class MapKind : std::uint8_t { Color, Normal, Displacement, Metallic, Smoothness, Occlusion, Emission };
inline constexpr int mapKindCount = 7;

/// The six directions in their own order, then the face that stands in for any absent one.
enum class FaceSlot : std::uint8_t { Right, Left, Top, Bottom, Forward, Back, Side };
inline constexpr int faceSlotCount = 7;

/// An image file, or a rectangle of one.
struct ImageRef {
    /// Absolute, in UTF-8, with "/"; files store it relative to themselves. Empty when there is no image.
    std::string path;
    std::optional<PixelRect> rect;
    Fields unknown;

    bool empty() const { return path.empty(); }
    bool operator==(const ImageRef&) const = default;
};

struct ProfileFace {
    std::array<ImageRef, mapKindCount> maps;
    Fields unknown;

    ImageRef& map(MapKind which) { return maps[static_cast<int>(which)]; }
    const ImageRef& map(MapKind which) const { return maps[static_cast<int>(which)]; }
    bool operator==(const ProfileFace&) const = default;
};

/// The images on each side of a block.
struct Profile : Asset {
    static constexpr AssetKind kind = AssetKind::Profile;

    std::array<std::optional<ProfileFace>, faceSlotCount> faces;
    /// Entries of "faces" that this version does not know.
    Fields unknownFaces;
    /// Makes it a layered material, which shows its layers in place of any faces.
    std::optional<Layering> layering;

    std::optional<ProfileFace>& face(FaceSlot slot) { return faces[static_cast<int>(slot)]; }
    const std::optional<ProfileFace>& face(FaceSlot slot) const { return faces[static_cast<int>(slot)]; }
    /// That direction's own face, or else the side, or else null.
    const ProfileFace* faceToward(Direction direction) const {
        const auto& chosen = faces[indexOf(direction)] ? faces[indexOf(direction)] : face(FaceSlot::Side);
        return chosen ? &*chosen : nullptr;
    }
    bool operator==(const Profile&) const = default;
};

} // namespace vx
