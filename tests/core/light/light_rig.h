#pragma once

#include "core/light/photograph.h"
#include "core/placement/instances.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_level.h"

#include <numbers>

namespace vx::test {

/// A level of painted blocks in the dark, seen straight from above, with +x to the right.
struct LightRig {
    static constexpr int resolution = 4;
    /// It returns half the light.
    static constexpr Color grey{188, 188, 188};

    LightRig() {
        project.settings.resolution = resolution;
        palette = project.add(namedAsset<Palette>("paint"));
        level = addLevel(project, {});
        lighting = {.sun = {.direction = {0, 1, 0}, .strength = 0, .size = 0}, .sky = {.strength = 0}, .ground = false};
    }

    Block painted(Color color, Finish finish = {}) {
        project.palettes.update(palette,
                                [&](Palette& own) { own.colors.push_back({.color = color, .finish = finish}); });
        const auto value = static_cast<CellValue>(project.palettes.find(palette)->colors.size());
        return {.shape = Shape::filledWith(resolution, value, {palette})};
    }
    void fill(const Box& box, const Block& block) {
        GridBuilder grid(project.levels.find(level)->grid);
        grid.fill(box, block);
        project.levels.update(level, [&](Level& own) { own.grid = grid.build(); });
    }
    /// Its top is at y = 0.
    void addFloor(const Block& block) { fill({{-12, -1, -12}, {12, 0, 12}}, block); }
    void addLamp(glm::dvec3 position, const Lamp& lamp) {
        addInstance(project, level,
                    {.position = position, .rotation = glm::quat_cast(downward), .marking = Marking{.light = lamp}});
    }

    std::shared_ptr<const LitScene> lit() const {
        return std::make_shared<const LitScene>(std::make_shared<const TracedScene>(project, level), lighting);
    }
    static Vantage above(glm::dvec3 eye, double width) { return {eye, downward, {.height = width}}; }
    Radiance trace(const Vantage& vantage, int side, int samples, bool denoise = false) const {
        Film film(lit(), vantage, {.size = glm::ivec2(side), .samples = samples, .adaptive = false});
        film.expose(samples);
        return radianceOf(film, denoise);
    }
    /// The mean light and cover of a tiny view straight down from a point.
    glm::vec4 below(glm::dvec3 eye, int samples = 16) const {
        glm::vec4 sum(0);
        for (const glm::vec4 pixel : trace(above(eye, 0.02), 8, samples).pixels) {
            sum += pixel / 64.0F;
        }
        return sum;
    }

    static inline const glm::dmat3 downward{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};

    Project project;
    AssetId palette = AssetId::None;
    AssetId level = AssetId::None;
    Lighting lighting;
};

} // namespace vx::test

#define VX_COMPARE_WITHIN(found, wanted, share)                                                                        \
    QVERIFY2(std::abs((found) / (wanted) - 1) <= (share), qPrintable(QString("%1 is not %2").arg(found).arg(wanted)))
