#include "core/tools/brush_gestures.h"

#include "core/model/block_facts.h"
#include "core/tools/box_drag.h"
#include "core/tools/brush_shapes.h"
#include "core/tools/flood.h"
#include "core/tools/stroke.h"

namespace vx {
namespace {

class BrushGesture : public Gesture {
protected:
    BrushGesture(ToolContext context, Mode mode) : Gesture(std::move(context), static_cast<Purpose>(mode)) {}

    Mode mode() const { return static_cast<Mode>(purpose()); }

    /// `region(context, progress)` returns nullopt when it is too large.
    template <class Region>
    Edit strokeEdit(const ToolContext& start, bool quick, const Region& region) const {
        return canvasEdit(start.canvas, quick,
                          [context = start, mode = mode(), region](CanvasEditor& editor, EditOutcome& outcome) {
                              const std::optional<VoxelSet> units = region(context, editor.progress());
                              outcome.tooLarge = !units;
                              if (units) {
                                  applyStroke(editor, context, mode, *units);
                              }
                          });
    }
};

/// What the voxel, line and spray brushes leave at one position.
VoxelSet stampAt(const ToolContext& context, glm::ivec3 centre, int size, bool round) {
    const Box cube = cubeAround(centre, size);
    const Box box = context.layer ? context.layer->of(cube) : cube;
    return round ? roundedBox(box) : VoxelSet(box);
}

/// A block that is longer than it is deep, such as a fence, turns to run along a line.
ToolContext turnedAlong(ToolContext context, glm::ivec3 line) {
    const Shape* shape = occupiedShape(context.canvas.project(), {.definition = context.ink.definition});
    if (shape == nullptr || context.canvas.unit() != Unit::Block || !context.settings.mix.empty()) {
        return context;
    }
    const glm::ivec3 size = glm::abs(turnedVector(shape->bounds().size(), context.settings.turn));
    if ((size.x - size.z) * (std::abs(line.x) - std::abs(line.z)) < 0) {
        context.settings.turn = (context.settings.turn + 1) % 4;
    }
    return context;
}

/// The voxel brush and the spray.
class FreehandGesture : public BrushGesture {
public:
    FreehandGesture(ToolContext context, Mode mode) : BrushGesture(std::move(context), mode) {}

    void move(const Pointer& pointer) override {
        // A fast hand skips units. Picking along the way follows the surface, where a straight line would not.
        const auto target = targetOf(context(), pointer.ray);
        const int steps =
            target && last_ ? std::clamp(static_cast<int>(2 * glm::distance(target->point, last_->point)), 1, 512) : 1;
        for (int step = 1; step < steps; ++step) {
            const double part = static_cast<double>(step) / steps;
            touch(targetOf(context(), {glm::mix(lastRay_.origin, pointer.ray.origin, part),
                                       glm::mix(lastRay_.direction, pointer.ray.direction, part)}));
        }
        touch(target);
        last_ = target;
        lastRay_ = pointer.ray;
        setExtent(region_.bounds().intersected(context().reach()));
    }

    Edit edit() const override {
        // A long thin stroke is quick, however large its box.
        const bool quick = region_.count() <= (context().canvas.unit() == Unit::Slab ? 1 << 9 : 1 << 19);
        return strokeEdit(context(), quick, [region = region_](const ToolContext&, const Progress&) { return region; });
    }

private:
    void touch(const std::optional<Target>& target) {
        if (!target) {
            return;
        }
        // A stroke that begins on the model stays on it, and does not spill onto the ground behind.
        onModel_ = onModel_.value_or(target->solid && !context().layer);
        if (*onModel_ && !target->solid) {
            return;
        }
        const ToolSettings& settings = context().settings;
        if (settings.brush == Brush::Spray) {
            puff(target->inside);
        } else if (centre_ != target->unitFor(mode())) {
            centre_ = target->unitFor(mode());
            region_.insert(stampAt(context(), *centre_, settings.size, settings.round));
        }
    }

