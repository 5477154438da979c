#include "core/sculpt/image_projection.h"

#include "core/model/color_reduction.h"
#include "core/tools/mask.h"
#include "core/tools/seen_units.h"
#include "core/tools/unit_field.h"

#include <map>

namespace vx {

namespace {

/// For each colour of the picture, a value of the palette, which may grow.
std::map<Color, CellValue> valuesForPixels(Project& project, AssetId palette,
                                           const std::map<Color, std::int64_t>& counts, bool addColors) {
    constexpr int mostAdded = 64;
    std::vector<PaletteColor> colors;
    std::vector<std::int64_t> uses;
    for (const auto& [color, count] : counts) {
        colors.push_back({color});
        uses.push_back(count);
    }
    const std::vector<int> kept = reduceColors(colors, uses, mostAdded);
    const std::vector<PaletteColor> present = project.palettes.find(palette)->colors;
    std::map<Color, CellValue> values;
    for (std::size_t index = 0; index < colors.size(); ++index) {
        const Color color = colors[index].color;
        const auto nearest = std::ranges::min_element(present, {}, [&](const PaletteColor& each) {
            return colorDistance(each.color, color) + (each.finish == Finish() ? 0 : 1 << 20);
        });
        const bool serves = nearest != present.end() && (!addColors || nearest->color == color);
        values[color] = serves ? static_cast<CellValue>(nearest - present.begin() + 1)
                               : findOrAddColor(project, palette, colors[kept[index]]);
    }
    return values;
}

} // namespace

Edit projectImage(ToolContext context, const ImagePtr& image, bool through, bool addColors) {
    context.canvas = context.canvas.inUnit(Unit::Cell);
    const Box box = context.canvas.roughFrame();
    const auto work = [=](const Progress& progress) {
        EditOutcome outcome{{context.canvas.project()}, {}, !UnitField::canHold(box)};
        if (outcome.tooLarge || !image || outcome.project.palettes.find(context.ink.palette) == nullptr) {
            return outcome;
        }
        const VoxelSet cells = Mask(context).within(
            unitsOnScreen(context, [](glm::dvec2) { return true; }, through, progress), Mode::Paint);
        const double side = context.canvas.resolution();
        glm::dvec2 low(std::numeric_limits<double>::infinity());
        glm::dvec2 high = -low;
        for (const Box& part : cells.boxes()) {
            Box{{}, glm::ivec3(2)}.forEach([&](glm::ivec3 corner) {
                const auto screen = context.sight.screenOf(glm::dvec3(part.low + corner * part.size()) / side);
                low = glm::min(low, screen.value_or(low));
                high = glm::max(high, screen.value_or(high));
            });
        }
        const auto pixelAt = [&](glm::ivec3 cell) {
            const glm::dvec2 part =
                (context.sight.screenOf((glm::dvec3(cell) + 0.5) / side).value_or(low) - low) / (high - low);
            const glm::ivec2 size(image->width, image->height);
            const glm::ivec2 at =
                glm::clamp(glm::ivec2(glm::dvec2(part.x, 1 - part.y) * glm::dvec2(size)), glm::ivec2(0), size - 1);
            const Color pixel = image->at(at.x, at.y);
            return pixel.a >= 128 ? std::optional(Color{pixel.r, pixel.g, pixel.b}) : std::nullopt;
        };
        std::map<Color, std::int64_t> counts;
        cells.forEach([&](glm::ivec3 cell) {
            if (const auto pixel = pixelAt(cell)) {
                ++counts[*pixel];
            }
        });
        const auto values = valuesForPixels(outcome.project, context.ink.palette, counts, addColors);
        CanvasEditor editor({outcome.project, context.canvas.asset(), Unit::Cell}, progress);
        cells.forEach([&](glm::ivec3 cell) {
            if (const auto pixel = pixelAt(cell)) {
                editor.apply(Mode::Paint, Box::around(cell), Ink{values.at(*pixel), context.ink.palette});
            }
        });
        outcome.project = editor.build();
        return outcome;
    };
    return {work, box.volume() <= 1 << 17};
}

} // namespace vx
