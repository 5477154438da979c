#pragma once

#include "core/base/result.h"
#include "core/model/image_library.h"

namespace vx {

/// What one channel of a packed map holds. Roughness is 1 - smoothness, and emission its brightest channel.
enum class PackSource : std::uint8_t { Metallic, Smoothness, Roughness, Occlusion, Emission, Displacement, Zero, One };
inline constexpr std::array<std::string_view, 8> packSourceNames{"metallic", "smoothness",   "roughness", "occlusion",
                                                                 "emission", "displacement", "zero",      "one"};

/// Red, green, blue and alpha.
using PackLayout = std::array<PackSource, 4>;

inline constexpr std::array<std::string_view, 3> packPresetNames{"all", "gltf", "unity"};
inline constexpr std::array<PackLayout, 3> packPresets{{
    {PackSource::Metallic, PackSource::Smoothness, PackSource::Occlusion, PackSource::Emission},
    {PackSource::Occlusion, PackSource::Roughness, PackSource::Metallic, PackSource::One},
    {PackSource::Metallic, PackSource::Occlusion, PackSource::One, PackSource::Smoothness},
}};

/// One image of the size of the largest map that it uses; smaller ones are enlarged, and absent ones are neutral.
/// Fails when one of those maps cannot be shown, and names its file.
Result<Image> packMaps(const ImageLibrary& images, const ProfileFace& face, const PackLayout& layout);

} // namespace vx
