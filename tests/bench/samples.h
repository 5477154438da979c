#pragma once

#include "core/model/project.h"

#include <filesystem>

// The benchmarks make their own inputs, the same on every run.

namespace vx::bench {

enum class LevelSize : std::uint8_t { OneChunk, HundredMetres, Kilometre };

/// Hills with a tree on every 25 m². Up to 100 m they are sculpted to the cell; the kilometre is terraced in slabs.
const Project& sampleLevel(LevelSize size);
const Project& starterVillage();

/// One level whose grid is a cube of winding caves in eight colours.
Project caves(int cells);
/// One level whose grid is a cube, half of whose cells are filled at random.
Project noise(int cells);
/// One level whose grid is a square of hills, four cells thick.
Project thinHills(int cells);

/// A folder that is removed at exit.
const std::filesystem::path& scratchFolder();

} // namespace vx::bench
