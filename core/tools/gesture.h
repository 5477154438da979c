#pragma once

#include "core/tools/tool_context.h"

namespace vx {

/// One drag, from the press to the release. It picks against the snapshot from its start, so a stroke does not climb
/// over its own cells. It changes nothing itself: to cancel it, drop it.
class Gesture {
public:
    /// The first three are those of Mode.
    enum class Purpose : std::uint8_t { Add, Erase, Paint, Select, Move, Pivot, Split };

    virtual ~Gesture() = default;

    Purpose purpose() const { return purpose_; }
    const ToolContext& context() const { return context_; }
    /// Around what it changes, before any mirror.
    const Box& extent() const { return extent_; }

    virtual void move(const Pointer& pointer) = 0;
    /// What releasing the button now would do.
    virtual Edit edit() const = 0;
    /// The figures to show: a size, or for a move its offset, or for a split its place. A pivot's counts in half cells.
    virtual glm::ivec3 measure() const { return extent_.size(); }
    /// A closed line to show, in blocks.
    virtual std::vector<glm::dvec3> outline() const { return {}; }
    /// Whether Control now drags away from the surface.
    virtual bool mayRise() const { return false; }

protected:
    Gesture(ToolContext context, Purpose purpose) : context_(std::move(context)), purpose_(purpose) {}
    void setExtent(const Box& extent) { extent_ = extent; }

private:
    ToolContext context_;
    Purpose purpose_;
    Box extent_;
};

} // namespace vx
