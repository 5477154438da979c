#pragma once

#include "core/tools/gesture.h"

namespace vx {

/// All there is to know about a brush. Its action, its button and its fields are made from this.
struct Brush {
    std::string_view id;
    std::string_view title;
    std::string_view tip;
    /// The name of a file in resources/icons.
    std::string_view icon;
    std::string_view keys;
    /// What it reads from ToolSettings::options, and the one of them that Larger and Smaller Brush change.
    Parameters options;
    const Parameter* sizeOption = nullptr;

    /// It adds, erases or paints, as the mode says.
    bool draws = true;
    /// It works in cells whatever the unit, paints where others add, and so places no blocks.
    bool coatsCells = false;
    /// It changes what is there in a way of its own, so it has no modes.
    bool retouches = false;
    /// It moves or copies cells, which cannot be done across parts.
    bool reshapes = false;
    /// Only the Model workspace has a button for it.
    bool forModels = false;
    /// A drag goes on showing the cursor, and not the box around the stroke.
    bool freehand = false;
    /// A click takes up what is under the pointer.
    bool picks = false;
    /// It moves an object's pivot, so it needs an object.
    bool movesPivot = false;

    /// Null where it has nothing to work on.
    std::unique_ptr<Gesture> (*start)(ToolContext, const Target&, const Pointer&) = nullptr;
    /// Without this, a press that meets nothing does nothing.
    std::unique_ptr<Gesture> (*startInVoid)(ToolContext, const Pointer&) = nullptr;
    /// The units that a click would start from. Without this, the one that the mode would change.
    Box (*cursor)(const ToolContext&, const Target&, Mode) = nullptr;
    /// Whether a press there would take hold of something.
    bool (*grabs)(const ToolContext&, const Target&) = nullptr;
    /// For the status bar. Without this, what the buttons do in each mode.
    std::string_view (*hint)(const ToolContext&) = nullptr;

    bool has(const Parameter& option) const { return std::ranges::count(options, &option) > 0; }
    bool placesBlocks() const { return draws && !coatsCells && !retouches && !reshapes; }
};

/// The gesture that a press starts with the chosen brush, already moved there. It may be null.
std::unique_ptr<Gesture> startGesture(ToolContext context, const Pointer& pointer);

Box cursorBox(const ToolContext& context, const Target& target, Mode mode);

} // namespace vx
