#include "core/light/presets.h"

#include "core/raster/camera.h"

namespace vx {
namespace {
namespace preset {

Lighting day() {
    return {.sun = {sunDirectionOf({-72, 48}), {255, 240, 216}, 3.8, 3},
            .sky = {SkyKind::Physical, {255, 244, 232}, 0.5},
            .groundColor = {182, 182, 172}};
}

Lighting evening() {
    return {.sun = {sunDirectionOf({-78, 17}), {255, 228, 176}, 8.5, 3},
            .sky = {SkyKind::Physical, {244, 238, 255}, 0.36},
            .groundColor = {176, 174, 156},
            .glow = 4,
            .bloom = 0.3};
}

Lighting overcast() {
    return {.sun = {sunDirectionOf({-50, 60}), {255, 250, 242}, 1.1, 60},
            .sky = {SkyKind::Even, {238, 243, 255}, 0.85},
            .groundColor = {176, 178, 180}};
}

Lighting studio() {
    return {.sun = {sunDirectionOf({-58, 42}), {255, 248, 238}, 3.2, 25},
            .sky = {SkyKind::Even, {236, 242, 255}, 0.55},
            .groundColor = {62, 64, 72}};
}

Lighting mist() {
    return {.sun = {sunDirectionOf({-110, 26}), {255, 234, 196}, 6, 2},
            .sky = {SkyKind::Physical, {240, 255, 250}, 0.45},
            .groundColor = {112, 124, 122},
            .glow = 3,
            .haze = 0.25};
}

Lighting night() {
    return {.sun = {sunDirectionOf({-85, 40}), {156, 188, 255}, 0.95, 3},
            .sky = {SkyKind::Even, {116, 140, 220}, 0.26},
            .groundColor = {96, 100, 110},
            .glow = 20,
            .bloom = 0.15};
}

constexpr auto all = std::to_array<LightingPreset>({
    {"day", "Day", "A high sun in a clear sky", day},
    {"evening", "Evening", "A low, warm sun with long shadows", evening},
    {"overcast", "Overcast", "Soft light from all sides, which shows true colours", overcast},
    {"studio", "Studio", "One large lamp, over a dark floor", studio},
    {"mist", "Mist", "A morning sun through haze", mist},
    {"night", "Night", "Moonlight, with glowing cells as the lamps", night},
});

} // namespace preset
} // namespace

std::span<const LightingPreset> lightingPresets() {
    return preset::all;
}

glm::dvec3 sunDirectionOf(glm::dvec2 angles) {
    return glm::round(Camera{.yaw = angles.x, .pitch = angles.y}.axes()[2] * 1e4) / 1e4 + 0.0;
}

glm::dvec2 sunAnglesOf(glm::dvec3 direction) {
    return glm::degrees(glm::dvec2(std::atan2(direction.x, direction.z),
                                   std::atan2(direction.y, std::hypot(direction.x, direction.z))));
}

Lighting withPreset(const Lighting& base, const LightingPreset& preset, double yaw) {
    Lighting lighting = preset.make();
    lighting.sun.direction = sunDirectionOf(glm::round(sunAnglesOf(lighting.sun.direction) + glm::dvec2(yaw, 0)));
    lighting.sun.unknown = base.sun.unknown;
    lighting.sky.image = base.sky.image;
    lighting.sky.turn = base.sky.turn;
    lighting.sky.unknown = base.sky.unknown;
    lighting.ground = base.ground;
    lighting.background = base.background;
    lighting.backgroundColor = base.backgroundColor;
    lighting.bevel = base.bevel;
    lighting.outline = base.outline;
    lighting.everyCell = base.everyCell;
    lighting.unknown = base.unknown;
    return lighting;
}

Lighting withPanorama(Lighting lighting, const std::string& path) {
    lighting.sky = {SkyKind::Image, {}, 1, path, lighting.sky.turn, lighting.sky.unknown};
    lighting.sun.strength = 0;
    return lighting;
}

Lighting lightingOf(const Project& project, AssetId asset, double yaw) {
    const GridAsset* owner = project.findGridAsset(asset);
    return owner != nullptr && owner->lighting ? **owner->lighting : withPreset({}, preset::all[0], yaw);
}

} // namespace vx
