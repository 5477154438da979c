#include "core/edit/cell_editor.h"

#include "core/base/limits.h"
#include "core/edit/shape_settings.h"
#include "core/voxel/direction.h"

namespace vx {
namespace {

std::optional<Ink> inkInBlock(const Project& project, const Block* block, glm::ivec3 cell) {
    if (block == nullptr) {
        return std::nullopt;
    }
    const ShapePtr& shape = project.shapeOf(*block);
    if (!shape || isBillboard(project, *block)) {
        return Ink{.definition = block->definition};
    }
    const int side = project.settings.resolution;
    const CellValue value = shape->value(turnedCell(cell & (side - 1), -block->turn, side));
    return value == emptyCell ? std::nullopt
                              : std::optional(inkOf(*block, shape->style(), value, (cell.y & side / 2) != 0));
}

/// An unpainted shape looks the same with any palette.
bool looksAlike(const Shape& a, const Shape& b) {
    ShapeStyle style = a.style();
    style.palette = a.painted() ? style.palette : b.style().palette;
    return style == b.style() && a.filledCount() == b.filledCount() && *a.withStyle(style) == b;
}

} // namespace

CellValue findOrAddColor(Project& project, AssetId palette, const PaletteColor& color) {
    const std::vector<PaletteColor>& colors = project.palettes.find(palette)->colors;
    const auto place = std::ranges::find(colors, color) - colors.begin();
    if (place == std::ssize(colors)) {
        project.palettes.update(palette, [&](Palette& changed) { changed.colors.emplace_back(color).label = {}; });
    }
    return static_cast<CellValue>(place) + 1;
}

std::optional<Ink> inkAt(const Project& project, const Grid& grid, glm::ivec3 cell) {
    return inkInBlock(project, grid.blockAt(cell >> project.settings.cellShift()), cell);
}

std::optional<Ink> CellEditor::at(glm::ivec3 cell) const {
    const int shift = project_.settings.cellShift();
    const auto found = drafts_.find(cell >> shift);
    if (found == drafts_.end()) {
        return inkInBlock(project_, blocks_.blockAt(cell >> shift), cell);
    }
    const Draft& draft = found->second;
    const glm::ivec3 local = cell & (project_.settings.resolution - 1);
    const CellValue value = draft.cells[draft.cells.size() == 1 ? 0 : local.x | (local.z | local.y << shift) << shift];
    return value == emptyCell ? std::nullopt
                              : std::optional(inkOf(draft.block, draft.style, value, local.y >> (shift - 1) != 0));
}

void CellEditor::change(const Box& cells, const Ink& ink, bool fillEmpty, bool replaceFilled) {
    const int side = project_.settings.resolution;
    cells.coarsened(project_.settings.cellShift()).intersected(blockLimits()).forEach([&](glm::ivec3 position) {
        const Box part = cells.intersected(Box::around(position).scaled(side)).moved(-position * side);
        auto found = drafts_.find(position);
        if (found == drafts_.end()) {
            const Block* block = blocks_.blockAt(position);
            const bool billboard = block != nullptr && isBillboard(project_, *block);
            const bool whole = part.size() == glm::ivec3(side);
            if (block != nullptr && ink.value == emptyCell && (billboard || whole)) {
                blocks_.erase(position);
                return;
            }
            const bool vacant = block == nullptr || billboard;
            if (vacant && !fillEmpty) {
                return;
            }
            found = drafts_.emplace(position, vacant ? blankDraft(ink.definition) : draftOf(*block)).first;
        }
        if (fillEmpty && replaceFilled) {
            claimEmptyHalf(found->second, part.low.y >= side / 2, ink.definition);
        }
        changeDraft(found->second, part, ink, fillEmpty, replaceFilled);
    });
}

void CellEditor::changeDraft(Draft& draft, const Box& part, const Ink& ink, bool fillEmpty, bool replaceFilled) {
    const int side = project_.settings.resolution;
    // Looked up at the first cell that takes it, so that a miss adds nothing to a palette.
    std::optional<CellValue> value;
    const auto apply = [&](CellValue& cell) {
        if (cell == emptyCell ? fillEmpty : replaceFilled) {
            value = value ? *value : valueIn(draft, ink);
            cell = *value;
        }
    };
    if (draft.cells.size() == 1) {
        if (part.size() == glm::ivec3(side)) {
            apply(draft.cells[0]);
            return;
        }
        draft.cells = std::vector(side * side * side, draft.cells[0]);
    }
    part.forEach([&](glm::ivec3 cell) { apply(draft.cells[cell.x + side * (cell.z + side * cell.y)]); });
}

CellEditor::Draft CellEditor::draftOf(const Block& block) const {
    const ShapePtr& shape = project_.shapeOf(block);
    if (!shape) {
        return {.block = block, .cells = {ownMaterial}};
    }
    return {block, shape->style(), (block.turn == 0 ? shape : shape->turned(block.turn))->cells(), shape->painted()};
}

CellEditor::Draft CellEditor::blankDraft(AssetId definition) const {
    Draft draft{.block = {.definition = definition}, .cells = {emptyCell}};
    if (isBillboard(project_, draft.block)) {
        draft.block = {};
    } else if (const ShapePtr& shape = project_.shapeOf(draft.block)) {
        draft.style = shape->style();
    }
    return draft;
}

void CellEditor::claimEmptyHalf(Draft& draft, bool upper, AssetId definition) const {
    const auto isEmpty = [&](bool half) {
        const std::size_t size = draft.cells.size();
        return std::ranges::all_of(std::span(draft.cells).subspan(half ? size / 2 : 0, (size + 1) / 2),
                                   [](CellValue value) { return value == emptyCell; });
    };
    if (definition == definitionOfHalf(draft.block, upper) || !isEmpty(upper)) {
        return;
    }
    const Draft blank = blankDraft(definition);
    if (isEmpty(!upper)) {
        draft = blank;
        return;
    }
    const AssetId placed = blank.block.definition;
    const AssetId other = definitionOfHalf(draft.block, !upper);
    draft.block.definition = upper ? other : placed;
    draft.block.secondary = placed == other ? AssetId::None : (upper ? placed : other);
    draft.style.layout = placed == other ? Layout::Default : Layout::Slabs;
    draft.style.secondaryHeight.reset();
}

void CellEditor::setSlab(glm::ivec3 slab, const std::optional<Ink>& ink) {
    const int side = project_.settings.resolution;
    const glm::ivec3 size(side, side / 2, side);
    const Box cells{slab * size, (slab + 1) * size};
    erase(cells);
    if (ink) {
        set(cells, *ink);
    } else if (const auto found = drafts_.find({slab.x, slab.y >> 1, slab.z}); found != drafts_.end()) {
        // The half that is left becomes the block's one definition.
        const bool upper = (slab.y & 1) != 0;
        claimEmptyHalf(found->second, upper, definitionOfHalf(found->second.block, !upper));
    }
}

CellValue CellEditor::valueIn(Draft& draft, const Ink& ink) {
    if (ink.value <= ownMaterial) {
        return ink.value;
    }
    const Palette* source = project_.palettes.find(ink.palette);
    if (source == nullptr || source->colorOf(ink.value) == nullptr) {
        return ownMaterial;
    }
    const Palette* target = project_.palettes.find(draft.style.palette);
    if (target == source || target == nullptr || !draft.painted) {
        draft.style.palette = ink.palette;
        draft.painted = true;
        return ink.value;
    }
    return findOrAddColor(project_, target->id, *source->colorOf(ink.value));
}

std::optional<Block> CellEditor::blockOf(Draft& draft) {
    const int side = project_.settings.resolution;
    ShapePtr shape = draft.cells.size() == 1 ? Shape::filledWith(side, draft.cells[0], draft.style)
                                             : Shape::fromCells(side, draft.cells, draft.style);
    if (shape->empty()) {
        return std::nullopt;
    }
    shape = draft.block.turn == 0 ? shape : shape->turned(-draft.block.turn);

    // The block as it was, or else as its definition has it, is better than an equal copy.
    Block bare = draft.block;
    bare.shape = nullptr;
    bare.sharedShape = AssetId::None;
    for (const Block& candidate : {draft.block, bare}) {
        const ShapePtr& known = project_.shapeOf(candidate);
        if (known ? looksAlike(*shape, *known) : isPlainCube(*shape)) {
            return candidate;
        }
    }
    bare.shape = shapes_.intern(shape);
    return bare;
}

Grid CellEditor::build() {
    for (auto& [position, draft] : drafts_) {
        if (const auto block = blockOf(draft)) {
            blocks_.set(position, *block);
        } else {
            blocks_.erase(position);
        }
    }
    drafts_.clear();
    return blocks_.build();
}

void putGrid(Project& project, AssetId asset, const Grid& grid) {
    project.updateGridAsset(asset, [&](GridAsset& changed) { changed.grid = grid; });
    if (project.definitions.find(asset) == nullptr && project.shapes.find(asset) == nullptr) {
        return;
    }
    const int side = project.settings.resolution;
    const ShapePtr old = shapeOfAsset(project, asset);
    const Block* block = grid.blockAt({0, 0, 0});
    ShapePtr shape = block != nullptr ? project.shapeOf(*block) : Shape::filledWith(side, emptyCell);
    shape = shape ? shape : Shape::filledWith(side, ownMaterial);
    // The layout belongs to the asset, and outlasts its cells.
    ShapeStyle style = old ? old->style() : ShapeStyle{};
    style.palette = shape->painted() ? shape->style().palette : style.palette;
    setShapeOfAsset(project, asset, shape->withStyle(style));
}

} // namespace vx
