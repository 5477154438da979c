#pragma once

#include "core/model/project.h"

namespace vx {

/// One block as games take it: few boxes, and images that each cover a whole side of the block.
struct BoxedBlock {
    struct Piece {
        /// In cells.
        Box box;
        /// By Direction, places in `images`. -1 for a face that cannot be seen.
        std::array<int, 6> faces{};
    };

    BoxedBlock(const Project& project, const Block& block);

    /// None for a billboard, which has one image.
    std::vector<Piece> pieces;
    std::vector<Image> images;
    /// By Direction: the image of the faces that lie farthest out.
    std::array<int, 6> outermost{};
    /// The least of the images' pixels.
    int leastAlpha = 255;
    bool hasPartialAlpha = false;
};

/// Lower-case letters, digits and "_", as both games want names. Never empty.
std::string gameNameOf(std::string_view name);

} // namespace vx
