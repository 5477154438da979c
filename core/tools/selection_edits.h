#pragma once

#include "core/tools/edit.h"
#include "core/tools/tool_context.h"

namespace vx {

enum class SelectHow : std::uint8_t { Replace, Add, Subtract };

/// The selection after these units of the canvas join or leave it. Empty ones are left out.
Selection combined(const Canvas& canvas, const Selection& old, std::span<const Box> units, SelectHow how);
/// The unit that selections on this canvas are kept in.
Unit selectionUnit(const Canvas& canvas);

Edit selectAll(const Canvas& canvas);
Edit invertSelection(const Canvas& canvas, const Selection& selection);

/// Moves, flips or turns what is selected, which floats from then on. A move counts in the selection's unit.
Edit moveSelection(const Canvas& canvas, const Selection& selection, const Motion& motion);
/// The same for any transform in that unit. With `copy`, what was selected stays behind.
Edit transformSelection(const Canvas& canvas, const Selection& selection, const glm::dmat4& transform,
                        bool copy = false);
/// One copy for each transform. They float together.
Edit repeatSelection(const Canvas& canvas, const Selection& selection, const std::vector<glm::dmat4>& transforms);
/// Takes the shape of a floating selection out of what lies under it, or with `keep`, all else.
Edit cutWithSelection(const Selection& selection, bool keep);
/// By one unit all round, among the filled ones.
Edit growSelection(const Canvas& canvas, const Selection& selection);
Edit shrinkSelection(const Canvas& canvas, const Selection& selection);
Edit eraseSelection(const Canvas& canvas, const Selection& selection);
/// With the ink or the shades.
Edit paintSelection(ToolContext context);

Clip copyOf(const Canvas& canvas, const Selection& selection);
/// Places the clip, floating and selected, where it came from, or as near to that as the canvas's limits allow.
/// A clip of blocks cannot go into a single block.
Edit pasteClip(const Canvas& canvas, const std::shared_ptr<const Clip>& clip);

} // namespace vx
