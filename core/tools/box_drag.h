#pragma once

#include "core/tools/tool_context.h"

namespace vx {

/// Follows the far corner of a dragged box or line.
///
/// The corner lies on the surface under the pointer, or else in the plane where the drag began. While Control is held,
/// it moves straight away from that plane instead, and it keeps that height afterwards.
class BoxDrag {
public:
    BoxDrag(const Target& start, Mode mode, bool mayRise = true);

    void follow(const ToolContext& context, const Pointer& pointer);

    glm::ivec3 from() const { return start_.unitFor(mode_); }
    glm::ivec3 to() const { return end_; }
    Box box() const { return Box::between(from(), end_); }
    Direction face() const { return start_.face; }
    bool raised() const { return raised_; }

private:
    Target start_;
    Mode mode_;
    bool mayRise_;
    glm::ivec3 end_;
    /// Where the pointer last met a surface, in units, and the corner that it gave.
    glm::dvec3 anchor_;
    glm::ivec3 anchorUnit_;
    bool raised_ = false;
    bool pressed_ = false;
};

} // namespace vx
