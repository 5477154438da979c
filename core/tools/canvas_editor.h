#pragma once

#include "core/base/progress.h"
#include "core/tools/canvas.h"

namespace vx {

enum class Mode : std::uint8_t { Add, Erase, Paint };

/// Changes the units of a canvas. What lies outside its limits is left out.
class CanvasEditor {
public:
    explicit CanvasEditor(Canvas canvas, Progress progress = {});

    /// As it was before any change.
    const Canvas& canvas() const { return canvas_; }
    const Progress& progress() const { return progress_; }

    /// Adds to the empty places of the box, or paints or erases the filled ones. Painting a block replaces it.
    void apply(Mode mode, const Box& units, const Piece& piece = {});
    void apply(Mode mode, const VoxelSet& units, const Piece& piece = {});
    /// Fills them all.
    void set(const Box& units, const Piece& piece);

    /// The project with the changes.
    Project build();

private:
    void applyToSlab(Mode mode, glm::ivec3 slab, const Ink& ink);
    void boundMemory();

    Canvas canvas_;
    Progress progress_;
    Box limits_;
    CellEditor cells_;
    GridBuilder blocks_;
};

} // namespace vx
