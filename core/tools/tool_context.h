#pragma once

#include "core/model/parameter.h"
#include "core/tools/edit.h"
#include "core/tools/sight.h"
#include "core/voxel/ray_walk.h"

namespace vx {

struct Brush;

// Options that several brushes share. The size is remembered for each unit.
inline constexpr Parameter tipSize{.id = "size",
                                   .type = Parameter::Type::Whole,
                                   .title = "Size",
                                   .help = "The width of the brush",
                                   .standard = {1},
                                   .low = 1,
                                   .high = 64};
inline constexpr Parameter tipRound{.id = "round", .title = "Round", .help = "A sphere instead of a cube"};
inline constexpr Parameter sameColorOnly{
    .id = "same-color", .title = "Same colour only", .help = "Stop at another colour or definition", .standard = {1}};

/// How a stroke spreads a run of swatches.
enum class Shading : std::uint8_t { Random, Patches, Gradient, Dithered };

/// What the pattern brush places.
struct Pattern {
    Clip clip;
    /// It lies in x and y, as text does, and is laid against whatever face it is put on. It takes the current colour.
    bool isFlat = false;
};

/// What the user has chosen in the toolbars.
struct ToolSettings {
    Mode mode = Mode::Add;
    const Brush* brush = nullptr;
    /// Of all brushes.
    Arguments options;
    std::array<bool, 3> mirror{};
    /// Twice the point that mirrors pass through, in cells.
    glm::ivec3 mirrorCentre{0};
    /// How many times a stroke repeats around that point: about the vertical, or on a layer about its axis.
    int radial = 1;
    /// A stroke changes only the colour that it starts on.
    bool colorMask = false;
    Shading shading = Shading::Random;
    std::shared_ptr<const Pattern> pattern;
    /// Of placed blocks.
    int turn = 0;
    bool randomTurns = false;
    /// When not empty, each block or slab takes one of these definitions at random.
    std::vector<AssetId> mix;

    bool operator==(const ToolSettings&) const = default;
};

struct Pointer {
    /// In blocks.
    Ray ray;
    /// Swaps adding and erasing; adds to a selection.
    bool shift = false;
    /// Drags away from the surface; takes from a selection.
    bool control = false;
    /// Of a pen, from 0 to 1.
    double pressure = 1;
};

/// All that a gesture starts from.
struct ToolContext {
    Canvas canvas;
    ToolSettings settings;
    Ink ink;
    Selection selection;
    /// Set for the layer view: rays then meet this layer alone, and brushes are flat.
    std::optional<Layer> layer;
    /// The cells that a cut-away leaves.
    std::optional<Box> visibleCells;
    /// For the choices that are random.
    std::uint64_t seed = 0;
    /// Colours of the ink's palette to use in place of its own, if there are several.
    std::vector<CellValue> shades;
    /// In units: where a gradient begins and ends. Without this, it runs down over what is drawn.
    std::optional<std::array<glm::dvec3, 2>> gradient;
    /// If there are any, only these may change.
    std::vector<Ink> maskInks;
    Sight sight;

    /// Where brushes may reach: the canvas's limits, less what the layer or the cut-away hides.
    Box reach() const;
    Mode modeFor(const Pointer& pointer) const;
};

/// What lies under the pointer.
struct Target {
    /// The unit that was hit, and the one in front of it. They are the same on a layer, the ground or a back wall.
    glm::ivec3 inside{0};
    glm::ivec3 outside{0};
    Direction face = Direction::Top;
    /// In units.
    glm::dvec3 point{0};
    /// `inside` is filled.
    bool solid = false;

    glm::ivec3 unitFor(Mode mode) const { return mode == Mode::Add ? outside : inside; }
};

/// A filled unit; or else the layer, a back wall of a single block, or the ground.
std::optional<Target> targetOf(const ToolContext& context, const Ray& ray);
/// Where a ray crosses the plane through `through` that lies across `axis`. Both points are in units.
std::optional<glm::dvec3> pointOnPlane(const Canvas& canvas, const Ray& ray, glm::dvec3 through, int axis);
/// How far, in units along `axis`, from `through` a ray comes nearest to that line. 0 when it runs along it.
double distanceAlong(const Canvas& canvas, const Ray& ray, glm::dvec3 through, int axis);

/// Mirrors flip about the centre of this box.
Box mirrorFrame(const ToolContext& context);
/// Each set of the mirrors that are on, as a list of flips. The first is empty.
std::vector<std::vector<Motion>> mirrorImages(const ToolContext& context);
/// In units. The first of each changes nothing.
std::vector<glm::dmat4> radialImages(const ToolContext& context);
/// Those in every mirror.
std::vector<glm::dmat4> symmetryImages(const ToolContext& context);
/// The box after those flips.
Box mirrored(const ToolContext& context, Box box, std::span<const Motion> flips);

} // namespace vx
