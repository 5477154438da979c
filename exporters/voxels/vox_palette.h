#pragma once

#include "exporters/voxels/colored_cells.h"

namespace vx {

struct VoxPalette {
    /// By index. Index 0 is air.
    std::array<PaletteColor, 256> colors;
    /// The indices 1 to 255, in the order in which MagicaVoxel should show them.
    std::vector<std::uint8_t> swatches;
    /// The index of each colour of the cells.
    std::vector<std::uint8_t> indices;
};

/// A colour that came from a .vox file gets its index back. A project palette that has every colour is kept whole, so
/// that the artist finds their swatches where they were. More than 255 colours are reduced, with a warning.
VoxPalette voxPaletteOf(const ExportJob& job, const ColoredCells& cells);

} // namespace vx
