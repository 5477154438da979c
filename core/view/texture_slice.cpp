#include "core/view/texture_slice.h"

#include "core/material/resample.h"

namespace vx {
namespace {

std::vector<MapKind> mapsIn(SliceKind kind) {
    switch (kind) {
    case SliceKind::Color: return {MapKind::Color};
    case SliceKind::Relief: return {MapKind::Normal, MapKind::Displacement};
    case SliceKind::Surface: return {MapKind::Metallic, MapKind::Smoothness, MapKind::Occlusion};
    case SliceKind::Emission: break;
    }
    return {MapKind::Emission};
}

/// Copies a grey map into one channel.
void fillChannel(Image& image, std::uint8_t Color::* channel, const Texture& map) {
    if (map) {
        const Image grey = resampled(map, image.width, image.height, TexelKind::Data);
        for (std::size_t at = 0; at < grey.pixels.size(); ++at) {
            image.pixels[at].*channel = grey.pixels[at].r;
        }
    }
}

} // namespace

std::optional<SliceSource> SliceSource::of(const ImageLibrary& images, const ProfileFace& face, SliceKind kind) {
    SliceSource source{kind};
    std::ranges::transform(mapsIn(kind), source.maps.begin(),
                           [&](MapKind map) { return images.texture(face.map(map)); });
    return source.size().x > 0 ? std::optional(source) : std::nullopt;
}

glm::ivec2 SliceSource::size() const {
    glm::ivec2 largest(0);
    for (const Texture& map : maps) {
        largest = glm::max(largest, {map.rect.width, map.rect.height});
    }
    return largest;
}

std::vector<Image> SliceSource::levels(int side) const {
    const TexelKind texels =
        kind == SliceKind::Color || kind == SliceKind::Emission ? TexelKind::Light : TexelKind::Data;
    std::vector<Image> levels(1);
    Image& top = levels.front();
    if (kind == SliceKind::Surface) {
        top = Image(side, side, {0, 0, 255});
        fillChannel(top, &Color::r, maps[0]);
        fillChannel(top, &Color::g, maps[1]);
        fillChannel(top, &Color::b, maps[2]);
    } else {
        top = maps[0] ? resampled(maps[0], side, side, texels) : Image(side, side, {128, 128, 255});
    }
    if (kind == SliceKind::Relief) {
        std::ranges::for_each(top.pixels, [](Color& texel) { texel.a = 255; });
        fillChannel(top, &Color::a, maps[1]);
    }
    for (int half = side / 2; half > 0; half /= 2) {
        levels.push_back(resampled(wholeTexture(levels.back()), half, half, texels));
    }
    return levels;
}

} // namespace vx
