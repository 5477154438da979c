#pragma once

#include "core/tools/tool_context.h"

namespace vx {

/// A command on the selection, or on all of the asset under edit. Its action is made from this, and if it has
/// parameters, a dialog that previews it in the view.
struct ToolCommand {
    enum class Needs : std::uint8_t { Content, Selection, Floating, Object };

    /// That of its action.
    std::string_view id;
    std::string_view title;
    std::string_view tip;
    std::string_view keys;
    /// Within the Edit menu if it needs a selection, and else within Shape.
    std::string_view submenu;
    Needs needs = Needs::Content;
    Parameters parameters;
    Edit (*make)(const ToolContext&, const Arguments&) = nullptr;
    /// What the fields start with, where the selection suggests more than the standards.
    void (*suggest)(const ToolContext&, Arguments&) = nullptr;
};

std::span<const ToolCommand> selectionCommands();
std::span<const ToolCommand> sculptCommands();

/// What a selection turns and scales about, in its units: its joint, or if it has none or `aboutMiddle` is set, its
/// middle.
glm::dvec3 turningPointOf(const Canvas& canvas, const Selection& selection, bool aboutMiddle);

} // namespace vx
