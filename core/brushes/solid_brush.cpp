#include "core/brushes/figure_gesture.h"
#include "core/tools/brush.h"

#include <numbers>

namespace vx {

namespace {

enum class Solid : std::uint8_t { Cone, Pyramid, Torus, Polygon };

constexpr auto solidKinds = std::to_array<Parameter::Choice>(
    {{"cone", "Cone"}, {"pyramid", "Pyramid"}, {"torus", "Torus"}, {"polygon", "Polygon"}});
constexpr Parameter solidKind{.id = "solid",
                              .type = Parameter::Type::Choice,
                              .title = "Figure",
                              .help = "What the dragged box holds",
                              .choices = solidKinds};
constexpr Parameter solidSides{
    .id = "sides",
    .type = Parameter::Type::Whole,
    .title = "Sides",
    .help = "Of a polygon",
    .standard = {6},
    .low = 3,
    .high = 32,
    .appliesWhen = [](const Arguments& options) { return options.choice<Solid>(solidKind) == Solid::Polygon; }};

/// Whether a point from -1 to 1 lies in a regular polygon that stands on a side and is stretched to fill that square.
bool liesInPolygon(glm::dvec2 point, int sides) {
    const double half = std::numbers::pi / sides;
    const double inner = std::cos(half);
    const double top = sides % 2 == 0 ? inner : 1;
    const int widestCorner = sides / 4;
    const glm::dvec2 at(point.x * std::sin(half * (2 * widestCorner + 1)), glm::mix(-inner, top, (point.y + 1) / 2));
    const double angle = std::atan2(at.x, -at.y);
    return glm::length(at) * std::cos(std::remainder(angle, 2 * half)) <= inner + 1e-9;
}

/// `flat` is for a layer, where a cone or a pyramid is a triangle and a torus a ring.
VoxelSet solidIn(const Box& box, Direction up, Solid kind, int sides, bool flat) {
    const Sight plan = Sight::from(directionAlong(axisOf(up), true));
    const glm::dvec3 half = glm::dvec3(box.size()) / 2.0;
    const glm::dvec2 radii = glm::abs(*plan.screenOf(half));
    const double depth = 2 * half[axisOf(up)];
    const double tube = std::min(std::min(radii.x, radii.y) / (flat ? 4 : 2), flat ? radii.x : depth / 2);
    VoxelSet inside;
    box.forEach([&](glm::ivec3 at) {
        const glm::dvec3 offset = glm::dvec3(at - box.low) + 0.5 - half;
        const glm::dvec2 across = *plan.screenOf(offset);
        const double height = flat ? (across.y + radii.y - 0.5) / (2 * radii.y)
                                   : (glm::dot(offset, glm::dvec3(normalOf(up))) + depth / 2 - 0.5) / depth;
        // The tip keeps the middle one or two units.
        const glm::dvec2 within = glm::abs(across) / glm::max(radii * (1 - height), 0.75);
        bool holds = false;
        if (kind == Solid::Polygon) {
            holds = liesInPolygon(across / radii, sides);
        } else if (kind == Solid::Torus) {
            const double fromRing = (glm::length(across / (radii - tube)) - 1) * (std::min(radii.x, radii.y) - tube);
            holds = std::hypot(fromRing / std::max(tube, 0.6), offset[axisOf(up)] / (depth / 2)) <= 1;
        } else {
            holds = (flat ? within.x : (kind == Solid::Cone ? glm::length(within) : std::max(within.x, within.y))) <= 1;
        }
        inside.insert(holds ? Box::around(at) : Box());
    });
    return inside;
}

class SolidGesture : public FigureGesture {
public:
    using FigureGesture::FigureGesture;

    Edit edit() const override {
        // Dragged below its base, it points down.
        const int axis = axisOf(outward());
        const Box box = figureBox();
        const Direction up =
            box.size()[axis] > 1 ? directionAlong(axis, box.low[axis] == drag().from()[axis]) : outward();
        return figureEdit(
            [up, kind = kind(), sides = context().settings.options.whole(solidSides),
             flat = context().layer.has_value()](const Box& within) { return solidIn(within, up, kind, sides, flat); });
    }

private:
    Solid kind() const { return context().settings.options.choice<Solid>(solidKind); }
    Box figureBox() const override { return deepenedBox(std::array{1.0, 0.5, 0.3, 0.0}[static_cast<int>(kind())]); }
};

} // namespace

Brush solidBrush() {
    return {.id = "solid",
            .title = "Cone, Pyramid, Torus, Polygon",
            .tip = "Drag its base; hold Ctrl to set its height",
            .icon = "brush-solid",
            .keys = "Shift+U",
            .options = {&solidKind, &solidSides},
            .forModels = true,
            .start = startStroke<SolidGesture>};
}

} // namespace vx
