#pragma once

#include "core/placement/instances.h"
#include "core/tools/edit.h"

namespace vx {

/// Where the parts of what is being edited are listed.
struct PartPlace {
    /// The edited object itself, or the one that it is a part of.
    AssetId holder = AssetId::None;
    /// In the second case, its instance there.
    AssetId part = AssetId::None;
};

/// Where a selection would swing from, in blocks: the middle of where it touches the rest. Nullopt if it does not.
std::optional<glm::dvec3> jointOfSelection(const Canvas& canvas, const Selection& selection);

/// The selected cells of an object become a part, which stands where they did. Its joint is the middle of where they
/// touched the rest, and the parts that are joined to those cells become its children.
Edit splitIntoPart(const Canvas& object, const Selection& selection, PartPlace place, const std::string& name);

/// Merges several parts into the first. One alone goes into its parent, or else into the holder's own grid. Children
/// stay where they are seen, and objects that nothing places any more are deleted.
Result<Edited> joinParts(const Project& project, AssetId holder, const InstanceIds& ids, const Progress& progress = {});

/// An object with its parts as one grid, so that a brush can run across them all.
class MergedParts {
public:
    /// `shown` has the parts where they are seen; `project` is what gets edited.
    static Result<MergedParts> of(const Project& project, const Project& shown, AssetId holder);

    const Canvas& canvas() const { return canvas_; }
    /// Turns an edit of canvas() into one of the parts: each cell that it erased is erased, and each that it changed
    /// takes its new colour.
    Edit spread(const Edit& edit, const Ink& ink) const;

private:
    struct Part {
        AssetId object = AssetId::None;
        glm::dmat4 transform{1};
    };

    MergedParts(Project project, Canvas canvas) : project_(std::move(project)), canvas_(std::move(canvas)) {}

    Project project_;
    Canvas canvas_;
    std::vector<Part> parts_;
};

} // namespace vx
