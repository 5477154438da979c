#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds on what a project may hold. Input past one is refused before anything is allocated.
namespace vx::limits {

inline constexpr std::size_t fileBytes = std::size_t{1} << 30;
/// Enough for the deepest tree, with a deep property at its tip.
inline constexpr int jsonDepth = 640;
/// Block coordinates lie within plus or minus this, so that cell coordinates at any resolution fit 27 bits.
inline constexpr int blockCoordinate = 1 << 20;
/// Instances within one another, through groups, parts and objects.
inline constexpr int treeDepth = 256;
/// Parts that one asset shows by way of the objects that it places, each copy counted.
inline constexpr std::int64_t nestedParts = 1 << 21;
/// Points of a marker's path.
inline constexpr int pathPoints = 65536;
/// In seconds.
inline constexpr double animationLength = 1e6;
inline constexpr int imageSide = 16384;
inline constexpr int atlasSide = 4096;
/// Blocks that the instances of one bake may cover.
inline constexpr std::int64_t bakedBlocks = 1 << 24;
/// Cells in a file of a format that stores each one.
inline constexpr std::int64_t storedCells = std::int64_t{1} << 28;

} // namespace vx::limits
