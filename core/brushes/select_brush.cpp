#include "core/tools/box_drag.h"
#include "core/tools/brush.h"
#include "core/tools/flood.h"
#include "core/tools/selection_edits.h"

namespace vx {
namespace {

enum class SelectBy : std::uint8_t { Box, Color, Connection };

constexpr auto selectWays =
    std::to_array<Parameter::Choice>({{"box", "Box"}, {"color", "Colour"}, {"connection", "Connection"}});
constexpr Parameter selectBy{.id = "select-by",
                             .type = Parameter::Type::Choice,
                             .title = "Select by",
                             .help = "What a click or a drag selects",
                             .choices = selectWays};

constexpr Parameter selectThrough{
    .id = "through", .title = "Through", .help = "A box takes all that lies behind it too, such as a whole limb"};

std::optional<VoxelSet> unitsOfColor(const ToolContext& context, glm::ivec3 sample) {
    const Canvas& canvas = context.canvas;
    const Box space = context.reach().intersected(canvas.roughFrame());
    if (!isWithinReach(canvas, space)) {
        return std::nullopt;
    }
    const std::optional<Ink> wanted = canvas.inkAt(sample);
    VoxelSet found;
    canvas.forEachRun(space, [&](const Box& run, const Piece&) {
        if (canvas.inkAt(run.low) == wanted) {
            found.insert(run);
        }
    });
    return found;
}

class SelectGesture : public Gesture {
public:
    SelectGesture(ToolContext context, const std::optional<Target>& target, SelectHow how)
        : Gesture(std::move(context), Purpose::Select), target_(target), how_(how) {
        if (target && this->context().settings.options.choice<SelectBy>(selectBy) == SelectBy::Box) {
            drag_.emplace(*target, Mode::Erase, false);
        }
    }

    void move(const Pointer& pointer) override {
        if (drag_) {
            drag_->follow(context(), pointer);
            Box box = drag_->box();
            if (const Box all = context().canvas.roughFrame(); context().settings.options.isOn(selectThrough)) {
                const int axis = axisOf(target_->face);
                box.low[axis] = all.low[axis];
                box.high[axis] = all.high[axis];
            }
            setExtent(box.intersected(context().reach()));
        }
    }

    Edit edit() const override {
        const Canvas& canvas = context().canvas;
        const bool quick = isSmall(canvas, drag_ || !target_ || !target_->solid ? extent() : canvas.roughFrame());
        return canvasEdit(canvas, quick,
                          [context = context(), target = target_, box = extent(), how = how_](CanvasEditor& editor,
                                                                                              EditOutcome& outcome) {
                              const auto units = chosen(context, target, box, editor.progress());
                              outcome.tooLarge = !units;
                              if (units) {
                                  outcome.selection = combined(context.canvas, context.selection, *units, how);
                              }
                          });
    }

private:
    static std::optional<std::vector<Box>> chosen(const ToolContext& context, const std::optional<Target>& target,
                                                  const Box& box, const Progress& progress) {
        const SelectBy by = context.settings.options.choice<SelectBy>(selectBy);
        if (by == SelectBy::Box || !target || !target->solid) {
            return isWithinReach(context.canvas, box) ? std::optional(std::vector{box}) : std::nullopt;
        }
        const auto units = by == SelectBy::Color ? unitsOfColor(context, target->inside)
                                                 : connectedUnits(context, target->inside, false, progress);
        return units ? std::optional(units->boxes()) : std::nullopt;
    }

    std::optional<Target> target_;
    SelectHow how_;
    std::optional<BoxDrag> drag_;
};

/// Slides the selection along the face that was grabbed, or with Control straight out of it.
class MoveGesture : public Gesture {
public:
    MoveGesture(ToolContext context, const Target& grabbed)
        : Gesture(std::move(context), Purpose::Move), grabbed_(grabbed) {
        const Canvas& canvas = this->context().canvas;
        const Selection& selection = this->context().selection;
        const Canvas inUnit = canvas.inUnit(selection.unit);
        bounds_ = canvas.unitsOfCells(inUnit.cellsOf(selection.positions->bounds()));
        step_ = canvas.unitSize() / inUnit.unitSize();
    }

    void move(const Pointer& pointer) override {
        const Canvas& canvas = context().canvas;
        const int axis = axisOf(grabbed_.face);
        glm::dvec3 through = grabbed_.point + glm::dvec3(offset_);
        if (context().layer) {
            offset_ = targetOf(context(), pointer.ray)->inside - grabbed_.inside;
        } else if (pointer.control) {
            through[axis] = grabbed_.point[axis];
            offset_[axis] = static_cast<int>(std::round(distanceAlong(canvas, pointer.ray, through, axis)));
        } else if (const auto point = pointOnPlane(canvas, pointer.ray, through, axis)) {
            offset_ = glm::round(*point - grabbed_.point);
        }
        // Some of it always stays within the limits, so that it can be grabbed again.
        const Box limits = canvas.limits();
        offset_ = glm::clamp(offset_, limits.low - bounds_.high + 1, limits.high - bounds_.low - 1);
        setExtent(bounds_.moved(offset_));
    }

    Edit edit() const override {
        if (offset_ == glm::ivec3(0)) {
            return projectEdit(context().canvas.project(), [](Project&) {});
        }
        return moveSelection(context().canvas, context().selection, Motion::move(offset_ * step_));
    }

    glm::ivec3 measure() const override { return offset_; }
    bool mayRise() const override { return true; }

private:
    Target grabbed_;
    Box bounds_;
    glm::ivec3 step_{1};
    glm::ivec3 offset_{0};
};

bool isOnSelection(const ToolContext& context, const Target& target) {
    const Canvas& canvas = context.canvas;
    const Selection& selection = context.selection;
    if (!target.solid || selection.empty() || selection.unit != selectionUnit(canvas)) {
        return false;
    }
    bool selected = false;
    const Box unit = Box::around(target.inside);
    (canvas.unit() == Unit::Slab ? canvas.cellsOf(unit) : unit).forEach([&](glm::ivec3 at) {
        selected = selected || selection.positions->contains(at);
    });
    return selected;
}

std::unique_ptr<Gesture> startSelecting(ToolContext context, const std::optional<Target>& target,
                                        const Pointer& pointer) {
    const SelectHow how = pointer.shift ? SelectHow::Add : (pointer.control ? SelectHow::Subtract : SelectHow::Replace);
    if (how == SelectHow::Replace && target && isOnSelection(context, *target)) {
        return std::make_unique<MoveGesture>(std::move(context), *target);
    }
    return std::make_unique<SelectGesture>(std::move(context), target, how);
}

std::string_view selectHint(const ToolContext& context) {
    return context.selection.empty()
               ? "Click or drag: select · Shift: add to the selection · Ctrl: take from it"
               : "Drag the selection or press the arrow keys: move · Shift: add · Ctrl: take away · Esc: deselect";
}

} // namespace

Brush selectBrush() {
    return {
        .id = "select",
        .title = "Select",
        .tip = "Select by box, colour or connection, and drag to move",
        .icon = "brush-select",
        .keys = "N",
        .options = {&selectBy, &selectThrough},
        .draws = false,
        .start = [](ToolContext context, const Target& target,
                    const Pointer& pointer) { return startSelecting(std::move(context), target, pointer); },
        .startInVoid = [](ToolContext context,
                          const Pointer& pointer) { return startSelecting(std::move(context), std::nullopt, pointer); },
        .grabs = isOnSelection,
        .hint = selectHint};
}

} // namespace vx
