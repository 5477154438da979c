#pragma once

#include "importers/common/import.h"

// Each gives a project with one palette.

namespace vx {

/// A GIMP .gpl, a JASC .pal or a list of hex colours, told apart by the first line.
Result<Imported> readPaletteText(const ImportSource& source, const ImportOptions& options = {},
                                 const Progress& progress = {});

/// A strip of square swatches, as MagicaVoxel and Lospec save them. Of any other picture, each colour once.
Result<Imported> readPaletteImage(const ImportSource& source, const ImportOptions& options = {},
                                  const Progress& progress = {});

} // namespace vx
