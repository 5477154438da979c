#pragma once

#include "core/base/hash.h"

#include <glm/glm.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace vx {

inline constexpr float halfTurn = std::numbers::pi_v<float>;

inline float luminanceOf(glm::vec3 light) {
    return 0.2126F * light.r + 0.7152F * light.g + 0.0722F * light.b;
}
inline float brightestOf(glm::vec3 light) {
    return std::max(light.r, std::max(light.g, light.b));
}

/// From 0 up to 1, from the upper bits.
inline float fractionOfBits(std::uint32_t bits) {
    return static_cast<float>(static_cast<int>(bits >> 8)) * 0x1p-24F;
}
inline float fractionOfHash(std::uint64_t hash) {
    return fractionOfBits(static_cast<std::uint32_t>(mixHash(mixHash(hash, 1), 2) >> 32));
}

/// The point of the unit circle at this share of a turn. The library's sine and cosine are slower.
inline glm::vec2 circlePoint(float turn) {
    const float angle = halfTurn * (turn - 0.5F);
    const float square = angle * angle;
    const float sine = angle * (0.9999966F + square * (-0.16664824F + square * (0.00830629F - square * 0.00018363F)));
    const float cosine = 0.9999933F + square * (-0.4999125F + square * (0.0414877F - square * 0.0012712F));
    return {cosine * cosine - sine * sine, 2 * sine * cosine};
}

/// Three axes square to each other, of which the last is `normal`.
inline glm::mat3 axesAround(glm::vec3 normal) {
    const float sign = std::copysign(1.0F, normal.z);
    const float a = -1 / (sign + normal.z);
    const float b = normal.x * normal.y * a;
    return {{1 + sign * normal.x * normal.x * a, sign * b, -sign * normal.x},
            {b, sign + normal.y * normal.y * a, -normal.y},
            normal};
}

/// The share that one way of sampling takes of what two can find, by their densities.
inline float sharedWeight(float own, float other) {
    const float ratio = other / own;
    return own > 0 ? 1 / (1 + ratio * ratio) : 0;
}

/// The numbers that steer the paths of one tile: shuffled and scrambled Sobol points, four to a set. All its pixels
/// share each point, and flip its bits in ways of their own. So a point costs little, and depends on no thread.
class SamplePoints {
public:
    explicit SamplePoints(std::uint64_t tileSeed) : tileSeed_(mixHash(tileSeed, 77)) {}

    void startSample(std::uint32_t index) {
        index_ = index;
        known_ = 0;
    }
    void startPixel(int pixel) { pixelSeed_ = mixHash(tileSeed_, pixel + 1); }

    glm::vec4 at(int set) {
        if (set >= keptSets) {
            const std::uint64_t hash = chance(set);
            return {fractionOfHash(hash), fractionOfHash(hash + 1), fractionOfHash(hash + 2), fractionOfHash(hash + 3)};
        }
        if ((known_ >> set & 1) == 0) {
            makePoint(set);
        }
        const std::uint64_t first = mixHash(mixHash(pixelSeed_, set), 0);
        const std::uint64_t second = mixHash(first, 1);
        const glm::uvec4 bits = points_[set] ^ glm::uvec4(first, first >> 32, second, second >> 32);
        return {fractionOfBits(bits.x), fractionOfBits(bits.y), fractionOfBits(bits.z), fractionOfBits(bits.w)};
    }
    /// A plain random number of this sample, for each `use`.
    std::uint64_t chance(int use) const { return mixHash(mixHash(pixelSeed_, index_), use); }

private:
    static constexpr int keptSets = 16;

    void makePoint(int set);

    std::uint64_t tileSeed_;
    std::uint64_t pixelSeed_ = 0;
    std::uint32_t index_ = 0;
    unsigned known_ = 0;
    std::array<glm::uvec4, keptSets> points_{};
};

} // namespace vx
