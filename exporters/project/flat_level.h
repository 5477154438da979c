#pragma once

#include "core/base/progress.h"
#include "core/model/instance_tree.h"

namespace vx {

/// A level's instances as a game that knows no tree wants them: an entry for each placed part, marker and lowered
/// plant.
struct FlatLevel {
    struct Entry {
        /// In the level's coordinates, with an object that has no parts.
        Instance instance;
        /// The name of the outermost thing that it belongs to, if there is one.
        std::string group;
    };

    std::vector<Entry> entries;
    /// The objects that were made for it: the own cells of one that also has parts, and each sheared part, baked.
    std::vector<AssetId> objects;
    /// The entries say all that the tree does.
    bool isWhole = true;
};

/// The grid as it is exported: each lowered plant has an entry instead.
Grid withoutLoweredPlants(const Project& project, const Grid& grid);

/// A level that shows an object, a definition or a shape, for exporting that alone.
AssetId addStandInLevel(Project& project, AssetId asset);

/// Adds the objects that it needs to the project.
Result<FlatLevel> flattenLevel(Project& project, AssetId level, const Progress& progress = {});

} // namespace vx
