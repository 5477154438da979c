#pragma once

#include "core/tools/mask.h"

namespace vx {

/// Masks for code that draws wherever it likes: what they forbid is taken back afterwards. An added cell belongs to the
/// old one that is nearest to it, so snow that falls on a whole model stays only on the selection.
class MaskedChanges {
public:
    MaskedChanges(const Project& project, AssetId asset, Selection selection, std::vector<Ink> inks);
    MaskedChanges(const MaskedChanges&) = delete;
    MaskedChanges& operator=(const MaskedChanges&) = delete;

    /// `after` differs from `before` only in grids and in added colours. What one call keeps, later ones may change.
    void limit(const Project& before, Project& after, const Progress& progress);

private:
    bool isOpen(glm::ivec3 cell) const;
    void growBy(VoxelSet added, const Canvas& old, const Progress& progress);

    ToolContext start_;
    Mask mask_;
    /// Of the cells that were added so far.
    VoxelSet grown_;
    VoxelSet takenBack_;
};

} // namespace vx
