#include "core/material/packed_map.h"

#include "core/material/resample.h"

#include <glm/common.hpp>

namespace vx {
namespace {

struct PackedChannel {
    std::optional<MapKind> map;
    /// Where the map is absent.
    std::uint8_t neutral = 0;
};

/// In the order of PackSource.
constexpr std::array<PackedChannel, 8> packedChannels{{{MapKind::Metallic, 0},
                                                       {MapKind::Smoothness, 0},
                                                       {MapKind::Smoothness, 255},
                                                       {MapKind::Occlusion, 255},
                                                       {MapKind::Emission, 0},
                                                       {MapKind::Displacement, 255},
                                                       {std::nullopt, 0},
                                                       {std::nullopt, 255}}};

std::uint8_t levelOf(PackSource source, Color texel) {
    if (source == PackSource::Emission) {
        return std::max({texel.r, texel.g, texel.b});
    }
    return source == PackSource::Roughness ? 255 - texel.r : texel.r;
}

} // namespace

Result<Image> packMaps(const ImageLibrary& images, const ProfileFace& face, const PackLayout& layout) {
    std::array<Texture, 4> textures;
    glm::ivec2 size(1);
    for (int channel = 0; channel < 4; ++channel) {
        if (const auto map = packedChannels[static_cast<int>(layout[channel])].map) {
            if (std::string problem = images.problemWith(face.map(*map)); !problem.empty()) {
                return std::unexpected(Error{.cause = std::move(problem), .file = face.map(*map).path});
            }
            textures[channel] = images.texture(face.map(*map));
            size = glm::max(size, {textures[channel].rect.width, textures[channel].rect.height});
        }
    }
    constexpr std::array members{&Color::r, &Color::g, &Color::b, &Color::a};
    Image packed(size.x, size.y);
    for (int channel = 0; channel < 4; ++channel) {
        const PackSource source = layout[channel];
        const Image map = textures[channel] ? resampled(textures[channel], size.x, size.y, TexelKind::Data) : Image();
        for (std::size_t at = 0; at < packed.pixels.size(); ++at) {
            packed.pixels[at].*members[channel] =
                textures[channel] ? levelOf(source, map.pixels[at]) : packedChannels[static_cast<int>(source)].neutral;
        }
    }
    return packed;
}

} // namespace vx
