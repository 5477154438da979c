#include "core/light/developing.h"

#include "core/base/parallel.h"

namespace vx {
namespace {

/// Light that spills from what is brighter than white, at one degree of coarseness.
struct Spill {
    glm::ivec2 size;
    std::vector<glm::vec3> pixels = std::vector<glm::vec3>(static_cast<std::size_t>(size.x) * size.y);

    glm::vec3& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    /// At a point from 0 to 1, between the pixels.
    glm::vec3 smoothAt(glm::vec2 point) const {
        point = glm::clamp(point * glm::vec2(size) - 0.5F, glm::vec2(0), glm::vec2(size - 1));
        const glm::ivec2 low = point;
        const glm::ivec2 high = glm::min(low + 1, size - 1);
        const glm::vec2 between = point - glm::vec2(low);
        const auto row = [&](std::size_t y) {
            return glm::mix(pixels[y * size.x + low.x], pixels[y * size.x + high.x], between.x);
        };
        return glm::mix(row(low.y), row(high.y), between.y);
    }
    /// Adds another, blurred by about a pixel of the coarser of the two.
    void addBlurred(const Spill& other) {
        const glm::vec2 reach = 0.6F / glm::vec2(glm::min(size, other.size));
        parallelFor(size.y, [&](std::size_t y) {
            for (int x = 0; x < size.x; ++x) {
                const glm::vec2 point = (glm::vec2(x, y) + 0.5F) / glm::vec2(size);
                for (const glm::vec2 corner :
                     {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(1, 1)}) {
                    at(x, static_cast<int>(y)) += other.smoothAt(point + corner * reach) / 4.0F;
                }
            }
        });
    }
};

/// Its widths are shares of the picture's height, so that it looks the same at any size.
Spill bloomOf(const Radiance& radiance, float exposure) {
    constexpr int depth = 6;
    const int height = std::min(radiance.size.y, 256);
    std::vector<Spill> levels{{glm::ivec2(std::max(radiance.size.x * height / radiance.size.y, 1), height)}};
    Spill& finest = levels[0];
    parallelFor(height, [&](std::size_t row) {
        for (int x = 0, y = static_cast<int>(row); x < finest.size.x; ++x) {
            const glm::ivec2 low = glm::ivec2(x, y) * radiance.size / finest.size;
            const glm::ivec2 high = glm::ivec2(x + 1, y + 1) * radiance.size / finest.size;
            const Box covered{{low.x, 0, low.y}, {high.x, 1, high.y}};
            covered.forEach([&](glm::ivec3 at) {
                const glm::vec3 light =
                    radiance.pixels[static_cast<std::size_t>(at.z) * radiance.size.x + at.x] * exposure;
                const float brightest = std::max(brightestOf(light), 1.0F);
                finest.at(x, y) +=
                    light * (std::min(brightest - 1, 24.0F) / brightest / static_cast<float>(covered.volume() * depth));
            });
        }
    });
    for (int level = 1; level < depth; ++level) {
        levels.push_back({(levels.back().size + 1) / 2});
        levels[level].addBlurred(levels[level - 1]);
    }
    for (int level = depth - 1; level > 0; --level) {
        levels[level - 1].addBlurred(levels[level]);
    }
    return std::move(levels[0]);
}

/// Colours stay as they are painted up to a shoulder, and beyond it keep their hue while they pale.
glm::vec3 naturalTone(glm::vec3 light) {
    constexpr float shoulder = 0.65F;
    constexpr float room = 1 - shoulder;
    const float brightest = brightestOf(light);
    if (brightest <= shoulder) {
        return light;
    }
    const float shown = 1 - room * room / (brightest - shoulder + room);
    return glm::mix(glm::vec3(shown), light * (shown / brightest), 1 / (1 + 0.12F * (brightest - shown)));
}

/// Narkowicz's fit of the ACES curve.
glm::vec3 filmicTone(glm::vec3 light) {
    light *= 0.7F;
    return light * (2.51F * light + 0.03F) / (light * (2.43F * light + 0.59F) + 0.14F);
}

} // namespace

Image develop(const Radiance& radiance, const Lighting& lighting) {
    const bool plain = lighting.tone == Tone::None;
    const float exposure = plain ? 1 : std::exp2(static_cast<float>(lighting.exposure));
    const std::optional<Spill> bloom =
        !plain && lighting.bloom > 0 ? std::optional(bloomOf(radiance, exposure)) : std::nullopt;
    const glm::vec3 backdrop = linearOf(lighting.backgroundColor);
    Image image(radiance.size.x, radiance.size.y);
    parallelFor(image.height, [&](std::size_t y) {
        for (int x = 0; x < image.width; ++x) {
            const std::size_t place = y * image.width + x;
            glm::vec3 light = glm::vec3(radiance.pixels[place]) * exposure;
            float alpha = radiance.pixels[place].a;
            if (bloom) {
                const glm::vec3 spilt = bloom->smoothAt((glm::vec2(x, y) + 0.5F) / glm::vec2(radiance.size)) *
                                        static_cast<float>(lighting.bloom);
                light += spilt;
                alpha += (1 - alpha) * std::min(brightestOf(spilt), 1.0F);
            }
            light /= std::max(alpha, 1e-6F);
            light = glm::min(plain ? light : (lighting.tone == Tone::Filmic ? filmicTone(light) : naturalTone(light)),
                             1.0F);
            if (lighting.background == Background::Color) {
                light = glm::mix(backdrop, light, alpha);
                alpha = 1;
            }
            if (!plain) { // Half a level of noise hides the bands of a smooth ground.
                light += glm::sqrt(glm::max(light, 0.0F)) * ((fractionOfHash(place) - 0.5F) * (2.0F / 255));
            }
            const auto cover = static_cast<std::uint8_t>(std::lround(255 * std::min(alpha, 1.0F)));
            if (cover > 0) {
                image.pixels[place] = {srgbFromLinear(light.r), srgbFromLinear(light.g), srgbFromLinear(light.b),
                                       cover};
            }
        }
    });
    return image;
}

} // namespace vx
