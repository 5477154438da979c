#include "core/light/photograph.h"

#include "core/base/limits.h"

namespace vx {

Result<> checkPhotoSize(glm::ivec2 size) {
    if (std::max(size.x, size.y) > limits::imageSide || std::int64_t{size.x} * size.y > PhotoOptions::mostPixels) {
        return fail(say("a picture of %1x%2 is past the limit of %3 a side and %4 pixels", size.x, size.y,
                        limits::imageSide, PhotoOptions::mostPixels));
    }
    return {};
}

Result<Image> photograph(const std::shared_ptr<const LitScene>& lit, const Vantage& vantage,
                         const PhotoOptions& options, const Progress& progress) {
    constexpr int pixelsToABand = 1'300'000;
    const glm::ivec2 size = options.plan.size;
    const int bandRows = std::max(pixelsToABand / size.x, 8 * denoiserReach) / Film::tileSide * Film::tileSide;
    const int apron = options.denoise ? denoiserReach : 0;
    Radiance whole{size};
    whole.pixels.reserve(static_cast<std::size_t>(size.x) * size.y);
    for (int top = 0; top < size.y; top += bandRows) {
        const int bottom = std::min(top + bandRows, size.y);
        const int first = std::max(top - apron, 0);
        const Progress part = progress.part(static_cast<double>(top) / size.y, static_cast<double>(bottom) / size.y);
        Film film(lit, vantage, options.plan, first, std::min(bottom + apron, size.y) - first);
        film.expose(options.plan.samples, part.part(0, 0.97));
        if (progress.cancelled()) {
            return failCancelled();
        }
        const Radiance band = radianceOf(film, options.denoise, part.part(0.97, 1));
        const auto rowAt = [&](std::ptrdiff_t row) { return band.pixels.begin() + (row - first) * size.x; };
        whole.pixels.insert(whole.pixels.end(), rowAt(top), rowAt(bottom));
    }
    return progress.cancelled() ? Result<Image>(failCancelled()) : develop(whole, lit->lighting);
}

Vantage vantageOutside(const Camera& camera, const Bounds& bounds) {
    return Vantage::of(camera, glm::dot(bounds.center() - camera.target, camera.axes()[2]) +
                                   0.55 * glm::distance(bounds.low, bounds.high));
}

} // namespace vx
