#pragma once

#include "core/base/bytes.h"
#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/mesh/loose_mesh.h"
#include "core/model/project.h"

#include <functional>

namespace vx {

/// The groups of ImportOptions, as bits: a format names those that it reads.
enum ImportOptionGroup : std::uint8_t { ImportMirror = 1, ImportVoxelising = 2, ImportDepth = 4, ImportLayers = 8 };

struct ImportOptions {
    /// The id of an ImportFormat. Empty chooses by the file's extension.
    std::string format;
    /// Cells along a block's side in the project that a model becomes.
    int resolution = 16;

    /// ImportMirror: flips z, since the writers of .qb files disagree about it.
    bool mirror = false;

    /// ImportVoxelising: cells for each unit of a mesh.
    double cellsPerMetre = 16;
    /// ImportVoxelising: if above 0, the mesh is scaled so that its longest side has this many cells.
    int fit = 0;
    /// ImportVoxelising: leaves closed meshes hollow.
    bool surfaceOnly = false;

    /// ImportDepth: cells that a sprite is extruded to.
    int depth = 1;
    /// ImportLayers: how many layers a strip holds. 0 reads numbered files, or else a strip of squares.
    int layers = 0;
};

/// One file to import, and the way to the files beside it.
struct ImportSource {
    Bytes bytes;
    /// The file's name without its extension, which names what has no name of its own.
    std::string name;
    /// Absolute, in UTF-8 with "/". The paths in the file are relative to its folder.
    std::string path;
    /// Reads another file by its absolute path, such as a mesh's texture.
    std::function<Result<std::string>(const std::string& path)> readFile;
    MeshHelper meshHelper;
};

struct Imported {
    Project project;
    std::vector<std::string> warnings;
};

} // namespace vx
