#include "core/brushes/freehand_gesture.h"

namespace vx {
namespace {

class VoxelGesture : public FreehandGesture {
public:
    using FreehandGesture::FreehandGesture;

private:
    void dab(const Target& target, VoxelSet& region) override {
        if (centre_ != target.unitFor(mode())) {
            centre_ = target.unitFor(mode());
            region.insert(tipAt(context(), *centre_));
        }
    }

    std::optional<glm::ivec3> centre_;
};

} // namespace

Brush voxelBrush() {
    return {.id = "voxel",
            .title = "Voxel",
            .tip = "Draw freehand with a cube or a sphere",
            .icon = "brush-voxel",
            .keys = "V",
            .options = {&tipSize, &tipRound},
            .sizeOption = &tipSize,
            .freehand = true,
            .start = startStroke<VoxelGesture>,
            .cursor = tipCursor};
}

} // namespace vx
