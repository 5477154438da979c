#pragma once

#include "core/tools/tool_context.h"

namespace vx {

/// Says which of a run of shades each unit of a stroke gets.
class ShadeChooser {
public:
    /// `bounds` lies around the stroke.
    ShadeChooser(const ToolContext& context, const Box& bounds);
    /// A place in ToolContext::shades.
    std::size_t at(glm::ivec3 unit) const;

private:
    Shading shading_;
    int count_;
    std::uint64_t seed_;
    glm::dvec3 start_;
    /// How much of the gradient one step along each axis covers.
    glm::dvec3 slope_;
};

} // namespace vx
