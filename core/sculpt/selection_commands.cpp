#include "core/placement/rotations.h"
#include "core/sculpt/tool_commands.h"
#include "core/tools/parts.h"
#include "core/tools/resampling.h"
#include "core/tools/selection_edits.h"

namespace vx {

namespace {
namespace arranging {

using enum Parameter::Type;

constexpr Parameter move{
    .id = "move", .type = Triple, .title = "Move", .help = "In cells, or blocks.", .low = -4096, .high = 4096};
constexpr Parameter turn{.id = "turn",
                         .type = Triple,
                         .title = "Turn °",
                         .help = "In degrees: about Z, then X, then Y.",
                         .low = -360,
                         .high = 360};
constexpr Parameter scale{.id = "scale",
                          .type = Triple,
                          .title = "Scale %",
                          .help = "Along each axis.",
                          .standard = {100, 100, 100},
                          .low = 5,
                          .high = 1600};
constexpr Parameter aboutMiddle{.id = "about-middle",
                                .title = "About its middle",
                                .help = "Otherwise it turns where it meets the rest, as an arm does."};
constexpr Parameter count{.id = "count",
                          .type = Whole,
                          .title = "Count",
                          .help = "With the original.",
                          .standard = {4},
                          .low = 2,
                          .high = 256};
constexpr Parameter step{
    .id = "step", .type = Triple, .title = "Step", .help = "From each copy to the next.", .low = -4096, .high = 4096};
constexpr auto axes = std::to_array<Parameter::Choice>({{"x", "X"}, {"y", "Y"}, {"z", "Z"}});
constexpr Parameter axis{.id = "axis",
                         .type = Choice,
                         .title = "About",
                         .help = "The axis passes through the centre of the mirrors.",
                         .standard = {1},
                         .choices = axes};
constexpr Parameter arc{.id = "arc",
                        .type = Whole,
                        .title = "Arc",
                        .help = "Less than 360 makes a fan.",
                        .standard = {360},
                        .low = 1,
                        .high = 360,
                        .unit = "degrees"};

Edit transform(const ToolContext& context, const Arguments& given) {
    const Pose pose{given.triple(move), fromEulerAngles(given.triple(turn)), glm::dvec3(given.triple(scale)) / 100.0};
    return transformSelection(
        context.canvas, context.selection,
        aboutPoint(pose.matrix(), turningPointOf(context.canvas, context.selection, given.isOn(aboutMiddle))));
}

Edit inRow(const ToolContext& context, const Arguments& given) {
    std::vector<glm::dmat4> places;
    for (int copy = 1; copy < given.whole(count); ++copy) {
        places.push_back(Pose{given.triple(step) * copy}.matrix());
    }
    return repeatSelection(context.canvas, context.selection, places);
}

Edit inRing(const ToolContext& context, const Arguments& given) {
    ToolContext inUnit = context;
    inUnit.canvas = context.canvas.inUnit(context.selection.unit);
    const double angle = glm::radians(given.number(arc)) / (given.whole(count) - (given.whole(arc) < 360 ? 1 : 0));
    std::vector<glm::dmat4> places;
    for (int copy = 1; copy < given.whole(count); ++copy) {
        const Pose turned{
            .rotation = glm::angleAxis(angle * copy, glm::dvec3(normalOf(directionAlong(given.whole(axis), true))))};
        places.push_back(aboutPoint(turned.matrix(), glm::dvec3(mirrorFrame(inUnit).high) / 2.0));
    }
    return repeatSelection(context.canvas, context.selection, places);
}

glm::dvec3 stepBeside(const ToolContext& context) {
    return {context.selection.positions->bounds().size().x + 1, 0, 0};
}

} // namespace arranging
} // namespace

glm::dvec3 turningPointOf(const Canvas& canvas, const Selection& selection, bool aboutMiddle) {
    const Canvas units = canvas.inUnit(selection.unit);
    const Floating* floating = selection.floating.get();
    // Once it floats, what it happens to touch is no joint: it keeps the one that it was lifted from.
    const bool lifted = floating != nullptr && floating->original && !floating->hole.empty();
    const Selection seated = lifted ? Selection{selection.unit, floating->hole} : selection;
    const Box bounds =
        floating != nullptr && floating->original ? floating->original->bounds() : selection.positions->bounds();
    const bool seeks = !aboutMiddle && (floating == nullptr || lifted) && isSmall(units, bounds) &&
                       seated.positions->bounds() == bounds;
    const auto joint = seeks ? jointOfSelection(lifted ? floating->base : canvas, seated) : std::nullopt;
    const glm::dvec3 point = joint ? *joint * units.unitsPerBlock() : glm::dvec3(bounds.low + bounds.high) / 2.0;
    return floating != nullptr && floating->original ? glm::dvec3(floating->transform * glm::dvec4(point, 1)) : point;
}

std::span<const ToolCommand> selectionCommands() {
    using namespace arranging;
    using Needs = ToolCommand::Needs;
    static const auto all = std::to_array<ToolCommand>({
        {.id = "selection.grow",
         .title = "Grow Selection",
         .tip = "Also select what touches it",
         .keys = "Ctrl+=",
         .submenu = "Selection",
         .needs = Needs::Selection,
         .make = [](const ToolContext& context,
                    const Arguments&) { return growSelection(context.canvas, context.selection); }},
        {.id = "selection.shrink",
         .title = "Shrink Selection",
         .tip = "Let go of its rim",
         .keys = "Ctrl+-",
         .submenu = "Selection",
         .needs = Needs::Selection,
         .make = [](const ToolContext& context,
                    const Arguments&) { return shrinkSelection(context.canvas, context.selection); }},
        {.id = "selection.transform",
         .title = "Transform Selection",
         .tip = "Move, turn and scale it by numbers",
         .keys = "Shift+T",
         .submenu = "Selection",
         .needs = Needs::Selection,
         .parameters = {&arranging::move, &turn, &arranging::scale, &aboutMiddle},
         .make = arranging::transform},
        {.id = "selection.duplicate",
         .title = "Duplicate Selection",
         .tip = "The copy floats beside it",
         .keys = "Ctrl+Shift+D",
         .submenu = "Selection",
         .needs = Needs::Selection,
         .make =
             [](const ToolContext& context, const Arguments&) {
                 return transformSelection(context.canvas, context.selection, Pose{stepBeside(context)}.matrix(), true);
             }},
        {.id = "selection.row",
         .title = "Repeat in a Row",
         .tip = "Copies at even steps",
         .submenu = "Selection",
         .needs = Needs::Selection,
         .parameters = {&count, &step},
         .make = inRow,
         .suggest = [](const ToolContext& context, Arguments& given) { given.setTriple(step, stepBeside(context)); }},
        {.id = "selection.ring",
         .title = "Repeat in a Ring",
         .tip = "Copies around the centre of the mirrors",
         .submenu = "Selection",
         .needs = Needs::Selection,
         .parameters = {&count, &axis, &arc},
         .make = inRing},
        {.id = "selection.add",
         .title = "Add to What Is There",
         .tip = "Settle the floating selection",
         .submenu = "Selection",
         .needs = Needs::Floating,
         .make =
             [](const ToolContext& context, const Arguments&) {
                 return Edit{[project = context.canvas.project()](const Progress&) {
                                 return EditOutcome{{project}, Selection{}};
                             },
                             true};
             }},
        {.id = "selection.subtract",
         .title = "Subtract from What Is There",
         .tip = "The floating selection leaves a hole of its shape",
         .submenu = "Selection",
         .needs = Needs::Floating,
         .make = [](const ToolContext& context,
                    const Arguments&) { return cutWithSelection(context.selection, false); }},
        {.id = "selection.intersect",
         .title = "Intersect with What Is There",
         .tip = "Only what lies within the floating selection stays",
         .submenu = "Selection",
         .needs = Needs::Floating,
         .make = [](const ToolContext& context,
                    const Arguments&) { return cutWithSelection(context.selection, true); }},
    });
    return all;
}

} // namespace vx