    void puff(glm::ivec3 centre) {
        const ToolSettings& settings = context().settings;
        // Puffs are spaced out, or one slow pass would cover everything.
        if (centre_ && glm::distance(glm::dvec3(*centre_), glm::dvec3(centre)) < settings.spraySize / 2.0) {
            return;
        }
        centre_ = centre;
        const std::uint64_t seed = rollAt(centre, context().seed);
        for (const Box& box : stampAt(context(), centre, settings.spraySize, true).boxes()) {
            box.forEach([&](glm::ivec3 at) {
                if (static_cast<int>(rollAt(at, seed) % 100) < settings.sprayDensity && isAtSurface(at)) {
                    region_.insert(Box::around(at));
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

    VoxelSet region_;
    std::optional<Target> last_;
    Ray lastRay_;
    std::optional<glm::ivec3> centre_;
    std::optional<bool> onModel_;
};

/// The line, box, ellipsoid and cylinder brushes.
class FigureGesture : public BrushGesture {
public:
    FigureGesture(ToolContext context, const Target& target, Mode mode)
        : BrushGesture(std::move(context), mode), drag_(target, mode) {}

    void move(const Pointer& pointer) override {
        drag_.follow(context(), pointer);
        Box box = drag_.box();
        const int axis = axisOf(drag_.face());
        if (context().settings.brush == Brush::Ellipsoid && !context().layer && !drag_.raised() &&
            box.size()[axis] == 1) {
            // Drawn flat, it becomes as deep as it is narrow.
            const int depth = std::min(box.size()[(axis + 1) % 3], box.size()[(axis + 2) % 3]);
            box = swept(box, mode() == Mode::Add ? drag_.face() : opposite(drag_.face()), depth);
        }
        setExtent(box.intersected(context().reach()));
    }

    Edit edit() const override {
        const Canvas& canvas = context().canvas;
        const bool isLine = context().settings.brush == Brush::Line;
        const bool thin = isLine && context().settings.size <= 4;
        return strokeEdit(isLine ? turnedAlong(context(), drag_.to() - drag_.from()) : context(),
                          thin || isSmall(canvas, extent()),
                          [drag = drag_, box = extent()](const ToolContext& context, const Progress&) {
                              return figure(context, drag, box);
                          });
    }

private:
    static std::optional<VoxelSet> figure(const ToolContext& context, const BoxDrag& drag, const Box& box) {
        const ToolSettings& settings = context.settings;
        if (settings.brush == Brush::Line) {
            VoxelSet line;
            for (const glm::ivec3 at : lineBetween(drag.from(), drag.to())) {
                line.insert(stampAt(context, at, settings.size, settings.round));
            }
            return line;
        }
        if (!isWithinReach(context.canvas, box)) {
            return std::nullopt;
        }
        if (settings.brush == Brush::Box) {
            return VoxelSet(box);
        }
        return roundedBox(box, settings.brush == Brush::Cylinder ? axisOf(drag.face()) : -1);
    }

    BoxDrag drag_;
};

/// Extrudes, carves or paints a connected surface. A click works one layer, and a drag as many as it covers.
class FaceGesture : public BrushGesture {
public:
    FaceGesture(ToolContext context, const Target& target, Mode mode)
        : BrushGesture(std::move(context), mode), target_(target), surface_(connectedSurface(this->context(), target)) {
    }

    void move(const Pointer& pointer) override {
        const bool outward = mode() == Mode::Add;
        direction_ = outward ? target_.face : opposite(target_.face);
        if (!context().layer && mode() != Mode::Paint) {
            const double along = distanceAlong(context().canvas, pointer.ray, target_.point, axisOf(direction_));
            depth_ = std::clamp(static_cast<int>(std::round(isPositive(direction_) ? along : -along)), 1, 1024);
        }
        const Box surface = surface_ ? surface_->bounds() : Box{};
        setExtent(swept(outward ? surface.moved(normalOf(direction_)) : surface, direction_, depth_)
                      .intersected(context().canvas.limits()));
    }

    Edit edit() const override {
        const bool fits = surface_ && isWithinReach(context().canvas, extent());
        return canvasEdit(context().canvas, isSmall(context().canvas, extent()),
                          [context = context(), mode = mode(), surface = surface_, direction = direction_,
                           depth = depth_, fits](CanvasEditor& editor, EditOutcome& outcome) {
                              outcome.tooLarge = !fits;
                              if (fits && mode == Mode::Add) {
                                  extrudeSurface(editor, context, *surface, direction, depth);
                              } else if (fits) {
                                  VoxelSet region;
                                  for (const Box& box : surface->boxes()) {
                                      region.insert(swept(box, direction, depth));
                                  }
                                  applyStroke(editor, context, mode, region);
                              }
                          });
    }

private:
    Target target_;
    std::optional<VoxelSet> surface_;
    Direction direction_ = Direction::Top;
    int depth_ = 1;
};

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
                              return mode == Mode::Add ? connectedGap(context, target, progress)
                                                       : connectedUnits(context, target.inside,
                                                                        context.settings.matchColor, progress);
                          });
    }

private:
    Target target_;
};

} // namespace

std::unique_ptr<Gesture> startBrush(ToolContext context, const Target& target, Mode mode) {
    switch (context.settings.brush) {
    case Brush::Voxel:
    case Brush::Spray: return std::make_unique<FreehandGesture>(std::move(context), mode);
    case Brush::Face:
        if (target.solid) {
            return std::make_unique<FaceGesture>(std::move(context), target, mode);
        }
        [[fallthrough]]; // The face of the floor, or of a gap in a layer, is its empty area.
    case Brush::Fill: return std::make_unique<FillGesture>(std::move(context), target, mode);
    default: return std::make_unique<FigureGesture>(std::move(context), target, mode);
    }
}

} // namespace vx
