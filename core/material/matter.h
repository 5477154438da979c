#pragma once

#include "core/model/surface.h"

namespace vx {

inline glm::vec3 linearOf(Color color) {
    return {linearFromSrgb(color.r), linearFromSrgb(color.g), linearFromSrgb(color.b)};
}

/// How one point of a surface answers light. Colours are linear.
struct Matter {
    glm::vec3 color{1};
    float opacity = 1;
    glm::vec3 emission{0};
    float metallic = 0;
    /// The normal that its map gives, in the grid's axes, of about length 1. Zero where it is flat.
    glm::vec3 bump{0};
    float smoothness = 0;
    float occlusion = 1;
};

/// A look with every map of its profile found, to be read at many points: by thumbnails and by the path tracer.
/// The images must outlive it.
class FaceMatter {
public:
    FaceMatter() = default;
    /// `paint` is the palette colour that gave the look, which knows its emission more exactly.
    /// A billboard's image lies as on a Forward face.
    FaceMatter(const ImageLibrary& images, const FaceLook& look, Direction face, const PaletteColor* paint = nullptr);

    const FaceLook& look() const { return look_; }
    bool hasMap(MapKind kind) const { return static_cast<bool>(map(kind)); }

    /// The point is in blocks, from the low corner of its block. With `sight`, the direction toward the eye in the
    /// grid's axes, a displacement map shifts what is seen.
    Matter at(glm::vec3 point, glm::vec3 sight = glm::vec3(0)) const {
        Matter matter = plain_;
        if (!mapped_) {
            return matter;
        }
        glm::vec2 spot = inImage(point);
        if (!onlyColor_ && hasMap(MapKind::Displacement) && sight != glm::vec3(0)) {
            spot = displaced(spot, sight);
        }
        if (const Texture& texture = map(MapKind::Color)) {
            const Color texel = texelAt(texture, spot);
            const Color color = tints_ ? tintedTexel(look_, texel) : Color{texel.r, texel.g, texel.b};
            matter.color = linear(color);
            matter.opacity = shareOf(color.a);
            matter.emission = matter.color * glow_;
        }
        if (!onlyColor_) {
            readOtherMaps(spot, matter);
        }
        return matter;
    }
    /// Whether a cut-out is not cut away there.
    bool covers(glm::vec3 point) const {
        const Texture& texture = map(MapKind::Color);
        return (texture ? tintedTexel(look_, texelAt(texture, inImage(point))) : look_.tint).a != 0;
    }

private:
    const Texture& map(MapKind kind) const { return maps_[static_cast<int>(kind)]; }
    glm::vec3 linear(Color color) const { return {levels_[color.r], levels_[color.g], levels_[color.b]}; }
    static float shareOf(std::uint8_t level) { return static_cast<float>(level) / 255; }
    glm::vec2 inImage(glm::vec3 point) const { return {glm::dot(right_, point), glm::dot(down_, point) + shift_}; }

    /// Texture::sample without its calls to floor, for a point within a few repeats of the origin.
    static Color texelAt(const Texture& texture, glm::vec2 spot) {
        const auto wrap = [](float at, int size) {
            const float within = at - static_cast<float>(static_cast<int>(at + 8) - 8);
            return std::clamp(static_cast<int>(within * static_cast<float>(size)), 0, size - 1);
        };
        return texture.texel(wrap(spot.x, texture.rect.width), wrap(spot.y, texture.rect.height));
    }

    glm::vec2 displaced(glm::vec2 spot, glm::vec3 sight) const;
    glm::vec3 bumpOf(Color texel) const;
    void readOtherMaps(glm::vec2 spot, Matter& matter) const;

    /// As it is where no map says otherwise.
    Matter plain_;
    bool mapped_ = false;
    bool onlyColor_ = true;
    bool tints_ = false;
    float glow_ = 0;
    /// The directions in the grid in which the image runs, and how far down it starts.
    glm::vec3 right_{0};
    glm::vec3 down_{0};
    float shift_ = 0;
    glm::vec3 normal_{0};
    /// linearFromSrgb() of each level.
    const float* levels_ = nullptr;
    FaceLook look_;
    std::array<Texture, mapKindCount> maps_;
};

} // namespace vx
