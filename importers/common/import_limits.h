#pragma once

#include "core/base/limits.h"

#include <cstddef>

/// Bounds on what a file may ask for. docs/file-format.md lists them.
namespace vx::limits {

/// Chunks that the runs of a project may touch, beside one for each `bytesPerChunk` of the file.
inline constexpr std::int64_t chunksFromRuns = 1 << 17;
inline constexpr int bytesPerChunk = 32;
/// Nodes of a model file's scene graph, counted once for each path that leads to them.
inline constexpr int sceneNodes = 1 << 21;
inline constexpr int sceneDepth = 512;
/// Of a name in a scene graph, which every instance below it repeats.
inline constexpr std::size_t sceneNameBytes = 1024;
/// Cells along a side of one matrix, and layers in a stack.
inline constexpr int modelSide = 8192;
/// Cells that one model file may fill.
inline constexpr std::int64_t modelCells = std::int64_t{1} << 30;
/// Cells of one compressed box of voxels, filled or not, and along its side.
inline constexpr std::int64_t packedCells = 1 << 27;
inline constexpr int packedSide = 2048;
/// Tiles of 16³ cells that a .gox places.
inline constexpr int goxTiles = 1 << 16;
inline constexpr int nbtDepth = 512;
/// Different states in a build.
inline constexpr int blockStates = 65535;
/// Of one file in a resource pack.
inline constexpr std::size_t packFileBytes = 1 << 25;
/// Elements of a Blockbench model, and the blocks that its cubes cover.
inline constexpr int modelCubes = 4096;
inline constexpr int cubeBlocks = 16384;
inline constexpr int spriteDepth = 256;
inline constexpr int modelColors = 1 << 20;
inline constexpr std::size_t paletteFileColors = 1 << 16;
inline constexpr std::size_t meshTriangles = 1 << 24;
/// Cutting a polygon into triangles takes at least the square of this.
inline constexpr std::size_t polygonCorners = 4096;
/// Cells along a side of a voxelised mesh, and cells that its surface covers.
inline constexpr int meshSide = 4096;
inline constexpr int meshSurfaceCells = 1 << 25;
inline constexpr std::int64_t imagePixels = std::int64_t{1} << 27;
inline constexpr int jpegScans = 100;

} // namespace vx::limits
