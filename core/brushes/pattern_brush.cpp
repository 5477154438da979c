#include "core/brushes/brush_gesture.h"
#include "core/model/pose.h"
#include "core/tools/brush.h"
#include "core/tools/resampling.h"

#include <glm/ext/matrix_transform.hpp>

namespace vx {

namespace {

constexpr Parameter patternTurns{
    .id = "pattern-turns", .title = "Random turns", .help = "Give each copy a quarter turn of its own"};

/// From the pattern to where it stands on the target, or for erasing and painting, lies in it.
glm::dmat4 patternPlace(const ToolContext& context, const Target& target, Mode mode) {
    const Pattern& pattern = *context.settings.pattern;
    glm::dmat4 turn(1);
    if (pattern.isFlat) {
        turn = glm::transpose(Sight::from(target.face).toEye);
    } else if (context.settings.options.isOn(patternTurns)) {
        const auto quarters = static_cast<double>(rollAt(target.inside, context.seed) % 4);
        turn = Pose{.rotation = glm::angleAxis(glm::radians(90 * quarters), glm::dvec3(0, 1, 0))}.matrix();
    }
    const Box box = transformedBox(pattern.clip.bounds(), turn);
    glm::ivec3 anchor = (box.low + box.high - 1) >> 1;
    if (const int axis = axisOf(target.face); !context.layer) {
        anchor[axis] = isPositive(target.face) == (mode == Mode::Add) ? box.low[axis] : box.high[axis] - 1;
    }
    return glm::translate(glm::dmat4(1), glm::dvec3(target.unitFor(mode) - anchor)) * turn;
}

Box patternCursor(const ToolContext& context, const Target& target, Mode mode) {
    return context.settings.pattern
               ? transformedBox(context.settings.pattern->clip.bounds(), patternPlace(context, target, mode))
               : Box::around(target.inside);
}

/// A drag leaves a copy wherever the last one is clear of the pointer. Text follows the pointer instead.
class PatternGesture : public BrushGesture {
public:
    PatternGesture(ToolContext context, const Target& /*target*/, Mode mode) : BrushGesture(std::move(context), mode) {}

    void move(const Pointer& pointer) override {
        const auto target = targetOf(context(), pointer.ray);
        if (!target) {
            return;
        }
        const Box box = patternCursor(context(), *target, mode());
        if (context().settings.pattern->isFlat) {
            places_.clear();
        } else if (!box.intersected(last_).empty()) {
            return;
        }
        last_ = box;
        places_.push_back(patternPlace(context(), *target, mode()));
        setExtent(places_.size() > 1 ? extent().united(box) : box);
    }

    Edit edit() const override {
        const auto work = [context = context(), mode = mode(), places = places_](const Progress& progress) {
            const Pattern& pattern = *context.settings.pattern;
            Project project = context.canvas.project();
            const Clip clip = pattern.isFlat ? pattern.clip : pattern.clip.adoptedBy(project);
            ToolContext adopted = context;
            adopted.canvas = {project, context.canvas.asset(), context.canvas.unit()};
            CanvasEditor editor(adopted.canvas, progress);
            for (const glm::dmat4& place : places) {
                if (!clip.canTransform(place)) {
                    return EditOutcome{{project}, {}, true};
                }
                const Clip placed = clip.transformed(place);
                // Cells cannot be copied into blocks, so only their shape is.
                const bool ownLook = !pattern.isFlat && clip.unit() == adopted.canvas.unit();
                ownLook ? applyClip(editor, adopted, mode, placed)
                        : applyStroke(editor, adopted, mode, placed.positions());
            }
            return EditOutcome{{editor.build()}};
        };
        return {work, static_cast<double>(last_.volume()) * places_.size() <= 1 << 18};
    }

private:
    std::vector<glm::dmat4> places_;
    Box last_;
};

} // namespace

Brush patternBrush() {
    return {.id = "pattern",
            .title = "Pattern",
            .tip = "Draw with a selection, an object or a text",
            .icon = "brush-pattern",
            .keys = "Shift+J",
            .options = {&patternTurns},
            .reshapes = true,
            .forModels = true,
            .start =
                [](ToolContext context, const Target& target, const Pointer& pointer) {
                    return context.settings.pattern ? startStroke<PatternGesture>(std::move(context), target, pointer)
                                                    : nullptr;
                },
            .cursor = patternCursor,
            .hint = [](const ToolContext& context) -> std::string_view {
                return context.settings.pattern ? "Click or drag: place the pattern · Shift: carve it"
                                                : "Choose a pattern in the toolbar: the selection, an object or a text";
            }};
}

} // namespace vx
