#pragma once

#include "core/model/block_facts.h"
#include "core/voxel/grid_builder.h"
#include "core/voxel/shape_pool.h"

namespace vx {

/// What a cell is filled with.
struct Ink {
    /// `ownMaterial`, or a colour of `palette`.
    CellValue value = ownMaterial;
    AssetId palette = AssetId::None;
    /// Given to a block that was empty. Any other keeps its own.
    AssetId definition = AssetId::None;

    bool operator==(const Ink&) const = default;
};

/// Changes cells anywhere in a grid, across blocks and chunks. Positions are in the grid's cells and axes.
///
/// A changed block gets a shape of its own, so others that shared its shape stay as they are. One carved to nothing is
/// removed, and one that ends up as its definition has it drops its own shape. A colour from another palette than the
/// block's is found in, or added to, the block's palette. A billboard is erased whole, and gives way to added cells.
class CellEditor {
public:
    CellEditor(Project project, Grid grid) : project_(std::move(project)), blocks_(std::move(grid)) {}

    /// Nullopt for an empty cell. An unpainted cell has no palette.
    std::optional<Ink> at(glm::ivec3 cell) const;

    /// Fills the empty cells of the box.
    void add(const Box& cells, const Ink& ink) { change(cells, ink, true, false); }
    /// Recolours the filled ones.
    void paint(const Box& cells, const Ink& ink) { change(cells, ink, false, true); }
    /// Both. Where the box starts in an empty half of a block, that half takes the ink's definition.
    void set(const Box& cells, const Ink& ink) { change(cells, ink, true, true); }
    void erase(const Box& cells) { change(cells, {.value = emptyCell}, false, true); }
    /// Replaces half a block with a slab of the ink's definition, or with nothing. The other half keeps its own
    /// definition. The position counts in blocks, but its y in halves.
    void setSlab(glm::ivec3 slab, const std::optional<Ink>& ink);

    /// How many blocks have changed since the last build(). Each holds its cells unpacked.
    std::size_t openBlocks() const { return drafts_.size(); }
    /// The grid as it stands; editing may go on.
    Grid build();
    /// The project that it began with, and the colours that were added to its palettes. Its grids are unchanged.
    const Project& project() const { return project_; }

private:
    struct Draft {
        Block block;
        ShapeStyle style;
        /// After the block's turn. One value stands for them all.
        std::vector<CellValue> cells;
        bool painted = false;
    };

    void change(const Box& cells, const Ink& ink, bool fillEmpty, bool replaceFilled);
    void changeDraft(Draft& draft, const Box& part, const Ink& ink, bool fillEmpty, bool replaceFilled);
    Draft draftOf(const Block& block) const;
    void claimEmptyHalf(Draft& draft, bool upper, AssetId definition) const;
    Draft blankDraft(AssetId definition) const;
    CellValue valueIn(Draft& draft, const Ink& ink);
    std::optional<Block> blockOf(Draft& draft);

    Project project_;
    GridBuilder blocks_;
    std::unordered_map<glm::ivec3, Draft, PositionHash> drafts_;
    ShapePool shapes_;
};

/// The definition that the lower or upper half of a block shows.
inline AssetId definitionOfHalf(const Block& block, bool upper) {
    return upper && block.secondary != AssetId::None ? block.secondary : block.definition;
}
/// The ink of a filled cell of this block, whose shape has this style.
inline Ink inkOf(const Block& block, const ShapeStyle& style, CellValue value, bool upperHalf) {
    return {value, value == ownMaterial ? AssetId::None : style.palette, definitionOfHalf(block, upperHalf)};
}
/// The value of an equal colour of the palette, which is added at its end if there is none.
CellValue findOrAddColor(Project& project, AssetId palette, const PaletteColor& color);

/// The cell of a finished grid: nullopt when it is empty. A billboard counts as full.
std::optional<Ink> inkAt(const Project& project, const Grid& grid, glm::ivec3 cell);

/// The reverse of gridOf(). A definition or a shape takes the cells of the block at the origin; a definition that uses
/// a named shape passes them on to that.
void putGrid(Project& project, AssetId asset, const Grid& grid);

} // namespace vx
