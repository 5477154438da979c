#pragma once

#include "importers/common/import.h"
#include "importers/mesh/loose_mesh.h"

namespace vx {

/// Turns a mesh into one object, coloured by its textures, vertices and materials.
/// A mesh that lies on the cell grid gives exactly the cells that it encloses.
Result<Imported> voxelise(const LooseMesh& mesh, const ImportSource& source, const ImportOptions& options,
                          const Progress& progress = {});

/// What voxelise() reads from its options.
Parameters voxelisingOptions();

} // namespace vx
