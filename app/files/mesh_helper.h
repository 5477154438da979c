#pragma once

#include "importers/common/import.h"

#include <chrono>
#include <filesystem>

namespace vx {

/// Runs voxchisel-assimp, which lies beside the running program, unless another `program` is given.
/// A crash of the program is an ordinary error. So is a hang: it gets `patience`, and more for a large input.
/// Cancelling the job ends it.
MeshHelper meshHelper(const Progress& progress, std::filesystem::path program = {},
                      std::chrono::milliseconds patience = std::chrono::seconds(30));

} // namespace vx
