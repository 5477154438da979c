#pragma once

namespace vx {

class BrushInput;
class ToolController;
class Viewport;
class ViewportLink;
class Workbench;

/// The middle of the window, for the features that add tools to it.
struct EditingParts {
    Viewport& viewport;
    ToolController& tools;
    BrushInput& input;
    ViewportLink& link;
    Workbench& bench;
};

} // namespace vx
