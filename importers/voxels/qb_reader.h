#pragma once

#include "importers/common/import.h"

namespace vx {

/// Reads a Qubicle .qb file: an object and an instance for each matrix.
Result<Imported> readQb(const ImportSource& source, const ImportOptions& options = {}, const Progress& progress = {});

} // namespace vx
