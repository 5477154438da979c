#include "core/light/lit_scene.h"

namespace vx {

LitScene::LitScene(std::shared_ptr<const TracedScene> traced, const Lighting& chosen, std::optional<double> floor)
    : scene(std::move(traced)), lighting(chosen), daylight(chosen, scene->project().images),
      lights(*scene, static_cast<float>(chosen.glow)), groundLevel(floor.value_or(scene->bounds().low.y)),
      groundColor(linearOf(chosen.groundColor)) {
    const glm::dvec3 size = scene->bounds().high - scene->bounds().low;
    const double width = std::max({size.x, size.y, size.z, 1e-3});
    hazeTop = groundLevel + std::max(1.2 * size.y, 0.1 * width);
    hazeExtinction = static_cast<float>(2 * chosen.haze * chosen.haze / width);
    hasVolumes = chosen.haze > 0 ||
                 std::ranges::any_of(scene->copies(), [](const auto& copy) { return copy.grid->hasClouds(); });
}

bool tracesAlike(Lighting a, const Lighting& b) {
    a.exposure = b.exposure;
    a.tone = b.tone;
    a.bloom = b.bloom;
    a.backgroundColor = b.backgroundColor;
    return a == b;
}

} // namespace vx
