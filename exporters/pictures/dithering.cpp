#include "exporters/pictures/dithering.h"

#include "core/base/parallel.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace vx {
namespace {
namespace dithering {

/// Colours are sorted into 64 steps a channel.
constexpr int binCount = 1 << 18;

int binOf(glm::ivec3 color) {
    return color.r >> 2 << 12 | color.g >> 2 << 6 | color.b >> 2;
}

/// The sum of some colours, and in w their number.
using Bin = glm::dvec4;

struct Cluster {
    explicit Cluster(std::span<Bin> own) : bins(own) {
        Bin sum(0);
        for (const Bin& bin : bins) {
            sum += bin;
        }
        mean = glm::dvec3(sum) / sum.w;
        for (const Bin& bin : bins) {
            const glm::dvec3 off = glm::dvec3(bin) / bin.w - mean;
            // By the root of the count, or a wide ground would take every colour.
            spread += bins.size() > 1 ? off * off * std::sqrt(bin.w) : glm::dvec3(0);
        }
    }

    std::span<Bin> bins;
    glm::dvec3 mean{0};
    glm::dvec3 spread{0};
};

/// Cuts the widest cluster in two, again and again.
std::vector<Color> chooseColors(std::vector<Bin> bins, int count) {
    std::vector<Cluster> clusters{Cluster(bins)};
    const auto width = [](const Cluster& cluster) { return cluster.spread.x + cluster.spread.y + cluster.spread.z; };
    while (std::ssize(clusters) < std::min<std::ptrdiff_t>(count, std::ssize(bins))) {
        Cluster& widest = *std::ranges::max_element(clusters, {}, width);
        const glm::dvec3 spread = widest.spread;
        const int axis = spread.x >= spread.y && spread.x >= spread.z ? 0 : (spread.y >= spread.z ? 1 : 2);
        const std::span<Bin> all = widest.bins;
        const auto isBelow = [&](const Bin& bin) { return bin[axis] / bin.w < widest.mean[axis]; };
        const std::size_t below =
            std::clamp<std::size_t>(std::ranges::partition(all, isBelow).begin() - all.begin(), 1, all.size() - 1);
        widest = Cluster(all.first(below));
        clusters.emplace_back(all.subspan(below));
    }
    std::vector<Color> colors;
    for (const Cluster& cluster : clusters) {
        const glm::u8vec3 mean = glm::round(cluster.mean);
        colors.push_back({mean.r, mean.g, mean.b});
    }
    return colors;
}

} // namespace dithering
} // namespace

void ditherToFewColors(std::span<Image> frames, int count) {
    using namespace dithering;
    std::vector<Bin> bins(binCount, Bin(0));
    for (const Image& frame : frames) {
        for (const Color pixel : frame.pixels) {
            bins[binOf({pixel.r, pixel.g, pixel.b})] += Bin(pixel.r, pixel.g, pixel.b, 1);
        }
    }
    std::erase(bins, Bin(0));
    const std::vector<Color> colors = chooseColors(std::move(bins), count);
    parallelFor(frames.size(), [&](std::size_t index) {
        constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
        Image& frame = frames[index];
        std::vector<const Color*> nearest(binCount);
        for (int y = 0; y < frame.height; ++y) {
            for (int x = 0; x < frame.width; ++x) {
                Color& pixel = frame.at(x, y);
                const glm::u8vec3 wanted =
                    glm::clamp(glm::ivec3(pixel.r, pixel.g, pixel.b) + bayer[y % 4 * 4 + x % 4] / 2 - 4, 0, 255) / 4 *
                        4 +
                    2;
                const Color*& chosen = nearest[binOf(wanted)];
                if (chosen == nullptr) {
                    chosen = &*std::ranges::min_element(
                        colors, {}, [&](Color color) { return colorDistance(color, {wanted.r, wanted.g, wanted.b}); });
                }
                pixel = {chosen->r, chosen->g, chosen->b, pixel.a};
            }
        }
    });
}

} // namespace vx
