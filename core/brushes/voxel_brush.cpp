#include "core/brushes/freehand_gesture.h"

#include <utility>

namespace vx {
namespace {

class VoxelGesture : public FreehandGesture {
public:
    using FreehandGesture::FreehandGesture;

private:
    void dab(const Target& target, VoxelSet& region) override {
        if (const std::pair now(target.unitFor(mode()), pressed(tipSize)); std::exchange(last_, now) != now) {
            region.insert(stampAt(context(), now.first, now.second, context().settings.options.isOn(tipRound)));
        }
    }

    std::optional<std::pair<glm::ivec3, int>> last_;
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
