#include "core/sculpt/image_projection.h"
#include "core/sculpt/rescaling.h"
#include "core/sculpt/sculpting.h"
#include "core/sculpt/shading.h"
#include "core/sculpt/tool_commands.h"

namespace vx {

namespace {
namespace carving {

using enum Parameter::Type;

constexpr Parameter amount{.id = "amount",
                           .type = Whole,
                           .title = "Amount",
                           .help = "In cells, or blocks.",
                           .standard = {1},
                           .low = 1,
                           .high = 4};
constexpr Parameter depth{.id = "depth",
                          .type = Number,
                          .title = "Depth",
                          .help = "How far the surface moves in and out.",
                          .standard = {2},
                          .low = 0.5,
                          .high = 12,
                          .decimals = 1};
constexpr Parameter bumps{.id = "bumps",
                          .type = Whole,
                          .title = "Bump size",
                          .help = "The width of one bump.",
                          .standard = {5},
                          .low = 1,
                          .high = 64};
constexpr Parameter seed{.id = "seed",
                         .type = Seed,
                         .title = "Seed",
                         .help = "Another number gives other bumps.",
                         .standard = {1},
                         .high = 1e6};
constexpr Parameter picture{.id = "image", .type = Parameter::Type::Image, .title = "Image", .flagOnly = true};
/// After the first, in the order of Direction.
constexpr auto sides = std::to_array<Parameter::Choice>({{"view", "The view"},
                                                         {"right", "Right"},
                                                         {"left", "Left"},
                                                         {"top", "Top"},
                                                         {"bottom", "Bottom"},
                                                         {"front", "Front"},
                                                         {"back", "Back"}});
constexpr Parameter from{.id = "from",
                         .type = Choice,
                         .title = "From",
                         .help = "The side that the image comes from.",
                         .standard = {5},
                         .choices = sides};
constexpr Parameter through{.id = "through", .title = "Through", .help = "Also paint all that lies behind."};
constexpr Parameter addColors{.id = "add-colors",
                              .title = "Add its colours to the palette",
                              .help = "Up to 64. Otherwise each cell takes the nearest one that is there."};

Edit flatten(const ToolContext& context, const Arguments& /*given*/) {
    return retouchSelection(context, 4, [](const ToolContext& whole, const VoxelSet& units) {
        const auto [point, normal] = meanSurface(whole, units);
        return flattening(point, normal);
    });
}

Edit project(const ToolContext& context, const Arguments& given) {
    ToolContext seen = context;
    seen.sight = given.whole(from) == 0 ? context.sight : Sight::from(allDirections[given.whole(from) - 1]);
    return projectImage(seen, given.get<ImagePtr>(picture), given.isOn(through), given.isOn(addColors));
}

/// `make` gives a Retouch, which is made anew for each run, since one may remember things.
template <class Make>
Edit everywhere(const ToolContext& context, int margin, const Make& make) {
    return retouchSelection(context, margin,
                            [make](const ToolContext& whole, const VoxelSet&) { return make(whole.canvas.project()); });
}

} // namespace carving
} // namespace

std::span<const ToolCommand> sculptCommands() {
    using namespace carving;
    using Needs = ToolCommand::Needs;
    static const auto all = std::to_array<ToolCommand>({
        {.id = "sculpt.smooth",
         .title = "Smooth",
         .tip = "Round off edges and fill dents",
         .submenu = "Sculpt",
         .parameters = {&amount},
         .make =
             [](const ToolContext& context, const Arguments& given) {
                 return everywhere(context, given.whole(amount),
                                   [=](const Project&) { return smoothing(given.whole(amount)); });
             }},
        {.id = "sculpt.grow",
         .title = "Grow",
         .tip = "Add a skin in its own colours",
         .submenu = "Sculpt",
         .parameters = {&amount},
         .make =
             [](const ToolContext& context, const Arguments& given) {
                 return everywhere(context, given.whole(amount),
                                   [=](const Project&) { return growing(given.whole(amount)); });
             }},
        {.id = "sculpt.shrink",
         .title = "Shrink",
         .tip = "Take its skin off",
         .submenu = "Sculpt",
         .parameters = {&amount},
         .make =
             [](const ToolContext& context, const Arguments& given) {
                 return everywhere(context, 0, [=](const Project&) { return shrinking(given.whole(amount)); });
             }},
        {.id = "sculpt.flatten",
         .title = "Flatten",
         .tip = "Level the surface to its mean plane",
         .submenu = "Sculpt",
         .make = carving::flatten},
        {.id = "sculpt.roughen",
         .title = "Roughen",
         .tip = "Push the surface in and out with noise",
         .submenu = "Sculpt",
         .parameters = {&depth, &bumps, &seed},
         .make =
             [](const ToolContext& context, const Arguments& given) {
                 return everywhere(context, given.whole(depth) + 1, [=](const Project&) {
                     return roughening(given.number(depth), given.number(bumps), given.whole(seed));
                 });
             }},
        {.id = "sculpt.halve",
         .title = "Halve",
         .tip = "Half as many cells along each side, with its parts",
         .submenu = "Sculpt",
         .needs = Needs::Object,
         .make = [](const ToolContext& context, const Arguments&) { return rescaleObject(context.canvas, 0.5); }},
        {.id = "sculpt.double",
         .title = "Double",
         .tip = "Twice as many cells along each side, with its parts",
         .submenu = "Sculpt",
         .needs = Needs::Object,
         .make = [](const ToolContext& context, const Arguments&) { return rescaleObject(context.canvas, 2); }},
        {.id = "shade.creases",
         .title = "Shade Creases and Edges",
         .tip = "Darken the creases and lighten the edges, along the palette's ramps",
         .keys = "Shift+B",
         .submenu = "Paint",
         .make = [](const ToolContext& context, const Arguments&) { return everywhere(context, 0, creaseShading); }},
        {.id = "shade.lighten",
         .title = "Lighten",
         .tip = "One step along the palette's ramps",
         .submenu = "Paint",
         .make =
             [](const ToolContext& context, const Arguments&) {
                 return everywhere(context, 0, [](const Project& whole) { return lightening(whole, true); });
             }},
        {.id = "shade.darken",
         .title = "Darken",
         .tip = "One step along the palette's ramps",
         .submenu = "Paint",
         .make =
             [](const ToolContext& context, const Arguments&) {
                 return everywhere(context, 0, [](const Project& whole) { return lightening(whole, false); });
             }},
        {.id = "shade.project",
         .title = "Project an Image",
         .tip = "Paint a picture onto the model from one side",
         .submenu = "Paint",
         .parameters = {&picture, &from, &through, &addColors},
         .make = carving::project},
    });
    return all;
}

} // namespace vx
