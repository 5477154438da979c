#pragma once

#include "core/model/image_library.h"

namespace vx {

/// The seven maps of a face fit in four slices of a texture array.
enum class SliceKind : std::uint8_t {
    Color,
    /// The normal, with displacement in alpha.
    Relief,
    /// Metallic, smoothness and occlusion.
    Surface,
    Emission,
};
inline constexpr int sliceKindCount = 4;

/// What one slice is made from. It points into an ImageLibrary.
struct SliceSource {
    SliceKind kind = SliceKind::Color;
    /// In the order of mapsIn(kind).
    std::array<Texture, 3> maps;

    /// Nullopt when the face has none of that kind's maps.
    static std::optional<SliceSource> of(const ImageLibrary& images, const ProfileFace& face, SliceKind kind);
    /// That of its largest map.
    glm::ivec2 size() const;
    /// A square image of `side`, a power of two, and each of its mipmaps.
    std::vector<Image> levels(int side) const;

    auto operator<=>(const SliceSource&) const = default;
};

/// With its mipmaps.
constexpr std::int64_t sliceBytes(int side) {
    return 4 * (std::int64_t{4} * side * side - 1) / 3;
}

} // namespace vx
