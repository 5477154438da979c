#pragma once

#include "core/light/panorama.h"
#include "core/light/physical_sky.h"
#include "core/material/matter.h"
#include "core/model/lighting.h"

namespace vx {

/// The sun and the sky of a Lighting. Directions have length 1.
class Daylight {
public:
    /// A sky whose image cannot be shown is even.
    Daylight(const Lighting& lighting, const ImageLibrary& images);

    /// Without the sun.
    glm::vec3 sky(glm::vec3 direction) const {
        return panorama_ ? skyTint_ * panorama_->radiance(direction)
                         : (physical_ ? skyTint_ * physical_->radiance(direction) : skyTint_);
    }
    /// Only such a sky is uneven enough to aim rays at.
    const std::optional<Panorama>& panorama() const { return panorama_; }

    bool hasSun() const { return sunlight_ != glm::vec3(0); }
    /// The irradiance on a face that looks at it.
    glm::vec3 sunlight() const { return sunlight_; }
    /// A direction within its disc, for two numbers from 0 to 1.
    glm::vec3 sampleSun(glm::vec2 luck) const;
    /// Of sampleSun(), for each unit of solid angle.
    float sunDensity() const { return sunDensity_; }
    bool isInSun(glm::vec3 direction) const {
        const glm::vec3 aside = direction - sunAxes_[2];
        return glm::dot(aside, aside) < 2 * sunCap_;
    }

    /// What both give level ground with nothing on it.
    glm::vec3 irradiance() const { return irradiance_; }

private:
    glm::vec3 skyTint_;
    std::optional<PhysicalSky> physical_;
    std::optional<Panorama> panorama_;
    glm::vec3 sunlight_;
    glm::mat3 sunAxes_;
    /// 1 less the cosine of its radius.
    float sunCap_;
    float sunDensity_;
    glm::vec3 irradiance_;
};

} // namespace vx
