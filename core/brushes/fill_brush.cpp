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

    void move(const Pointer&) override {}

    Edit edit() const override {
        return strokeEdit(context(), context().canvas.isOneBlock(),
                          [target = target_, mode = mode()](const ToolContext& context, const Progress& progress) {
                              return mode == Mode::Add
                                         ? connectedGap(context, target, progress)
                                         : connectedUnits(context, target.inside,
                                                          context.settings.options.isOn(sameColorOnly), progress);
                          });
    }

private:
    Target target_;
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
