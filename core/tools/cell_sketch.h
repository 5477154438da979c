#pragma once

#include "core/edit/cell_editor.h"
#include "core/model/surface.h"

#include <map>

namespace vx {

/// A colour as code gives it, in one number: 0xRRGGBB, and above that a byte each for how clear, how glowing and how
/// metallic it is.
using CodeColor = std::int64_t;
inline constexpr CodeColor noCell = -1;
/// Fills a cell and leaves it unpainted, so that it shows its block's own images.
inline constexpr CodeColor unpaintedCell = -2;

CodeColor codeColorOf(const PaletteColor& color);
PaletteColor paletteColorOfCode(CodeColor color);

/// Cells that code reads and writes one at a time, at the speed of an array. Their colours join the asset's palette.
class CellSketch {
public:
    /// The asset is a level, an object, a definition or a shape. What lies outside its limits is left out.
    CellSketch(const Project& project, AssetId asset);

    /// The colour that it shows; for a textured cell, the mean of its top. A plant counts as empty.
    CodeColor at(glm::ivec3 cell);
    void set(glm::ivec3 cell, CodeColor color);
    void fill(const Box& cells, CodeColor color);
    /// The blocks that have been written to. Each takes two bytes a cell.
    std::size_t openBlocks() const { return drafts_.size(); }
    /// Whether they are a few that have all been written to.
    bool isOpen(const Box& blocks) const;
    /// Past this many, further colours are rounded to 5 bits a channel, and lose their finish.
    static constexpr std::size_t mostColors = 16384;

    /// Writes them into a project in which the asset is as it was.
    void applyTo(Project& project) const;

private:
    /// A place in `colors_`, counted from 1; 0 where nothing was written.
    using Draft = std::vector<std::uint16_t>;

    std::uint16_t numberOf(CodeColor color);
    Draft& draftAt(glm::ivec3 position);
    CodeColor shownBy(const ResolvedBlock& block, CellValue value, int y);
    AssetId paletteIn(Project& project) const;

    BlockResolver resolver_;
    AssetId asset_;
    Grid grid_;
    Box limits_;
    int shift_;
    std::vector<CodeColor> colors_{0};
    std::unordered_map<CodeColor, std::uint16_t> numbers_;
    std::unordered_map<glm::ivec3, Draft, PositionHash> drafts_;
    std::map<const ProfileFace*, Color> means_;
    /// Of the block that was last read.
    std::optional<glm::ivec3> last_;
    const Draft* lastDraft_ = nullptr;
    ResolvedBlock lastBlock_;
    /// The block and the colour that were last written.
    std::pair<glm::ivec3, Draft*> written_{};
    std::uint16_t writtenNumber_ = 0;
};

} // namespace vx
