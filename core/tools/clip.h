#pragma once

#include "core/tools/canvas_editor.h"
#include "core/tools/motion.h"

namespace vx {

/// A copy of some units of a canvas, in the place that they came from until it is moved.
class Clip {
public:
    /// The filled ones among `boxes`. The canvas counts in cells or blocks.
    Clip(const Canvas& canvas, std::span<const Box> boxes);

    /// Cells of one ink.
    Clip(const VoxelSet& cells, const Ink& ink);

    Unit unit() const { return unit_; }
    bool empty() const { return runs_.empty(); }
    Box bounds() const;
    VoxelSet positions() const;

    Clip moved(const Motion& motion, const Box& frame) const;
    /// Turned and scaled in any way, so that thin parts survive. Blocks keep their own turn. The transform counts in
    /// its unit.
    Clip transformed(const glm::dmat4& transform) const;
    /// Whether that is within the limits.
    bool canTransform(const glm::dmat4& transform) const;
    /// With another's runs after its own. Both must come from one clip.
    void append(const Clip& other) { runs_.insert(runs_.end(), other.runs_.begin(), other.runs_.end()); }
    void forEachRun(const std::function<void(const Box&, const Piece&)>& visit) const;
    /// Each unit repeated `depth` times beside its place.
    Clip extruded(Direction direction, int depth) const;
    /// With two axes exchanged. Blocks keep their own turn.
    Clip withAxesSwapped(int first, int second) const;

    /// The same look in a later state of the project, whose palettes may have been reordered and whose assets may be
    /// gone. Colours that it no longer has are added to it.
    Clip adoptedBy(Project& project) const;
    /// Overwrites what is there.
    void place(CanvasEditor& editor, glm::ivec3 offset = glm::ivec3(0)) const;

private:
    struct Run {
        Box box;
        std::uint32_t piece = 0;
    };

    Project source_;
    Unit unit_;
    std::vector<Piece> pieces_;
    std::vector<Run> runs_;
};

} // namespace vx
