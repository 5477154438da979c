#pragma once

#include "core/model/project.h"

namespace vx {

/// How two states of a project differ. Found by comparing pointers, so it costs next to nothing.
/// For the blocks that changed in a grid, see Grid::blocksDifferingFrom.
struct ChangeSet {
    bool settings = false;
    bool images = false;
    bool markerKinds = false;
    /// Added, removed or changed, by id.
    std::vector<std::pair<AssetKind, AssetId>> assets;

    static ChangeSet between(const Project& before, const Project& after);

    bool empty() const { return !settings && !images && !markerKinds && assets.empty(); }
    bool touches(AssetId id) const;
    bool touches(AssetKind kind) const;
};

} // namespace vx
