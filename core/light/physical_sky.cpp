#include "core/light/physical_sky.h"

#include "core/light/sampling.h"

namespace vx {
namespace {
namespace air {

// In kilometres, and for each kilometre at sea level.
constexpr float earthRadius = 6360;
constexpr float outerRadius = 6420;
constexpr glm::vec3 rayleigh{5.8e-3F, 13.5e-3F, 33.1e-3F};
constexpr float dust = 8e-3F;
constexpr glm::vec3 ozone{0.65e-3F, 1.88e-3F, 0.085e-3F};

/// Of air, dust and ozone, at a point that counts from the middle of the earth.
glm::vec3 densities(glm::vec3 point) {
    const float height = std::max(glm::length(point) - earthRadius, -10.0F);
    return {std::exp(-height / 8), std::exp(-height / 1.2F), std::max(0.0F, 1 - std::abs(height - 25) / 15)};
}

glm::vec3 transmittance(glm::vec3 amounts) {
    return glm::exp(-(rayleigh * amounts.x + 1.1F * dust * amounts.y + ozone * amounts.z));
}

/// Calls `visit(point, length)` along the way out, in steps that grow as the air thins.
template <class Visit>
void march(glm::vec3 from, glm::vec3 direction, int steps, const Visit& visit) {
    const float along = glm::dot(from, direction);
    const float way =
        std::sqrt(std::max(along * along - glm::dot(from, from) + outerRadius * outerRadius, 0.0F)) - along;
    for (int step = 0; step < steps; ++step) {
        const float share = (static_cast<float>(step) + 0.5F) / static_cast<float>(steps);
        visit(from + direction * (way * share * share), 2 * way * share / static_cast<float>(steps));
    }
}

glm::vec3 amountsToward(glm::vec3 from, glm::vec3 direction) {
    glm::vec3 amounts(0);
    march(from, direction, 6, [&](glm::vec3 point, float length) { amounts += densities(point) * length; });
    return amounts;
}

constexpr glm::vec3 observer{0, earthRadius + 0.2F, 0};

glm::vec3 scattered(glm::vec3 direction, glm::vec3 sun) {
    constexpr float forward = 0.7F;
    const float cosine = glm::dot(direction, sun);
    const glm::vec3 byAir = rayleigh * (0.75F * (1 + cosine * cosine));
    const float byDust = dust * (1 - forward * forward) / std::pow(1 + forward * forward - 2 * forward * cosine, 1.5F);
    // Light that was scattered before is what keeps the horizon pale, where the first scattering would be yellow.
    const glm::vec3 again = glm::vec3(0.22F, 0.36F, 0.6F) * transmittance(amountsToward(observer * 1.002F, sun)).g;
    glm::vec3 light(0);
    glm::vec3 passed(0);
    march(observer, direction, 12, [&](glm::vec3 point, float length) {
        const glm::vec3 amounts = densities(point) * length;
        const glm::vec3 sunlight = transmittance(amountsToward(point, sun));
        light += transmittance(passed + amounts / 2.0F) * (sunlight * (byAir * amounts.x + byDust * amounts.y) +
                                                           again * (rayleigh * amounts.x + dust * amounts.y));
        passed += amounts;
    });
    return light;
}

} // namespace air
} // namespace

PhysicalSky::PhysicalSky(glm::vec3 towardSun) {
    const float level = glm::length(glm::vec2(towardSun.x, towardSun.z));
    towardSun_ = level > 0 ? glm::vec2(towardSun.x, towardSun.z) / level : glm::vec2(1, 0);
    const glm::vec3 sun = glm::normalize(glm::vec3(level + 1e-6F, std::max(towardSun.y, -0.05F * level), 0));
    const auto sunlight = [](glm::vec3 toward) {
        return air::transmittance(air::amountsToward(air::observer, toward));
    };
    sunTint_ = sunlight(sun) / sunlight({0.5F, 0.866F, 0}) * glm::smoothstep(-0.03F, 0.0F, towardSun.y);
    float sum = 0;
    float weights = 0;
    for (int row = 0; row < rows; ++row) {
        const float up = std::pow(static_cast<float>(row) / (rows - 1), 2.0F);
        for (int column = 0; column < columns; ++column) {
            const float around = 2 * std::asin(static_cast<float>(column) / (columns - 1));
            const glm::vec2 ground = glm::vec2(std::cos(around), std::sin(around)) * std::sqrt(1 - up * up);
            table_.push_back(air::scattered({ground.x, up, ground.y}, sun));
            const float weight = up * static_cast<float>(row) / std::max(std::cos(around / 2), 0.15F);
            sum += weight * luminanceOf(table_.back());
            weights += weight;
        }
    }
    const float daylight = glm::mix(0.02F, 1.0F, glm::smoothstep(-0.2F, 0.1F, towardSun.y));
    for (glm::vec3& light : table_) {
        // Air this clear would turn every shadow deep blue.
        light = glm::mix(light, glm::vec3(luminanceOf(light)), 0.25F) * (daylight * weights / sum);
    }
}

glm::vec3 PhysicalSky::radiance(glm::vec3 direction) const {
    const glm::vec2 level(direction.x, direction.z);
    const float cosine = glm::dot(level, towardSun_) / (glm::length(level) + 1e-9F);
    const glm::vec2 at = glm::sqrt(glm::clamp(glm::vec2((1 - cosine) / 2, direction.y), 0.0F, 0.9999F)) *
                         glm::vec2(columns - 1, rows - 1);
    const glm::ivec2 low = at;
    const glm::vec2 between = at - glm::vec2(low);
    const glm::vec3* first = &table_[low.y * columns + low.x];
    const glm::vec3 light = glm::mix(glm::mix(first[0], first[1], between.x),
                                     glm::mix(first[columns], first[columns + 1], between.x), between.y);
    return light * std::clamp(1 + 2 * direction.y, 0.3F, 1.0F);
}

} // namespace vx
