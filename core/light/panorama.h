#pragma once

#include "core/base/image.h"

#include <glm/glm.hpp>

namespace vx {

/// A sky from a picture of 360 by 180 degrees, whose middle lies toward -z. Directions have length 1.
class Panorama {
public:
    /// `turn` is in degrees, counter-clockwise seen from above.
    Panorama(ImagePtr image, double turn);

    glm::vec3 radiance(glm::vec3 direction) const;
    /// A direction for two numbers from 0 to 1, more likely where it is bright.
    glm::vec3 sample(glm::vec2 luck) const;
    /// Of sample(), for each unit of solid angle.
    float density(glm::vec3 direction) const;
    /// What it gives a face that looks up.
    glm::vec3 irradiance() const { return irradiance_; }

private:
    glm::vec2 pointOf(glm::vec3 direction) const;
    glm::vec3 pixel(int x, int y) const;

    ImagePtr image_;
    float turn_;
    glm::vec3 irradiance_{0};
    /// Sampling goes by a coarser lattice. Each row has the running sum of its cells, from 0.
    glm::ivec2 cells_;
    std::vector<float> inRows_;
    std::vector<float> ofRows_;
};

} // namespace vx
