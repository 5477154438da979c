#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/edit/edited.h"
#include "core/model/project.h"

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
    std::vector<std::string> companions;
};

/// It shows the level that got the instances, or else the shape or the first object.
struct ModelImport : Edited {
    std::vector<AssetId> objects;
};

/// Adds a model to a project, one voxel to a cell. Its instances go into `level`, as one group if they are several, or
/// as one object if they are animated; for None, into a new level that is named after the file. With no level at all,
/// nothing is placed. A file that has definitions, such as a Minecraft build, joins as it is.
Result<ModelImport> importModel(const Project& project, const ModelFile& file, const ImportChoices& choices,
                                std::optional<AssetId> level = AssetId::None, const Progress& progress = {});

/// From a file's axes to a project's: the up axis, then the mirrors.
glm::dmat3 importTurn(const ImportChoices& choices);
/// ObjectSource::modelFingerprint for one model of a file, or for null the whole of it.
std::string fingerprintOfModel(const ModelFile& file, const Object* model);
Result<> requireVoxels(const ModelFile& file);

/// The object that importing one model of a file would give, or for null the whole file, with its source. The colours
/// and definitions that it needs go into `result`, where definitions from an earlier import are replaced.
Result<Object> importAgain(ModelImport& result, const ModelFile& file, const ImportChoices& choices,
                           const Object* model);

} // namespace vx
