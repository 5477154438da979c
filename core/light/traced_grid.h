#pragma once

#include "core/base/progress.h"
#include "core/light/glow_patches.h"
#include "core/light/wide_tree.h"

namespace vx {

/// One grid, made ready for the path tracer. Its cells are joined into boxes, and colours are looked up only where a
/// ray ends. So it needs no mesh, and its size follows the form alone.
class TracedGrid {
public:
    /// Glowing patches that one scene may aim rays at. Any others light it only by chance.
    static constexpr std::size_t mostPatches = 300'000;

    /// A part that is small enough for single precision.
    struct Piece {
        /// In cells. The tree's boxes, which are tagged with their Filling, count from its low corner.
        Box cells;
        WideTree tree;
    };
    /// A shape with too many copies to list the boxes of each. They count from the low corner of its block.
    using SharedShape = WideTree;

    /// Not whole once the job is cancelled.
    TracedGrid(std::shared_ptr<const BlockResolver> resolver, const Grid& grid, const Progress& progress);

    const Grid& source() const { return source_; }
    const ResolvedGrid& blocks() const { return blocks_; }
    const std::vector<Piece>& pieces() const { return pieces_; }
    const SharedShape& sharedShape(std::uint32_t number) const { return shared_[number]; }
    bool hasClouds() const { return hasClouds_; }
    const std::optional<std::vector<GlowPatch>>& patches() const { return patches_; }

private:
    std::shared_ptr<const BlockResolver> resolver_;
    Grid source_;
    ResolvedGrid blocks_;
    std::vector<Piece> pieces_;
    std::vector<SharedShape> shared_;
    std::optional<std::vector<GlowPatch>> patches_;
    bool hasClouds_ = false;
};

} // namespace vx
