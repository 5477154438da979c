#pragma once

#include "core/edit/edited.h"
#include "core/tools/clip.h"

namespace vx {

/// Selected units that were moved or pasted. They can move again without harming what they now cover.
struct Floating {
    /// The canvas before the first move, and the places that the clip was lifted from.
    Canvas base;
    VoxelSet hole;
    Clip clip;
    /// If it has been turned or scaled freely: what it was before, and the way from there. Each further change starts
    /// from that again, so that none wears it down.
    std::shared_ptr<const Clip> original;
    glm::dmat4 transform{1};
};

/// Cheap to copy.
struct Selection {
    /// Cell or Block: selected slabs are kept as their cells.
    Unit unit = Unit::Cell;
    Shared<VoxelSet> positions;
    /// Valid only until the project changes in some other way.
    std::shared_ptr<const Floating> floating;

    bool empty() const { return positions->empty(); }
};

struct EditOutcome : Edited {

    /// Set when it changes.
    std::optional<Selection> selection;
    /// It would reach more units than a tool may, so nothing was done.
    bool tooLarge = false;
};

/// A change that has not been worked out yet. It holds all that it needs, so any thread may run it, any number of
/// times.
struct Edit {
    /// The outcome means nothing once the progress is cancelled.
    std::function<EditOutcome(const Progress&)> work;
    /// It takes a few milliseconds at most, so it can follow the pointer.
    bool quick = false;

    EditOutcome run() const { return work({}); }
};

/// `change` may fill in the outcome's selection, or say that it is too large.
Edit canvasEdit(Canvas canvas, bool quick, std::function<void(CanvasEditor&, EditOutcome&)> change);
/// A quick edit of something other than cells.
Edit projectEdit(Project project, std::function<void(Project&)> change);

/// Whether an edit of these units is quick.
bool isSmall(const Canvas& canvas, const Box& units);
/// Whether one edit may fill them all.
bool isWithinReach(const Canvas& canvas, const Box& units);

} // namespace vx
