#include "core/light/denoiser.h"

#include "core/base/parallel.h"

namespace vx {
namespace {

/// Blurs ever wider with a few taps each time (an à-trous wavelet), but not across an edge in the normals, the depths
/// or the colours, nor across a difference that noise cannot explain.
class Denoiser {
public:
    Denoiser(const Film& film, const Progress& progress)
        : size_(film.size()), progress_(progress), guides_(static_cast<std::size_t>(size_.x) * size_.y),
          values_(guides_.size()) {
        forEachPixel([&](int x, int y) {
            const PixelLight mean = film.meanAt(x, y);
            const auto samples = static_cast<float>(film.samplesAt(x, y));
            Value& value = values_[placeOf(x, y)] = {{mean.light / mean.divisor(), mean.shade}};
            value.level = mean.level();
            // A few samples that agree prove nothing.
            value.variance = (std::max(mean.square - value.level * value.level, 0.0F) +
                              2 * mean.square / (samples * samples + 1e-3F)) /
                             std::max(samples, 1.0F);
            if (const std::optional<float> measured = film.varianceAt(x, y)) { // By chance it may be 0.
                value.variance = *measured + 0.05F * value.variance;
            }
            guides_[placeOf(x, y)] = {mean.normal, mean.depth, glm::sqrt(mean.color), mean.cover};
        });
        forEachPixel([&](int x, int y) { findSlope(x, y); });
    }

    void run() {
        std::vector<Value> next(values_.size());
        forEachPixel([&](int x, int y) { next[placeOf(x, y)] = withEvenVariance(x, y); });
        values_.swap(next);
        for (const int step : {1, 2, 4, 8, 16}) {
            forEachPixel([&](int x, int y) { next[placeOf(x, y)] = filtered(x, y, step); });
            values_.swap(next);
        }
    }

    /// The light over the colour, and the shade.
    glm::vec4 at(int x, int y) const { return values_[placeOf(x, y)].light; }

private:
    struct Guide {
        glm::vec3 normal{0};
        float depth = 0;
        glm::vec3 color{0};
        float cover = 0;
        /// How the depth changes to the next pixel across and down.
        glm::vec2 slope{0};
    };
    struct Value {
        glm::vec4 light{0};
        float level = 0;
        float variance = 0;
    };

    std::size_t placeOf(int x, int y) const { return static_cast<std::size_t>(y) * size_.x + x; }
    std::size_t placeNear(int x, int y) const {
        return placeOf(std::clamp(x, 0, size_.x - 1), std::clamp(y, 0, size_.y - 1));
    }

    template <class Visit>
    void forEachPixel(const Visit& visit) const {
        const auto visitRow = [&](std::size_t y) {
            for (int x = 0; x < size_.x; ++x) {
                visit(x, static_cast<int>(y));
            }
        };
        parallelFor(size_.y, visitRow, progress_);
    }

    void findSlope(int x, int y) {
        Guide& own = guides_[placeOf(x, y)];
        const auto gentler = [&](int across, int down) {
            const float before = own.depth - guides_[placeNear(x - across, y - down)].depth;
            const float after = guides_[placeNear(x + across, y + down)].depth - own.depth;
            // At the border of the picture, one of them is the pixel itself.
            return after == 0 || (before != 0 && std::abs(before) < std::abs(after)) ? before : after;
        };
        own.slope = {gentler(1, 0), gentler(0, 1)};
    }

    Value withEvenVariance(int x, int y) const {
        Value value = values_[placeOf(x, y)];
        float around = 0;
        for (int tap = 0; tap < 9; ++tap) {
            around += values_[placeNear(x + tap % 3 - 1, y + tap / 3 - 1)].variance / 9;
        }
        value.variance = std::max(around, 0.5F * value.variance);
        return value;
    }

    Value filtered(int x, int y, int step) const {
        const Guide& guide = guides_[placeOf(x, y)];
        const Value& own = values_[placeOf(x, y)];
        const float perDepth =
            1 / (static_cast<float>(step) *
                     (0.5F * (std::abs(guide.slope.x) + std::abs(guide.slope.y)) + 3e-4F * guide.depth) +
                 1e-9F);
        // Wide steps would wash out soft shadows.
        const float tolerance = step <= 2 ? 4 : 1.5F;
        Value sum = own;
        float weights = 1;
        for (int down = -step; down <= step; down += step) {
            for (int across = -step; across <= step; across += step) {
                if ((across | down) == 0 || x + across < 0 || x + across >= size_.x || y + down < 0 ||
                    y + down >= size_.y) {
                    continue;
                }
                const Guide& there = guides_[placeOf(x + across, y + down)];
                const Value& other = values_[placeOf(x + across, y + down)];
                const glm::vec3 turned = there.normal - guide.normal;
                const glm::vec4 tinted(there.color - guide.color, 4 * (there.cover - guide.cover));
                const float apart =
                    (there.depth - guide.depth - glm::dot(guide.slope, glm::vec2(across, down))) * perDepth;
                const float change = other.level - own.level;
                const float unlike = 12 * glm::dot(turned, turned) + 4 * glm::dot(tinted, tinted) +
                                     0.5F * apart * apart +
                                     change * change / (tolerance * (own.variance + other.variance) + 1e-12F);
                // Close to exp(-unlike).
                const float root = std::max(1 - unlike / 4, 0.0F);
                const float weight = root * root * root * root * (across != 0 && down != 0 ? 0.35F : 0.6F);
                sum.light += other.light * weight;
                sum.variance += other.variance * weight * weight;
                weights += weight;
            }
        }
        sum.light /= weights;
        return {sum.light, luminanceOf(sum.light) + sum.light.a, sum.variance / (weights * weights)};
    }

    glm::ivec2 size_;
    Progress progress_;
    std::vector<Guide> guides_;
    std::vector<Value> values_;
};

} // namespace

Radiance radianceOf(const Film& film, bool denoise, const Progress& progress) {
    const Progress quiet = progress.part(0, 0);
    std::optional<Denoiser> denoiser;
    if (denoise) {
        denoiser.emplace(film, quiet).run();
    }
    Radiance radiance{film.size(), std::vector<glm::vec4>(static_cast<std::size_t>(film.size().x) * film.size().y)};
    const auto fillRow = [&](std::size_t row) {
        for (int x = 0, y = static_cast<int>(row); x < radiance.size.x; ++x) {
            const PixelLight mean = film.meanAt(x, y);
            const glm::vec4 light =
                denoiser ? denoiser->at(x, y) * glm::vec4(mean.divisor(), 1) : glm::vec4(mean.light, mean.shade);
            // The faintest shade reaches far, and would show where the picture ends.
            const float shadow = std::clamp((light.a - 0.02F) / 0.98F, 0.0F, 1 - mean.cover);
            radiance.pixels[row * radiance.size.x + x] = {glm::vec3(light) + mean.seen, mean.cover + shadow};
        }
    };
    parallelFor(radiance.size.y, fillRow, quiet);
    return radiance;
}

} // namespace vx
