#include "core/brushes/freehand_gesture.h"
#include "core/tools/brush_shapes.h"

namespace vx {
namespace {

constexpr Parameter spraySize{.id = "spray-size",
                              .type = Parameter::Type::Whole,
                              .title = "Size",
                              .help = "The width of the spray, in cells",
                              .standard = {8},
                              .low = 1,
                              .high = 64};
constexpr Parameter sprayDensity{.id = "spray-density",
                                 .type = Parameter::Type::Whole,
                                 .title = "Density %",
                                 .help = "The share of the cells that one puff hits",
                                 .standard = {25},
                                 .low = 1,
                                 .high = 100};

class SprayGesture : public FreehandGesture {
public:
    using FreehandGesture::FreehandGesture;

private:
    void dab(const Target& target, VoxelSet& region) override {
        const glm::ivec3 centre = target.inside;
        const int size = context().settings.options.whole(spraySize);
        const int density = pressed(sprayDensity);
        // Puffs are spaced out, or one slow pass would cover everything.
        if (centre_ && glm::distance(glm::dvec3(*centre_), glm::dvec3(centre)) < size / 2.0) {
            return;
        }
        centre_ = centre;
        const std::uint64_t seed = rollAt(centre, context().seed);
        for (const Box& box : stampAt(context(), centre, size, true).boxes()) {
            box.forEach([&](glm::ivec3 at) {
                if (static_cast<int>(rollAt(at, seed) % 100) < density && isAtSurface(at)) {
                    region.insert(Box::around(at));
                }
            });
        }
    }

    bool isAtSurface(glm::ivec3 at) const {
        const Canvas& canvas = context().canvas;
        const Box reach = context().reach();
        const bool filled = canvas.filled(at);
        return context().layer || std::ranges::any_of(allDirections, [&](Direction direction) {
                   const glm::ivec3 beside = at + normalOf(direction);
                   return (reach.contains(beside) && canvas.filled(beside)) != filled;
               });
    }

    std::optional<glm::ivec3> centre_;
};

Box sprayCursor(const ToolContext& context, const Target& target, Mode /*mode*/) {
    return cubeAround(target.inside, context.settings.options.whole(spraySize));
}

} // namespace

Brush sprayBrush() {
    return {.id = "spray",
            .title = "Spray",
            .tip = "Scatter the current colour over any surface",
            .icon = "brush-spray",
            .keys = "Y",
            .options = {&spraySize, &sprayDensity},
            .sizeOption = &spraySize,
            .coatsCells = true,
            .freehand = true,
            .start = startStroke<SprayGesture>,
            .cursor = sprayCursor};
}

} // namespace vx
