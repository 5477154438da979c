#include "core/brushes/brush_gesture.h"
#include "core/tools/flood.h"

namespace vx {
namespace {

class FillGesture : public BrushGesture {
public:
    FillGesture(ToolContext context, const Target& target, Mode mode)
        : BrushGesture(std::move(context), mode), target_(target) {
        setExtent(Box::around(target.unitFor(mode)));
    }

    /// A drag lays a gradient along itself.
    void move(const Pointer& pointer) override {
        const glm::dvec3 perBlock = context().canvas.unitsPerBlock();
        const Sight& sight = context().sight;
        const auto under = targetOf(context(), pointer.ray);
        end_ = under && under->solid ? under->point
                                     : sight.pointAt(sight.screenOf(pointer.ray), target_.point / perBlock) * perBlock;
    }

    std::vector<glm::dvec3> outline() const override {
        const glm::dvec3 perBlock = context().canvas.unitsPerBlock();
        return aims() ? std::vector{target_.point / perBlock, end_ / perBlock} : std::vector<glm::dvec3>();
    }

    Edit edit() const override {
        ToolContext aimed = context();
        aimed.gradient = aims() ? std::optional(std::array{target_.point, end_}) : std::nullopt;
        return strokeEdit(aimed,
                          context().canvas.unit() == Unit::Cell &&
                              glm::all(glm::lessThanEqual(context().canvas.roughFrame().size(), glm::ivec3(32))),
                          [target = target_, mode = mode()](const ToolContext& context, const Progress& progress) {
                              return mode == Mode::Add
                                         ? connectedGap(context, target, progress)
                                         : connectedUnits(context, target.inside,
                                                          context.settings.options.isOn(sameColorOnly), progress);
                          });
    }

private:
    bool aims() const {
        return context().shades.size() > 1 && context().settings.shading >= Shading::Gradient &&
               glm::distance(target_.point, end_) > 2;
    }

    Target target_;
    glm::dvec3 end_{0};
};

} // namespace

Brush fillBrush() {
    return {.id = "fill",
            .title = "Fill",
            .tip = "Paint or erase all that is connected, or fill a gap",
            .icon = "brush-fill",
            .keys = "K",
            .options = {&sameColorOnly},
            .start = startStroke<FillGesture>};
}

} // namespace vx
