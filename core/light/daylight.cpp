#include "core/light/daylight.h"

#include "core/light/sampling.h"

namespace vx {

Daylight::Daylight(const Lighting& lighting, const ImageLibrary& images)
    : skyTint_(linearOf(lighting.sky.color) * static_cast<float>(lighting.sky.strength)),
      sunlight_(linearOf(lighting.sun.color) * static_cast<float>(lighting.sun.strength)),
      sunAxes_(axesAround(glm::normalize(lighting.sun.direction))),
      sunCap_(static_cast<float>(1 - std::cos(glm::radians(std::max(lighting.sun.size, 0.05)) / 2))),
      sunDensity_(1 / (2 * halfTurn * sunCap_)), irradiance_(0) {
    const ImageFile* file = images.find(lighting.sky.image);
    if (lighting.sky.kind == SkyKind::Physical) {
        sunlight_ *= physical_.emplace(sunAxes_[2]).sunTint();
    } else if (lighting.sky.kind == SkyKind::Image && file != nullptr && file->pixels) {
        irradiance_ = skyTint_ * panorama_.emplace(file->pixels, lighting.sky.turn).irradiance();
    }
    constexpr int taps = 1024;
    for (int tap = 0; tap < taps; ++tap) {
        const glm::vec2 luck(glm::fract(static_cast<float>(tap) * std::numbers::phi_v<float>),
                             (static_cast<float>(tap) + 0.5F) / taps);
        const glm::vec2 around = circlePoint(luck.x) * std::sqrt(luck.y);
        const glm::vec3 fromSky = panorama_ ? glm::vec3(0) : sky({around.x, std::sqrt(1 - luck.y), around.y});
        irradiance_ += (fromSky * halfTurn + sunlight_ * std::max(sampleSun(luck).y, 0.0F)) / static_cast<float>(taps);
    }
}

glm::vec3 Daylight::sampleSun(glm::vec2 luck) const {
    const float drop = sunCap_ * luck.y;
    return sunAxes_ * glm::vec3(circlePoint(luck.x) * std::sqrt(drop * (2 - drop)), 1 - drop);
}

} // namespace vx
