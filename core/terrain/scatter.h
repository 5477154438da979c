#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/edit/edited.h"
#include "core/model/project.h"

namespace vx {

struct ScatterItem {
    /// A definition or an object.
    AssetId asset = AssetId::None;
    double weight = 1;
};

struct ScatterOptions {
    std::vector<ScatterItem> items;
    /// The definitions to grow on. Empty for any solid block that is not an item itself.
    std::vector<AssetId> ground;
    /// For each free spot.
    double probability = 0.15;
    std::uint32_t seed = 1;
    /// Each item gets a random number of quarter turns.
    bool turn = true;
    /// Definitions also go where the ground ends inside a block: a plant stands lower there, and any other becomes an
    /// instance of a one-block object.
    bool onPartBlocks = true;
};

using BlockFilter = std::function<bool(glm::ivec3)>;

struct Scattered : Edited {
    /// Free spots, and how many of them got something.
    std::int64_t spots = 0;
    std::int64_t placed = 0;
};

/// Puts items on top of the level's blocks within `area` that `accepts`, if given, lets through. It changes no block,
/// and keeps clear of blocks and instances. What a spot gets depends on the seed and its position alone, so going over
/// an area twice adds nothing. Objects go into one group.
Result<Scattered> scatter(const Project& project, AssetId level, const Box& area, const ScatterOptions& options,
                          const BlockFilter& accepts = {}, const Progress& progress = {});

} // namespace vx
