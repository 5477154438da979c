#pragma once

#include <glm/glm.hpp>

#include <vector>

namespace vx {

/// A clear sky, from the scattering of sunlight by air, dust and ozone. By day its mean radiance is 1.
class PhysicalSky {
public:
    /// The direction has length 1, as have all here.
    explicit PhysicalSky(glm::vec3 towardSun);

    glm::vec3 radiance(glm::vec3 direction) const;
    /// What the air leaves of the sun, compared with one that stands high.
    glm::vec3 sunTint() const { return sunTint_; }

private:
    static constexpr int columns = 32;
    static constexpr int rows = 24;

    /// Along the ground.
    glm::vec2 towardSun_;
    glm::vec3 sunTint_;
    /// Columns lie closest together near the sun, and rows near the horizon.
    std::vector<glm::vec3> table_;
};

} // namespace vx
