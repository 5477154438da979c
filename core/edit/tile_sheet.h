#pragma once

#include "core/edit/asset_edits.h"

namespace vx {

/// How an image is cut into tiles. All in pixels.
struct TileGrid {
    glm::ivec2 tileSize{16};
    /// Around the whole sheet.
    int margin = 0;
    /// Between two tiles.
    int padding = 0;

    /// The columns and rows of whole tiles.
    glm::ivec2 count(const Image& sheet) const;
    PixelRect rectOf(glm::ivec2 tile) const;
    /// Nullopt on the margin, on padding and past the last whole tile.
    std::optional<glm::ivec2> tileAt(const Image& sheet, glm::ivec2 pixel) const;
};

/// The faces that a block's tiles go to, in the order they are picked: for 1, 3 or 6 tiles.
std::span<const FaceSlot> facesForTiles(std::size_t count);

/// A definition to be made from a sheet.
struct TileBlock {
    std::string name;
    /// Columns and rows, in the order of facesForTiles().
    std::vector<glm::ivec2> tiles;
    RenderMode render = RenderMode::Opaque;
    bool solid = true;
};

/// From a tile's alpha: see-through texels make it transparent, holes cut-out, and clear upper corners a billboard.
RenderMode likelyRenderMode(const Texture& tile);

/// Why the block at `index` cannot have its name, among the project's definitions and the blocks before it.
std::optional<NameProblem> tileBlockNameProblem(const Project& project, std::span<const TileBlock> blocks,
                                                std::size_t index);
/// Adds a profile and a definition for each block, and returns the definitions. A name that is taken gets a number.
std::vector<AssetId> addTileBlocks(Project& project, const std::string& sheetPath, const TileGrid& grid,
                                   std::span<const TileBlock> blocks);

} // namespace vx
