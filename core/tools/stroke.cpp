#include "core/tools/stroke.h"

#include "core/tools/mask.h"
#include "core/tools/resampling.h"
#include "core/tools/shade_chooser.h"

namespace vx {
namespace {

Piece flipped(Piece piece, std::span<const Motion> flips, const Project& project) {
    if (Block* block = std::get_if<Block>(&piece)) {
        for (const Motion& flip : flips) {
            *block = flip.of(*block, project);
        }
    }
    return piece;
}

/// Blocks and slabs of a definition take no colour.
bool usesShades(const ToolContext& context) {
    return context.shades.size() > 1 && (context.canvas.unit() == Unit::Cell ||
                                         (context.ink.definition == AssetId::None && context.settings.mix.empty()));
}

/// Each piece that the brush may place: one for each shade, or else all equally likely.
std::vector<Piece> choicesOf(ToolContext context) {
    std::vector<Piece> choices;
    if (usesShades(context)) {
        for (const CellValue shade : context.shades) {
            context.ink.value = shade;
            choices.push_back(pieceOf(context));
        }
        return choices;
    }
    const ToolSettings settings = context.settings;
    const Unit unit = context.canvas.unit();
    std::vector<AssetId> definitions = settings.mix;
    std::erase_if(definitions, [&](AssetId id) { return context.canvas.project().definitions.find(id) == nullptr; });
    if (definitions.empty() || unit == Unit::Cell) {
        definitions = {context.ink.definition};
    }
    for (const AssetId definition : definitions) {
        for (int more = 0; more < (settings.randomTurns && unit == Unit::Block ? 4 : 1); ++more) {
            context.ink.definition = definition;
            context.settings.turn = settings.turn + more;
            choices.push_back(pieceOf(context));
        }
    }
    return choices;
}

} // namespace

AssetId definitionToAdd(const ToolContext& context, glm::ivec3 beside) {
    const Canvas& canvas = context.canvas;
    if (canvas.unit() != Unit::Cell || canvas.project().levels.find(canvas.asset()) != nullptr) {
        return context.ink.definition;
    }
    if (const auto ink = canvas.inkAt(beside)) {
        return ink->definition;
    }
    return canvas.grid().empty() ? AssetId::None : canvas.grid().chunks().front().chunk->key().front().definition;
}

Piece pieceOf(const ToolContext& context) {
    const Canvas& canvas = context.canvas;
    Ink ink = context.ink;
    // Blocks and slabs of a definition go in untinted; without one, the colour is all that they have.
    if (canvas.unit() != Unit::Cell && ink.definition != AssetId::None) {
        ink.value = ownMaterial;
    }
    if (canvas.unit() != Unit::Block) {
        return ink;
    }
    Block block{.definition = ink.definition, .turn = static_cast<std::uint8_t>(context.settings.turn & 3)};
    if (ink.value != ownMaterial) {
        block.shape = Shape::filledWith(canvas.resolution(), ink.value, {.palette = ink.palette});
    }
    return block;
}

Box swept(const Box& box, Direction direction, int depth) {
    return depth < 1 ? Box{} : box.united(box.moved(normalOf(direction) * (depth - 1)));
}

void applyStroke(CanvasEditor& editor, const ToolContext& context, Mode mode, const VoxelSet& region) {
    VoxelSet all;
    for (const glm::dmat4& turn : radialImages(context)) {
        all.insert(transformedSet(region, turn));
    }
    const std::vector<Box> drawn = all.boxes();
    const Box reach = context.reach();
    const Mask mask(context);
    const bool shaded = usesShades(context);
    const ShadeChooser shades(context, shaded ? region.bounds().intersected(reach) : Box());
    const std::vector<std::vector<Motion>> images = mirrorImages(context);
    for (std::size_t image = 0; image < images.size(); ++image) {
        // Where images overlap, the one that was drawn wins: the first to add, or the last to paint.
        const std::vector<Motion>& flips = images[mode == Mode::Paint ? images.size() - 1 - image : image];
        std::vector<Piece> choices = choicesOf(context);
        for (Piece& choice : choices) {
            choice = flipped(choice, flips, context.canvas.project());
        }
        std::vector<Box> boxes = drawn;
        for (Box& box : boxes) {
            box = mirrored(context, box.intersected(reach), flips);
        }
        boxes = mask.isOn() ? mask.within(VoxelSet(boxes), mode).boxes() : boxes;
        for (const Box& box : boxes) {
            if (choices.size() == 1 || mode == Mode::Erase) {
                editor.apply(mode, box, choices[0]);
            } else {
                box.forEach([&](glm::ivec3 at) {
                    const glm::ivec3 original = flips.empty() ? at : mirrored(context, Box::around(at), flips).low;
                    editor.apply(
                        mode, Box::around(at),
                        choices[shaded ? shades.at(original) : rollAt(original, context.seed) % choices.size()]);
                });
            }
            editor.progress().report((image + static_cast<double>(&box - boxes.data()) / boxes.size()) / images.size());
        }
    }
}

void applyClip(CanvasEditor& editor, const ToolContext& context, Mode mode, const Clip& clip) {
    const Mask mask(context);
    for (const glm::dmat4& turn : radialImages(context)) {
        const Clip turned = clip.canTransform(turn) ? clip.transformed(turn) : clip;
        for (const std::vector<Motion>& flips : mirrorImages(context)) {
            Clip image = turned;
            for (const Motion& flip : flips) {
                image = image.moved(flip, mirrorFrame(context));
            }
            const Box reach = mirrored(context, context.reach(), flips);
            const VoxelSet open = mask.isOn() ? mask.within(image.positions(), mode) : VoxelSet();
            image.forEachRun([&](const Box& run, const Piece& piece) {
                if (!mask.isOn()) {
                    editor.apply(mode, run.intersected(reach), piece);
                    return;
                }
                run.intersected(reach).forEach(
                    [&](glm::ivec3 at) { editor.apply(mode, open.contains(at) ? Box::around(at) : Box(), piece); });
            });
        }
    }
}

void extrudeSurface(CanvasEditor& editor, const ToolContext& context, const VoxelSet& surface, Direction face,
                    int depth) {
    ToolContext unbounded = context; // It may leave the layer, or rise above a cut-away.
    unbounded.visibleCells.reset();
    unbounded.settings.radial = context.layer && context.layer->axis != 1 ? 1 : context.settings.radial;
    unbounded.layer.reset();
    const VoxelSet open = Mask(context).within(surface, Mode::Paint);
    applyClip(editor, unbounded, Mode::Add, Clip(context.canvas, open.boxes()).extruded(face, depth));
}

} // namespace vx
