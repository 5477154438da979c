#pragma once

#include "views/session/action_registry.h"

namespace vx {

class MainWindow;
class ViewportTool;

/// The modes, brushes, units and mirrors, with their buttons and settings.
void addToolsFeature(MainWindow& window);

/// Adds a tool that takes over the 3D view's pointer: its action, a button below the brushes, and its settings.
/// The record needs an id, a text and an icon; what it does, and when it is checked and enabled, is filled in here.
void addViewportTool(MainWindow& window, ViewportTool* tool, ActionRecord record);

} // namespace vx
