#include "core/raster/renderer.h"

#include "core/base/parallel.h"
#include "core/raster/air_depths.h"
#include "core/raster/framing.h"
#include "core/raster/shading.h"

namespace vx {
namespace {

/// The rays of a camera, without its trigonometry for each.
class RayFan {
public:
    RayFan(const Camera& camera, glm::dvec2 size) : corner_(unnormalised(camera, {0, 0}, size)) {
        const Ray right = unnormalised(camera, {size.x, 0}, size);
        const Ray below = unnormalised(camera, {0, size.y}, size);
        perColumn_ = {(right.origin - corner_.origin) / size.x, (right.direction - corner_.direction) / size.x};
        perRow_ = {(below.origin - corner_.origin) / size.y, (below.direction - corner_.direction) / size.y};
    }

    Ray through(double x, double y) const {
        return {corner_.origin + x * perColumn_.origin + y * perRow_.origin,
                glm::normalize(corner_.direction + x * perColumn_.direction + y * perRow_.direction)};
    }

private:
    /// With a direction that is linear in the pixel.
    static Ray unnormalised(const Camera& camera, glm::dvec2 pixel, glm::dvec2 size) {
        const Ray ray = camera.rayThrough(pixel, size);
        return {ray.origin, ray.direction / -glm::dot(ray.direction, camera.axes()[2])};
    }

    Ray corner_;
    Ray perColumn_;
    Ray perRow_;
};

Color pixelOf(glm::vec4 sum, int count) {
    const auto alpha = static_cast<std::uint8_t>(sum.a == 0 ? 0 : std::lround(255 * sum.a / static_cast<float>(count)));
    if (alpha == 0) {
        return {0, 0, 0, 0};
    }
    return {srgbFromLinear(sum.r / sum.a), srgbFromLinear(sum.g / sum.a), srgbFromLinear(sum.b / sum.a), alpha};
}

glm::vec4 lightOf(Color pixel) {
    return glm::vec4(linearFromSrgb(pixel.r), linearFromSrgb(pixel.g), linearFromSrgb(pixel.b), 1) *
           (static_cast<float>(pixel.a) / 255);
}

bool differsFromNeighbours(const Image& image, int x, int y) {
    constexpr int unnoticed = 9 * 6 * 6;
    const Color own = image.at(x, y);
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width - 1); ++column) {
            if (const Color other = image.at(column, row);
                other.packed() != own.packed() && colorDistance(other, own) > unnoticed) {
                return true;
            }
        }
    }
    return false;
}

/// What a pixel's first ray found, which spares the further rays around it most of their way.
struct Scouted {
    float distance = std::numeric_limits<float>::infinity();
    std::optional<float> sunlight;
};

/// The least distance of a pixel and its neighbours, and their sunlight if several have one and all agree.
Scouted scoutedAround(const std::vector<Scouted>& pixels, glm::ivec2 size, int x, int y) {
    float nearest = std::numeric_limits<float>::infinity();
    float darkest = 1;
    float lightest = 0;
    int sunlit = 0;
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, size.y - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, size.x - 1); ++column) {
            const auto& [distance, sunlight] = pixels[static_cast<std::size_t>(row) * size.x + column];
            nearest = std::min(nearest, distance);
            darkest = std::min(darkest, sunlight.value_or(1));
            lightest = std::max(lightest, sunlight.value_or(0));
            sunlit += sunlight ? 1 : 0;
        }
    }
    return {nearest, sunlit > 1 && darkest == lightest ? std::optional(darkest) : std::nullopt};
}

Result<Image> renderTraced(const SceneTracer& tracer, const Camera& camera, const RenderOptions& options,
                           const Progress& progress) {
    constexpr int smallPicture = 160 * 160;
    const int side = options.samples > 0 ? options.samples : (options.width * options.height <= smallPicture ? 3 : 2);
    // A rotated grid: no two samples share a row or a column, which smooths near-upright edges best.
    std::vector<glm::dvec2> offsets;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            offsets.push_back(glm::dvec2(column * side + row + 0.5, row * side + side - column - 0.5) /
                              static_cast<double>(side * side));
        }
    }
    const RayFan rays(camera, {options.width, options.height});
    Image image(options.width, options.height);
    const std::vector<float> airs = airDepths(tracer, camera, {options.width, options.height});
    std::vector<Scouted> scouted(side > 1 ? image.pixels.size() : 0);
    // One ray for each pixel first, and the others only where neighbours differ. The first one's place changes from
    // pixel to pixel, so that a line thinner than a pixel is still found.
    const auto firstSample = [&](int x, int y) { return static_cast<std::size_t>(x + side * y) % offsets.size(); };
    const auto sketchRow = [&](std::size_t row) {
        Shader shader(tracer, camera, options);
        for (int x = 0, y = static_cast<int>(row); x < options.width; ++x) {
            const double air = airs.empty() ? 0 : airs[row * options.width + x];
            if (std::isinf(air)) {
                continue;
            }
            const glm::dvec2 offset = offsets[firstSample(x, y)];
            const Ray ray = rays.through(x + offset.x, y + offset.y);
            image.at(x, y) = pixelOf(shader.colorAlong({ray.at(air), ray.direction}), 1);
            if (side > 1) {
                scouted[row * options.width + x] = {static_cast<float>(air + shader.lastDistance()),
                                                    shader.lastSunlight()};
            }
        }
    };
    parallelFor(options.height, sketchRow, progress.part(0, side > 1 ? 0.4 : 1));
    const Image sketch = side > 1 ? image : Image();
    const double pixelLength = 2 * camera.halfHeight() / options.height;
    const double cellLength = 1.0 / tracer.project().settings.resolution;
    const auto smoothRow = [&](std::size_t row) {
        Shader shader(tracer, camera, options);
        for (int x = 0, y = static_cast<int>(row); x < options.width; ++x) {
            if ((!airs.empty() && std::isinf(airs[row * options.width + x])) || !differsFromNeighbours(sketch, x, y)) {
                continue;
            }
            glm::vec4 sum = lightOf(sketch.at(x, y));
            const auto [nearest, sunlight] = scoutedAround(scouted, {options.width, options.height}, x, y);
            const double margin = 4 * pixelLength * (camera.orthographic ? 1 : nearest / camera.distance) + cellLength;
            for (std::size_t sample = 0; sample < offsets.size(); ++sample) {
                if (sample != firstSample(x, y)) {
                    const Ray ray = rays.through(x + offsets[sample].x, y + offsets[sample].y);
                    sum +=
                        shader.colorAlong({ray.at(std::max(0.0, nearest * 0.99999 - margin)), ray.direction}, sunlight);
                }
            }
            image.at(x, y) = pixelOf(sum, side * side);
        }
    };
    parallelFor(sketch.height, smoothRow, progress.part(0.4, 1));
    if (progress.cancelled()) {
        return failCancelled();
    }
    return image;
}

} // namespace

Result<Image> renderScene(const Project& project, const Scene& scene, const Camera& camera,
                          const RenderOptions& options, const Progress& progress) {
    return renderTraced(SceneTracer(project, scene, options.clip), camera, options, progress);
}

Result<Image> renderThumbnail(const Project& project, const Scene& scene, int width, int height,
                              const Progress& progress) {
    const SceneTracer tracer(project, scene);
    if (tracer.bodies().empty()) {
        return fail("the model is empty, so it has no thumbnail");
    }
    return renderTraced(tracer, frameTightly(tracer, {}, width, height), {.width = width, .height = height}, progress);
}

} // namespace vx
