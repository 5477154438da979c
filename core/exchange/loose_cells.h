#pragma once

#include "core/exchange/color_mapping.h"
#include "core/model/scene.h"

namespace vx {

/// Loose cells with the colours of one palette, on their way from a file into a project.
class LooseCells {
public:
    /// Reads the colours of `content` through `mapper`. Both must outlive this.
    LooseCells(const Project& content, ColorMapper& mapper, int resolution)
        : content_(content), mapper_(mapper), shift_(std::countr_zero(static_cast<unsigned>(resolution))) {}

    /// Adds the cells of a grid of the file. Each goes where `transform`, which counts in cells, takes its centre.
    void add(const Grid& grid, const glm::dmat4& transform);
    /// Around the cells.
    const Box& bounds() const { return bounds_; }

    /// A cell for each cell.
    Grid asCells();
    /// A whole block for each cell.
    Grid asBlocks() const;
    /// In one block, scaled down if they are larger: a cell gets the commonest colour of those that fall into it.
    ShapePtr asShape(PivotChoice pivot);

private:
    void forEachCell(const std::function<void(glm::ivec3, CellValue)>& visit) const;
    ShapePtr shapeOf(const std::vector<CellValue>& cells) const;

    const Project& content_;
    ColorMapper& mapper_;
    int shift_;
    Box bounds_;
    std::map<const PaletteColor*, CellValue> mapped_;
    std::map<glm::ivec3, std::vector<CellValue>, PositionLess> blocks_;
};

} // namespace vx
