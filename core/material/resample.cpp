#include "core/material/resample.h"

#include <glm/glm.hpp>

namespace vx {
namespace {

/// The source texels from `first` up to `last` that one new texel covers.
struct TexelSpan {
    int first = 0;
    int last = 0;
};

std::vector<TexelSpan> texelSpans(std::int64_t from, std::int64_t to) {
    std::vector<TexelSpan> spans;
    spans.reserve(to);
    for (std::int64_t at = 0; at < to; ++at) {
        const auto nearest = static_cast<int>((2 * at + 1) * from / (2 * to));
        spans.push_back(from > to ? TexelSpan{static_cast<int>(at * from / to), static_cast<int>((at + 1) * from / to)}
                                  : TexelSpan{nearest, nearest + 1});
    }
    return spans;
}

Color averageTexel(const Texture& texture, TexelSpan across, TexelSpan down, TexelKind kind) {
    const auto count = static_cast<float>((across.last - across.first) * (down.last - down.first));
    if (count == 1) {
        return texture.texel(across.first, down.first);
    }
    // Squares stand in for linear light: close to sRGB's curve, and far cheaper.
    const bool light = kind == TexelKind::Light;
    glm::vec3 sum(0);
    float weights = 0;
    float alpha = 0;
    for (int y = down.first; y < down.last; ++y) {
        for (int x = across.first; x < across.last; ++x) {
            const Color texel = texture.texel(x, y);
            const glm::vec3 value(texel.r, texel.g, texel.b);
            const float weight = light ? texel.a + 1.0F : 1.0F;
            sum += (light ? value * value : value) * weight;
            weights += weight;
            alpha += texel.a;
        }
    }
    const glm::vec4 mean = glm::vec4(light ? glm::sqrt(sum / weights) : sum / weights, alpha / count) + 0.5F;
    const glm::vec<4, std::uint8_t> bytes(mean);
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

} // namespace

Image resampled(const Texture& texture, int width, int height, TexelKind kind) {
    if (texture.rect.width == width && texture.rect.height == height) {
        return texture.copy();
    }
    const std::vector<TexelSpan> columns = texelSpans(texture.rect.width, width);
    const std::vector<TexelSpan> rows = texelSpans(texture.rect.height, height);
    Image result(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            result.at(x, y) = averageTexel(texture, columns[x], rows[y], kind);
        }
    }
    return result;
}

} // namespace vx
