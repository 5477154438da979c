#pragma once

#include "core/brushes/brush_gesture.h"

namespace vx {

/// Follows the pointer over the surface, and leaves what dab() says at each place on the way.
class FreehandGesture : public BrushGesture {
public:
    FreehandGesture(ToolContext context, const Target& /*target*/, Mode mode)
        : BrushGesture(std::move(context), mode) {}

    void move(const Pointer& pointer) override;
    Edit edit() const override;

protected:
    virtual void dab(const Target& target, VoxelSet& region) = 0;
    const VoxelSet& region() const { return region_; }
    /// An option's value, less what a light hand on the pen takes away.
    int pressed(const Parameter& option) const {
        return std::max(1, static_cast<int>(std::lround(context().settings.options.number(option) * pressure_)));
    }

private:
    void touch(const std::optional<Target>& target);

    VoxelSet region_;
    std::optional<Target> last_;
    Ray lastRay_;
    double pressure_ = 1;
    std::optional<bool> onModel_;
};

} // namespace vx
