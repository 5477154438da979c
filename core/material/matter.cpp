#include "core/material/matter.h"

namespace vx {

FaceMatter::FaceMatter(const ImageLibrary& images, const FaceLook& look, Direction face, const PaletteColor* paint)
    : tints_(look.tint != Color{} || look.render != RenderMode::Opaque), glow_(glowStrength(look.glow)),
      normal_(normalOf(face)), look_(look) {
    static const auto levels = [] {
        std::array<float, 256> all{};
        for (int level = 0; level < 256; ++level) {
            all[level] = linearFromSrgb(static_cast<std::uint8_t>(level));
        }
        return all;
    }();
    levels_ = levels.data();
    if (paint != nullptr && paint->finish.emission > 0) {
        const double exact = paint->finish.emission * paint->finish.emissionPower;
        glow_ = glowCode(exact) == look.glow ? static_cast<float>(exact) : glow_;
    }
    plain_ = {.color = linear(look.tint),
              .opacity = shareOf(look.tint.a),
              .emission = linear(look.tint) * glow_,
              .metallic = shareOf(look.metallic),
              .smoothness = shareOf(look.smoothness),
              .occlusion = shareOf(look.relief.a)};
    if (look.face == nullptr && look.relief == flatRelief) {
        return;
    }
    for (int kind = 0; look.face != nullptr && kind < mapKindCount; ++kind) {
        maps_[kind] = images.texture(look.face->maps[kind]);
        mapped_ |= static_cast<bool>(maps_[kind]);
        onlyColor_ &= static_cast<MapKind>(kind) == MapKind::Color || !maps_[kind];
    }
    const glm::dvec2 start = imagePoint(look, face, glm::dvec3(0));
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec2 step = imagePoint(look, face, normalOf(directionAlong(axis, true))) - start;
        right_[axis] = step.x;
        down_[axis] = step.y;
    }
    shift_ = static_cast<float>(start.y);
    plain_.bump = bumpOf(look.relief);
}

glm::vec3 FaceMatter::bumpOf(Color texel) const {
    const glm::vec3 tilt = (glm::vec3(texel.r, texel.g, texel.b) - 128.0F) * (1.0F / 127);
    return tilt.x == 0 && tilt.y == 0 ? glm::vec3(0)
                                      : right_ * tilt.x - down_ * tilt.y + normal_ * std::max(tilt.z, 0.01F);
}

/// Follows the line of sight down to where it meets the displaced surface, as maps.glsl does.
glm::vec2 FaceMatter::displaced(glm::vec2 spot, glm::vec3 sight) const {
    constexpr int steps = 8;
    sight = glm::normalize(sight) * glm::mat3(right_, down_, normal_);
    const glm::vec2 slant = glm::vec2(sight) * (static_cast<float>(-reliefDepth) / std::max(sight.z, 0.3F));
    float depth = 0;
    for (int step = 0; step < steps; ++step) {
        const float below = 1 - shareOf(texelAt(map(MapKind::Displacement), spot + slant * depth).r) - depth;
        depth += std::clamp(below, 0.0F, 1.0F / steps);
        if (below < 1.0F / steps) {
            break;
        }
    }
    return spot + slant * depth;
}

void FaceMatter::readOtherMaps(glm::vec2 spot, Matter& matter) const {
    const auto grey = [&](MapKind kind, float absent) {
        return hasMap(kind) ? shareOf(texelAt(map(kind), spot).r) : absent;
    };
    matter.metallic = std::max(matter.metallic, grey(MapKind::Metallic, 0));
    matter.smoothness = std::max(matter.smoothness, grey(MapKind::Smoothness, 0));
    matter.occlusion = grey(MapKind::Occlusion, 1);
    if (hasMap(MapKind::Emission)) {
        matter.emission += linear(texelAt(map(MapKind::Emission), spot));
    }
    if (hasMap(MapKind::Normal)) {
        matter.bump = bumpOf(texelAt(map(MapKind::Normal), spot));
    }
}

} // namespace vx
