#pragma once

#include "core/edit/cell_editor.h"
#include "core/tools/voxel_set.h"

#include <variant>

namespace vx {

/// What a tool counts in. A slab is the lower or upper half of a block.
enum class Unit : std::uint8_t { Cell, Slab, Block };

/// One layer of a canvas, in its units.
struct Layer {
    int axis = 1;
    int index = 0;

    /// The box, moved and flattened into this layer.
    Box of(Box box) const {
        box.low[axis] = index;
        box.high[axis] = index + 1;
        return box;
    }
    bool operator==(const Layer&) const = default;
};

/// What one place holds: a whole block where the unit is a block, else an ink.
using Piece = std::variant<Ink, Block>;

struct PieceHash {
    std::size_t operator()(const Piece& piece) const {
        const Ink* ink = std::get_if<Ink>(&piece);
        return ink != nullptr ? mixHash(ink->value, static_cast<std::uint64_t>(ink->definition))
                              : BlockHash{}(std::get<Block>(piece));
    }
};

/// A snapshot of one asset as a lattice of units, so that one brush serves shapes, objects and levels.
/// Positions and boxes are in units unless a name says cells. Cheap to copy.
class Canvas {
public:
    /// A definition or a shape always counts in cells.
    Canvas(Project project, AssetId asset, Unit unit);

    const Project& project() const { return project_; }
    AssetId asset() const { return asset_; }
    const Grid& grid() const { return grid_; }
    Unit unit() const { return unit_; }
    int resolution() const { return project_.settings.resolution; }
    Canvas inUnit(Unit unit) const { return {project_, asset_, unit}; }

    /// In cells.
    glm::ivec3 unitSize() const { return glm::ivec3(1) << shift_; }
    /// How many fit along each side of a block.
    glm::dvec3 unitsPerBlock() const { return resolution() / unitSize(); }
    glm::ivec3 unitOfCell(glm::ivec3 cell) const { return cell >> shift_; }
    Box cellsOf(const Box& units) const { return {units.low * unitSize(), units.high * unitSize()}; }
    /// The units that these cells touch.
    Box unitsOfCells(const Box& cells) const;
    Box blocksOf(const Box& units) const { return cellsOf(units).coarsened(project_.settings.cellShift()); }

    /// True for a definition or a shape, whose cells stay within the block at the origin.
    bool isOneBlock() const { return oneBlock_; }
    /// Where edits may reach.
    Box limits() const;
    /// The limits of one block, or else the box around what is filled. Its time follows the number of blocks.
    Box frame() const;
    /// Holds frame(), and takes no time.
    Box roughFrame() const;

    /// Nullopt where it is empty. A slab or a block has a colour only if that is its one colour.
    std::optional<Ink> inkAt(glm::ivec3 position) const;
    bool filled(glm::ivec3 position) const { return inkAt(position).has_value(); }
    std::optional<Piece> pieceAt(glm::ivec3 position) const;

    /// Visits the filled part of `within` as boxes of equal content. Empty chunks take no time.
    void forEachRun(const Box& within, const std::function<void(const Box&, const Piece&)>& visit) const;
    VoxelSet filledIn(const Box& within) const;

private:
    void visitBlock(glm::ivec3 position, const Block& block, const Box& within,
                    const std::function<void(const Box&, const Piece&)>& visit) const;

    Project project_;
    AssetId asset_;
    Grid grid_;
    bool oneBlock_;
    Unit unit_;
    glm::ivec3 shift_{0};
};

} // namespace vx
