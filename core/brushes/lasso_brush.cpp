#include "core/tools/brush.h"
#include "core/tools/seen_units.h"
#include "core/tools/selection_edits.h"
#include "core/tools/unit_field.h"

namespace vx {

namespace {

constexpr auto lassoKinds = std::to_array<Parameter::Choice>({{"lasso", "Lasso"}, {"rectangle", "Rectangle"}});
constexpr Parameter lassoKind{.id = "lasso",
                              .type = Parameter::Type::Choice,
                              .title = "Outline",
                              .help = "What a drag draws on the screen",
                              .choices = lassoKinds};
constexpr Parameter lassoThrough{
    .id = "lasso-through", .title = "Through", .help = "Also take what is hidden behind", .standard = {1}};

bool liesInLoop(const std::vector<glm::dvec2>& loop, glm::dvec2 point) {
    bool inside = false;
    for (glm::dvec2 from = loop.back(); const glm::dvec2 to : loop) {
        inside ^= (from.y > point.y) != (to.y > point.y) &&
                  point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y));
        from = to;
    }
    return inside;
}

class LassoGesture : public Gesture {
public:
    LassoGesture(ToolContext context, const Pointer& pointer)
        : Gesture(std::move(context), Purpose::Select),
          near_(pointer.ray.at(this->context().sight.perspective ? 1 : 0)),
          how_(pointer.shift ? SelectHow::Add : (pointer.control ? SelectHow::Subtract : SelectHow::Replace)) {
        // The outline is drawn as deep as the model lies, where the view does not cut it off.
        const Box frame = this->context().canvas.roughFrame();
        const glm::dvec3 middle = glm::dvec3(frame.low + frame.high) / 2.0 / this->context().canvas.unitsPerBlock();
        near_ = this->context().sight.screenOf(middle) ? middle : near_;
    }

    void move(const Pointer& pointer) override {
        const glm::dvec2 at = context().sight.screenOf(pointer.ray);
        if (context().settings.options.isOn(lassoKind) && !loop_.empty()) {
            loop_ = {loop_[0], {at.x, loop_[0].y}, at, {loop_[0].x, at.y}};
        } else {
            loop_.push_back(at);
        }
    }

    std::vector<glm::dvec3> outline() const override {
        std::vector<glm::dvec3> points(loop_.size());
        std::ranges::transform(loop_, points.begin(),
                               [&](glm::dvec2 at) { return context().sight.pointAt(at, near_); });
        return points;
    }

    Edit edit() const override {
        const Box space = context().reach().intersected(context().canvas.roughFrame());
        return canvasEdit(
            context().canvas, space.volume() <= 1 << 17,
            [space, context = context(), loop = loop_, how = how_](CanvasEditor& editor, EditOutcome& outcome) {
                glm::dvec2 low = loop[0];
                glm::dvec2 high = loop[0];
                for (const glm::dvec2 at : loop) {
                    low = glm::min(low, at);
                    high = glm::max(high, at);
                }
                const auto accepts = [&](glm::dvec2 at) {
                    return at == glm::clamp(at, low, high) && liesInLoop(loop, at);
                };
                outcome.tooLarge = !UnitField::canHold(space);
                if (!outcome.tooLarge) {
                    const VoxelSet units =
                        unitsOnScreen(context, accepts, context.settings.options.isOn(lassoThrough), editor.progress());
                    outcome.selection = combined(context.canvas, context.selection, units.boxes(), how);
                }
            });
    }

private:
    glm::dvec3 near_;
    SelectHow how_;
    std::vector<glm::dvec2> loop_;
};

std::unique_ptr<Gesture> startLasso(ToolContext context, const Pointer& pointer) {
    return std::make_unique<LassoGesture>(std::move(context), pointer);
}

} // namespace

Brush lassoBrush() {
    return {.id = "lasso",
            .title = "Lasso",
            .tip = "Select what lies within an outline or a rectangle on the screen",
            .icon = "brush-lasso",
            .keys = "Shift+N",
            .options = {&lassoKind, &lassoThrough},
            .draws = false,
            .start = [](ToolContext context, const Target&,
                        const Pointer& pointer) { return startLasso(std::move(context), pointer); },
            .startInVoid = startLasso,
            .cursor = [](const ToolContext&, const Target&, Mode) { return Box(); },
            .hint = [](const ToolContext&) -> std::string_view {
                return "Drag around it: select · Shift: add · Ctrl: take away · W, E, S: move, turn, scale";
            }};
}

} // namespace vx
