#pragma once

#include "core/tools/edit.h"

// The one-click operations. Those that take a selection work within the box around it, or with none on the canvas's
// whole frame.

namespace vx {

/// Fills every empty unit.
Edit fillUnits(const Canvas& canvas, const Selection& selection, const Piece& piece);
/// Fills the layers from `low` up to `high`, counted from the floor, and empties the others. Colours stay.
Edit keepHeights(const Canvas& canvas, const Selection& selection, const Piece& piece, int low, int high);
/// Empties what is filled, and fills what is empty.
Edit invertUnits(const Canvas& canvas, const Selection& selection, const Piece& piece);
/// Empties the units that have a neighbour on all six sides.
Edit hollowUnits(const Canvas& canvas, const Selection& selection);
Edit eraseEverything(const Canvas& canvas);
/// Moves, flips or turns all of it. In a single block, what leaves on one side comes back on the other.
Edit moveEverything(const Canvas& canvas, const Motion& motion);

/// The box that these operations work in, in the unit of selections.
Box operationBox(const Canvas& canvas, const Selection& selection);

/// A copy of one layer.
struct LayerClip {
    Clip clip;
    /// In the clip's unit.
    Box slice;
    int axis = 1;
};

LayerClip copyLayer(const Canvas& canvas, Layer layer);
Edit clearLayer(const Canvas& canvas, Layer layer);
/// Replaces `count` layers, from this one up, with the copy, which must come from a canvas of the same unit.
/// A copy from another axis is laid across this one.
Edit pasteLayer(const Canvas& canvas, const std::shared_ptr<const LayerClip>& copy, Layer layer, int count = 1);

} // namespace vx
