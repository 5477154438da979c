#pragma once

#include "exporters/common/export.h"

#include <map>
#include <set>

namespace vx {

/// A box of at most 256 cells a side, and its filled cells.
struct CellTile {
    struct Cell {
        /// From the box's low corner.
        glm::vec<3, std::uint8_t> at{0};
        /// Its place in ColoredCells::colors.
        std::uint32_t color = 0;
    };

    Box box;
    std::vector<Cell> cells;
};

/// A turn by quarters, perhaps mirrored, and then a move by whole cells.
struct CellTransform {
    glm::dmat3 turn{1};
    glm::dvec3 move{0};

    glm::ivec3 operator()(glm::ivec3 cell) const { return glm::floor(turn * (glm::dvec3(cell) + 0.5) + move); }
};

/// Nullopt when cells would not land on cells.
std::optional<CellTransform> asCellTransform(const glm::dmat4& inBlocks, int resolution);

/// A scene as formats that know only coloured voxels need it. A textured cell takes the colour of its visible face.
struct ColoredCells {
    /// The colour of each cell of one block, counted from 1.
    using BlockColors = std::shared_ptr<const std::vector<std::uint32_t>>;
    struct Model {
        std::vector<std::pair<glm::ivec3, BlockColors>> blocks;
        /// In cells.
        Box bounds;
    };
    struct Swatch {
        AssetId palette = AssetId::None;
        CellValue value = 0;

        auto operator<=>(const Swatch&) const = default;
    };
    struct Copy {
        std::string name;
        int model = 0;
        CellTransform transform;
        /// In the scene's cells.
        glm::dvec3 pivot{0};
        /// As Placement::instance; -1 for the asset's own grid.
        int instance = -1;
    };

    int resolution = 16;
    std::vector<PaletteColor> colors;
    /// For each colour that is a palette's as it stands, which one. Equal colours of a palette stay apart.
    std::vector<Swatch> swatches;
    /// How many cells of the models have each colour.
    std::vector<std::int64_t> uses;
    std::vector<Model> models;
    std::vector<Copy> copies;
    /// The model of each object. That of the asset's own grid is under None.
    std::map<AssetId, int> modelOf;

    /// A model's cells after a transform, in as few tiles as hold them.
    std::vector<CellTile> tilesOf(int model, const CellTransform& transform = {}) const;
};

/// Instances that do not sit on the cell grid are baked, with a warning. Fails when the scene is empty or too large.
/// The objects `also` get models too, though they have no copies.
Result<ColoredCells> coloredCellsOf(const ExportJob& job, const std::set<AssetId>& also = {});

/// For a format that holds none, such as "a .qb file".
void warnOfLostFinishes(const ExportJob& job, const ColoredCells& cells, const std::string& file);

/// Refuses at once a scene of too many cells, as it is or as it will be once `baked`.
Result<> requireStorableCells(const Project& project, const Scene& scene, bool baked);

} // namespace vx
