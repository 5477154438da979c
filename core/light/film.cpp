#include "core/light/film.h"

#include "core/base/parallel.h"

namespace vx {
namespace {

/// No tile settles with fewer samples.
constexpr int leastSamples = 16;
/// The noise of one sample, as the eye sees it from 0 to 1, at which a tile gets all that the plan allows.
constexpr float fullNoise = 0.1F;
/// Tiles that one thread takes together, and so shares its caches among.
constexpr int tilesToAJob = 8;

} // namespace

Film::Film(std::shared_ptr<const LitScene> lit, const Vantage& vantage, const Plan& plan, int firstRow, int rows)
    : lit_(std::move(lit)), rays_(vantage, plan.size), parallel_(vantage.lens.height > 0), plan_(plan),
      firstRow_(firstRow), size_(plan.size.x, rows), columns_((size_.x + tileSide - 1) / tileSide),
      tiles_(static_cast<std::size_t>(columns_) * ((rows + tileSide - 1) / tileSide)),
      sums_(static_cast<std::size_t>(size_.x) * rows), milestones_(sums_.size()) {}

Box Film::pixelsOf(int tile) const {
    const glm::ivec2 low = glm::ivec2(tile % columns_, tile / columns_) * tileSide;
    const glm::ivec2 high = glm::min(low + tileSide, size_);
    return {{low.x, 0, low.y}, {high.x, 1, high.y}};
}

void Film::expose(int samples, const Progress& progress) {
    const auto exposeSome = [&](std::size_t job) {
        PathWalker walker(*lit_);
        for (std::size_t tile = job * tilesToAJob; tile < std::min((job + 1) * tilesToAJob, tiles_.size()); ++tile) {
            exposeTile(static_cast<int>(tile), std::min(samples, plan_.samples), walker, progress);
        }
    };
    parallelFor((tiles_.size() + tilesToAJob - 1) / tilesToAJob, exposeSome, progress);
}

void Film::exposeTile(int tile, int samples, PathWalker& walker, const Progress& progress) {
    const Box pixels = pixelsOf(tile);
    SamplePoints points(mixHash(plan_.seed + 1, tile + firstRow_ / tileSide * columns_));
    const bool slides = parallel_ && lit_->lighting.ground;
    for (Tile& state = tiles_[tile]; state.samples < samples && !state.settled && !progress.cancelled();) {
        points.startSample(state.samples);
        pixels.forEach([&](glm::ivec3 at) {
            points.startPixel(at.x % tileSide + at.z % tileSide * tileSide);
            const glm::vec4 luck = points.at(0);
            const glm::vec2 onLens = rays_.blurs() ? circlePoint(luck.z) * std::sqrt(luck.w) : glm::vec2(0);
            Ray ray = rays_.through(glm::dvec2(at.x, at.z + firstRow_) + glm::dvec2(luck.x, luck.y), onLens);
            // The lower rays of an orthographic view may start under the ground that they should show.
            if (slides && ray.origin.y <= lit_->groundLevel && ray.direction.y < -1e-6) {
                ray.origin = ray.at((lit_->groundLevel + 1e-3 - ray.origin.y) / ray.direction.y);
            }
            walker.follow(ray, points, sums_[static_cast<std::size_t>(at.z) * size_.x + at.x]);
        });
        ++state.samples;
        if (std::has_single_bit(static_cast<unsigned>(state.samples))) {
            state.settled = passMilestone(tile) && plan_.adaptive && state.samples >= leastSamples;
        }
    }
}

bool Film::passMilestone(int tile) {
    const Box pixels = pixelsOf(tile);
    const float exposure =
        lit_->lighting.tone == Tone::None ? 1 : std::exp2(static_cast<float>(lit_->lighting.exposure));
    const auto samples = static_cast<float>(tiles_[tile].samples);
    float squares = 0;
    pixels.forEach([&](glm::ivec3 at) {
        const PixelLight mean = meanAt(at.x, at.z);
        const float brightness =
            std::sqrt(std::min(luminanceOf(mean.light + mean.seen) * exposure, 2.0F)) + 0.5F * mean.shade;
        Milestone& last = milestones_[static_cast<std::size_t>(at.z) * size_.x + at.x];
        squares += (brightness - last.brightness) * (brightness - last.brightness);
        last = {brightness, mean.level(), (mean.level() - last.level) * (mean.level() - last.level) * samples};
    });
    // The error of the whole picture is least when each tile's samples are in proportion to its noise.

    const float noise = std::sqrt(squares / static_cast<float>(pixels.volume()) * samples);
    return samples * fullNoise > noise * static_cast<float>(plan_.samples);
}

PixelLight Film::meanAt(int x, int y) const {
    PixelLight mean;
    mean.add(sums_[static_cast<std::size_t>(y) * size_.x + x], 1 / static_cast<float>(std::max(samplesAt(x, y), 1)));
    return mean;
}

std::optional<float> Film::varianceAt(int x, int y) const {
    const int samples = samplesAt(x, y);
    if (samples < 8) {
        return std::nullopt;
    }
    const Milestone& last = milestones_[static_cast<std::size_t>(y) * size_.x + x];
    const float since = meanAt(x, y).level() - last.level;
    return last.spread / static_cast<float>(samples) + since * since;
}

std::int64_t Film::countSamples() const {
    std::int64_t count = 0;
    for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
        count += pixelsOf(tile).volume() * tiles_[tile].samples;
    }
    return count;
}

} // namespace vx
