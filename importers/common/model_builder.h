#pragma once

#include "core/base/text.h"
#include "core/voxel/grid_builder.h"
#include "core/voxel/shape_pool.h"
#include "importers/common/import.h"

namespace vx {

/// Assembles what every model file becomes: a palette, objects, and one level that places them.
class ModelBuilder {
public:
    ModelBuilder(const ImportSource& source, const ImportOptions& options);

    int resolution() const { return project_.settings.resolution; }
    /// What every shape of the model has.
    ShapeStyle style() const { return {.palette = palette_.id}; }
    Level& level() { return level_; }
    ShapePool& shapes() { return shapes_; }
    std::vector<PaletteColor>& colors() { return palette_.colors; }
    void warn(std::string warning) { warnings_.push_back(std::move(warning)); }

    /// The cell value of a colour, which joins the palette on its first use. Alpha is its opacity.
    CellValue valueOf(Color color);
    /// Fills a cell of the object being drawn, or with `emptyCell` empties one that was drawn since closeBlocks().
    void set(glm::ivec3 cell, CellValue value) { setRow(cell, 1, value); }
    /// Fills `count` cells along x.
    void setRow(glm::ivec3 first, int count, CellValue value);
    /// Refuses the file, before any work is done, if this many more cells would pass the limit.
    void expectCells(std::int64_t count) const;
    /// Frees the memory of the blocks drawn so far, none of which may be drawn in again.
    void closeBlocks();
    /// The cells drawn since the last call.
    Grid takeGrid();

    /// `pivot` is in cells. An object with no name is named after the file. The reference is valid until the next call.
    Object& addObject(std::string_view name, Grid grid, glm::ivec3 pivot);
    /// Puts the object's pivot on a cell corner. The reference is valid until the next call.
    Instance& place(AssetId object, glm::ivec3 cell);
    /// Makes the cells drawn so far an object with this pivot, and places that at `position`. Both are in cells.
    Instance& placeAround(std::string_view name, glm::dvec3 pivot, glm::dvec3 position);
    /// Makes the cells drawn so far an object that stays where it was drawn, with its pivot at the bottom centre.
    void placeDrawing(std::string_view name, const Box& cells, glm::ivec3 offset = glm::ivec3(0));

    Imported finish();

private:
    /// Cells in a shape's order. A block under way is a list of these, so that its memory follows what is drawn.
    struct Stroke {
        std::uint16_t start = 0;
        std::uint16_t count = 0;
        CellValue value = emptyCell;
    };

    Project project_;
    Palette palette_;
    std::vector<Object> objects_;
    Level level_;
    std::vector<std::string> warnings_;
    UniqueNames objectNames_;
    ShapePool shapes_;

    std::unordered_map<std::uint32_t, CellValue> values_;
    std::unordered_map<glm::ivec3, std::vector<Stroke>, PositionHash> openBlocks_;
    /// The open block that was drawn in last.
    std::vector<Stroke>* lastStrokes_ = nullptr;
    glm::ivec3 lastBlock_{0};
    GridBuilder grid_;
    std::int64_t cellCount_ = 0;
};

} // namespace vx
