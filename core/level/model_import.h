#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "model/project.h"

namespace vx {

/// A model file as an importer has read it.
struct ModelFile {
    /// Objects, their palettes, and a first level that places them.
    Project content;
    /// The file's name without its extension.
    std::string name;
    /// As in ObjectSource. With no path, the objects remember no source.
    std::string path;
    std::string digest;
};

struct ModelImport {
    Project project;
    /// What shows the result: the level that got the instances, or the shape.
    AssetId shown = AssetId::None;
    std::vector<AssetId> objects;
    std::vector<AssetId> instances;
    std::vector<std::string> warnings;
};

/// Adds a model to a project, one voxel to a cell. Its instances go into `level`, as one group if they are several;
/// for None, into a new level that is named after the file.
Result<ModelImport> importModel(const Project& project, const ModelFile& file, const ImportChoices& choices,
                                AssetId level = AssetId::None, const Progress& progress = {});

/// The files that objects came from: each once, sorted.
std::vector<std::string> sourcePaths(const Project& project);
/// Whether some object came from this file when it had another digest.
bool isStale(const Project& project, const std::string& path, const std::string& digest);

/// Replaces the cells of every object that came from this file, with the choices that each remembers. Instances stay
/// as they are. An object whose model is gone from the file is kept, with a warning.
Result<ModelImport> reimportModel(const Project& project, const ModelFile& file, const Progress& progress = {});

} // namespace vx
