#include "core/raster/shading.h"

#include "core/mesh/plane.h"

#include <utility>

namespace vx {
namespace {

// An open top face in the sun adds up to about 1, so that it shows its true colour.
constexpr glm::vec3 sunColor{0.69F, 0.65F, 0.58F};
constexpr glm::vec3 skyColor{0.46F, 0.49F, 0.55F};
constexpr glm::vec3 groundColor{0.20F, 0.19F, 0.18F};
constexpr glm::vec3 fillColor{0.07F, 0.07F, 0.08F};

float facing(glm::dvec3 normal, glm::dvec3 toward) {
    return static_cast<float>(std::max(0.0, glm::dot(normal, toward)));
}

glm::dvec3 towardAngles(double yaw, double pitch) {
    return Camera{.yaw = yaw, .pitch = pitch}.axes()[2];
}

} // namespace

// The lights turn with the camera, so that every side of a model is shown as well as its front.
Shader::Shader(const SceneTracer& tracer, const Camera& camera, const RenderOptions& options)
    : tracer_(tracer), options_(options), towardSun_(towardAngles(camera.yaw - 62, 54)),
      towardFill_(towardAngles(camera.yaw + 30, 15)) {}

glm::vec4 Shader::colorAlong(const Ray& ray, std::optional<float> sunlight) {
    tracer_.trace(ray, seen_);
    sunlight_.reset();
    sunlight = seen_.hits().size() == 1 ? sunlight : std::nullopt;
    glm::vec4 sum(0);
    for (const SurfaceHit& hit : seen_.hits()) {
        // Glass mirrors some sky, the more at a slant, so that even the clearest shows.
        if (options_.lit && hit.look.tint.a < 255 && hit.look.refraction != airRefraction) {
            const float sheen =
                (0.1F + 0.25F * (1 - facing(hit.normal, -ray.direction))) * static_cast<float>(255 - hit.color.a) / 255;
            sum += (1 - sum.a) * sheen * glm::vec4(skyColor * (1 + 0.7F * static_cast<float>(hit.normal.y)), 1);
        }
        const float share = (1 - sum.a) * static_cast<float>(hit.color.a) / 255;
        sum +=
            share * glm::vec4(options_.lit ? glm::min(lightSurface(hit, ray, sunlight), 1.0F) : linearOf(hit.color), 1);
    }
    return sum;
}

glm::vec3 Shader::lightSurface(const SurfaceHit& hit, const Ray& ray, std::optional<float> sunlight) {
    const glm::vec3 albedo = linearOf(hit.color); // With the veil of a ghost.
    const bool billboard = hit.grid == nullptr;
    const Matter matter = billboard ? Matter{} : matterAt(hit);
    // Plants are lit like the ground that they stand on, or their two planes would differ harshly.
    const glm::dvec3 normal = billboard ? glm::dvec3(0, 1, 0) : hit.normal;
    const float open = options_.ambientOcclusion ? openness(hit) * matter.occlusion : 1;
    float sun = facing(normal, towardSun_);
    if (sun > 0 && options_.shadows) {
        sunlight_ = sunlight ? *sunlight : sunlightAt(ray.at(hit.distance) + 1e-4 * (billboard ? towardSun_ : normal));
        sun *= *sunlight_;
    }
    const glm::vec3 ambient =
        glm::mix(groundColor, skyColor, static_cast<float>(normal.y + 1) / 2) + fillColor * facing(normal, towardFill_);
    glm::vec3 color = albedo * (ambient * open + sunColor * sun * (0.5F + 0.5F * open));

    if ((matter.smoothness != 0 || matter.metallic != 0) && hit.look.refraction != airRefraction) {
        const float smoothness = matter.smoothness;
        const glm::vec3 reflectance = glm::mix(glm::vec3(0.04F), albedo, matter.metallic);
        const float highlight =
            std::pow(facing(normal, glm::normalize(towardSun_ - ray.direction)), 2 + 14 * smoothness);
        color += reflectance * sunColor * (highlight * sun * (0.3F + smoothness));
    }
    // A glowing colour shows as itself, however strong it is; only the light of an emission map adds to that.
    const float glow = glowStrength(hit.look.glow);
    return glm::mix(color, albedo * 1.25F, std::min(1.0F, 2 * glow)) + (matter.emission - matter.color * glow);
}

Matter Shader::matterAt(const SurfaceHit& hit) {
    if (std::exchange(lastFace_, hit.face) != hit.face || lastMatter_.look() != hit.look) {
        lastMatter_ = FaceMatter(tracer_.project().images, hit.look, hit.face);
    }
    const int shift = tracer_.project().settings.cellShift();
    return lastMatter_.at((hit.point - glm::dvec3(hit.cell >> shift << shift)) / static_cast<double>(1 << shift));
}

float Shader::openness(const SurfaceHit& hit) {
    if (hit.grid != lastOccluded_.grid || hit.cell != lastOccluded_.cell || hit.face != lastOccluded_.face) {
        lastOccluded_ = hit;
        lastOcclusion_ = tracer_.occlusionAt(hit);
    }
    if (lastOcclusion_ == 0) {
        return 1;
    }
    constexpr std::array levels{1.0F, 0.68F, 0.48F, 0.32F};
    const auto corner = [&](int index) { return levels[lastOcclusion_ >> 2 * index & 3]; };
    const glm::vec3 within = hit.point - glm::dvec3(hit.cell);
    const auto [u, v] = planeAxes(axisOf(hit.face));
    return glm::mix(glm::mix(corner(0), corner(1), within[u]), glm::mix(corner(3), corner(2), within[u]), within[v]);
}

float Shader::sunlightAt(glm::dvec3 point) {
    tracer_.trace({point, towardSun_}, shading_);
    float light = 1;
    for (const SurfaceHit& hit : shading_.hits()) {
        light *= 1 - static_cast<float>(hit.color.a) / 255;
    }
    constexpr float bounced = 0.15F; // Stands in for the light that a sunlit scene throws into its shadows.
    return glm::mix(light, 1.0F, bounced);
}

} // namespace vx
