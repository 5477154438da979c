#include "core/brushes/brushes.h"

#include "core/base/listed.h"

namespace vx {

std::span<const Brush> brushes() {
    static const std::array all{
        VX_LISTED(Brush, voxelBrush),     VX_LISTED(Brush, lineBrush),     VX_LISTED(Brush, boxBrush),
        VX_LISTED(Brush, ellipsoidBrush), VX_LISTED(Brush, cylinderBrush), VX_LISTED(Brush, solidBrush),
        VX_LISTED(Brush, branchBrush),    VX_LISTED(Brush, patternBrush),  VX_LISTED(Brush, faceBrush),
        VX_LISTED(Brush, sculptBrush),    VX_LISTED(Brush, fillBrush),     VX_LISTED(Brush, sprayBrush),
        VX_LISTED(Brush, shadeBrush),     VX_LISTED(Brush, pickerBrush),   VX_LISTED(Brush, selectBrush),
        VX_LISTED(Brush, lassoBrush),     VX_LISTED(Brush, pivotBrush),
    };
    return all;
}

const Brush& brushNamed(std::string_view id) {
    return *std::ranges::find(brushes(), id, &Brush::id);
}

} // namespace vx
