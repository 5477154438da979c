#include "core/tools/stroke.h"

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

/// Each piece that the brush may place, all equally likely.
std::vector<Piece> choicesOf(ToolContext context) {
    const ToolSettings settings = context.settings;
    const Unit unit = context.canvas.unit();
    std::vector<AssetId> definitions = settings.mix;
    std::erase_if(definitions, [&](AssetId id) { return context.canvas.project().definitions.find(id) == nullptr; });
    if (definitions.empty() || unit == Unit::Cell) {
        definitions = {context.ink.definition};
    }
    std::vector<Piece> choices;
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
    const std::vector<Box> boxes = region.boxes();
    const Box reach = context.reach();
    const std::vector<std::vector<Motion>> images = mirrorImages(context);
    double done = 0;
    for (std::size_t image = 0; image < images.size(); ++image) {
        // Where images overlap, the one that was drawn wins: the first to add, or the last to paint.
        const std::vector<Motion>& flips = images[mode == Mode::Paint ? images.size() - 1 - image : image];
        std::vector<Piece> choices = choicesOf(context);
        for (Piece& choice : choices) {
            choice = flipped(choice, flips, context.canvas.project());
        }
        for (const Box& box : boxes) {
            if (choices.size() == 1 || mode == Mode::Erase) {
                editor.apply(mode, mirrored(context, box.intersected(reach), flips), choices[0]);
            } else {
                box.intersected(reach).forEach([&](glm::ivec3 at) {
                    editor.apply(mode, mirrored(context, Box::around(at), flips),
                                 choices[rollAt(at, context.seed) % choices.size()]);
                });
            }
            editor.progress().report(++done / static_cast<double>(boxes.size() * images.size()));
        }
    }
}

void extrudeSurface(CanvasEditor& editor, const ToolContext& context, const VoxelSet& surface, Direction face,
                    int depth) {
    const std::vector<Box> boxes = surface.boxes();
    for (const std::vector<Motion>& flips : mirrorImages(context)) {
        for (const Box& box : boxes) {
            context.canvas.forEachRun(box, [&](const Box& run, const Piece& piece) {
                editor.apply(Mode::Add, mirrored(context, swept(run.moved(normalOf(face)), face, depth), flips),
                             flipped(piece, flips, context.canvas.project()));
            });
        }
    }
}

} // namespace vx
