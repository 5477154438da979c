#pragma once

#include "core/tools/tool_context.h"

namespace vx {

/// ToolContext::maskInks for a stroke that starts on this unit. On one of the shades in hand, it has them all.
std::vector<Ink> maskInksAt(const ToolContext& context, glm::ivec3 unit);

/// The units that a selection and a colour leave open to the brushes. The context must outlive it.
class Mask {
public:
    explicit Mask(const ToolContext& context);

    bool isOn() const { return !context_.selection.empty() || !context_.maskInks.empty(); }
    /// Whether a filled unit may change.
    bool allows(glm::ivec3 unit) const;
    /// What a stroke may change of a region. What is added must hang on to an open unit.
    VoxelSet within(const VoxelSet& region, Mode mode) const;

private:
    const ToolContext& context_;
    Canvas selected_;
};

} // namespace vx
