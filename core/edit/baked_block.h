#pragma once

#include "core/model/resolved_grid.h"

namespace vx {

/// How an instance lies in the level.
struct BakeOrientation {
    /// It is only turned about y and moved by whole blocks, so its blocks' images line up with the level's.
    bool onBlocks = false;
    std::uint8_t turn = 0;
    /// The object's face that looks most upward: the one that gives a flattened cell its colour, if it is open.
    Direction shownFace = Direction::Top;
};

/// What tells palette colours apart.
using PaintKey = std::tuple<Color, Route, AssetId, Finish, int>;
inline PaintKey paintKey(const PaletteColor& paint) {
    return {paint.color, paint.route, paint.material, paint.finish, paint.vox.index};
}

/// One block of a level while instances are baked into it. It decides the block's definition, and for each cell a
/// value that keeps its look under that definition.
class BakedBlock {
public:
    struct Incoming {
        const ResolvedBlock* block = nullptr;
        const ResolvedGrid* grid = nullptr;
        const BakeOrientation* orientation = nullptr;
        /// In the object's grid.
        glm::ivec3 cell{0};
    };
    struct Outcome {
        Block block;
        /// When not empty, the shape's values count into these, and it has no palette yet.
        std::vector<PaletteColor> ownColors;
    };

    explicit BakedBlock(const BlockResolver& resolver)
        : resolver_(resolver), resolution_(resolver.project().settings.resolution) {}

    /// `cell` is within the block.
    void overwrite(glm::ivec3 cell, const Incoming& incoming) {
        if (incoming_.empty()) {
            incoming_.resize(resolution_ * resolution_ * resolution_);
        }
        incoming_[cell.x + resolution_ * (cell.z + resolution_ * cell.y)] = incoming;
    }

    /// Nullopt when nothing came in.
    std::optional<Outcome> mergeOver(const Block* existing) const;

private:
    const BlockResolver& resolver_;
    int resolution_;
    std::vector<Incoming> incoming_;
};

} // namespace vx
