#include "core/sculpt/retouching.h"

#include "core/tools/mask.h"
#include "core/tools/resampling.h"

namespace vx {

void applyRetouch(CanvasEditor& editor, const ToolContext& context, const VoxelSet& region, const Retouch& retouch) {
    const Mask mask(context);
    VoxelSet done;
    for (const glm::dmat4& image : symmetryImages(context)) {
        VoxelSet units = transformedSet(region, image);
        units.erase(done);
        done.insert(units);
        const Box reach = image == glm::dmat4(1) || !context.layer
                              ? context.reach()
                              : transformedBox(context.reach().intersected(region.bounds()), image);
        const std::optional<Layer> layer =
            context.layer ? std::optional(Layer{context.layer->axis, reach.low[context.layer->axis]}) : std::nullopt;
        std::vector<std::pair<glm::ivec3, Piece>> added;
        VoxelSet addedUnits;
        const std::vector<Box> bricks = units.bricks();
        for (const Box& brick : bricks) {
            if (editor.progress().cancelled()) {
                return;
            }
            const UnitField field(context.canvas, brick.grown(retouch.reach), layer);
            brick.intersected(reach).forEach([&](glm::ivec3 at) {
                const Piece* before = field.pieceAt(at);
                const Piece* after = units.contains(at) ? retouch.rule(field, at, image) : before;
                if (before == nullptr && after != nullptr) {
                    added.emplace_back(at, *after);
                    addedUnits.insert(Box::around(at));
                } else if (before != after && mask.allows(at)) {
                    editor.apply(after != nullptr ? Mode::Paint : Mode::Erase, Box::around(at),
                                 after != nullptr ? *after : Piece());
                }
            });
            editor.progress().report(static_cast<double>(&brick - bricks.data()) / bricks.size());
        }
        const VoxelSet open = mask.within(addedUnits, Mode::Add);
        for (const auto& [at, piece] : added) {
            editor.apply(Mode::Add, open.contains(at) ? Box::around(at) : Box(), piece);
        }
    }
}

Edit retouchSelection(ToolContext context, int margin,
                      const std::function<Retouch(const ToolContext&, const VoxelSet&)>& make) {
    context.canvas = context.canvas.inUnit(context.selection.empty() ? Unit::Cell : context.selection.unit);
    const Box box = context.selection.empty() ? context.canvas.roughFrame() : context.selection.positions->bounds();
    if (context.selection.empty()) { // All of it is its own mirror image.
        context.settings.mirror = {};
        context.settings.radial = 1;
    }
    return {[=](const Progress& progress) {
                if (!UnitField::canHold(box)) {
                    return EditOutcome{{context.canvas.project()}, {}, true};
                }
                const VoxelSet chosen =
                    context.selection.empty() ? context.canvas.filledIn(box) : *context.selection.positions;
                const VoxelSet region = chosen.grown(margin);
                ToolContext open = context;
                for (const glm::dmat4& image :
                     context.selection.empty() ? std::vector<glm::dmat4>() : symmetryImages(context)) {
                    open.selection.positions.toChange().insert(transformedSet(chosen, image));
                }
                CanvasEditor editor(context.canvas, progress);
                applyRetouch(editor, open, region, make(context, chosen));
                EditOutcome outcome{{editor.build()}};
                if (!context.selection.empty()) { // What has grown on it belongs to it.
                    const Canvas after(outcome.project, context.canvas.asset(), context.canvas.unit());
                    VoxelSet now;
                    region.forEach([&](glm::ivec3 at) {
                        now.insert(after.filled(at) && (chosen.contains(at) || !context.canvas.filled(at))
                                       ? Box::around(at)
                                       : Box());
                    });
                    outcome.selection = {context.selection.unit, std::move(now)};
                }
                return outcome;
            },
            box.volume() <= 1 << 17};
}

} // namespace vx
