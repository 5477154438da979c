#pragma once

#include "app/gui/features/editing_parts.h"
#include "views/session/action_registry.h"

namespace vx {

class MainWindow;
class ViewportTool;

/// The modes, brushes, units and mirrors, with their buttons and settings.
void addToolsFeature(MainWindow& window, const EditingParts& parts);

/// Adds a tool of the Level workspace that takes over the 3D view's pointer: its action, a button below the brushes,
/// and its settings. The record needs an id, a text and an icon; what it does, and when it is checked and enabled, is
/// filled in here.
void addViewportTool(MainWindow& window, const EditingParts& parts, ViewportTool* tool, ActionRecord record);

/// Shows these settings in the top toolbar while the tool is active.
void addOptionsPage(const EditingParts& parts, const ViewportTool* tool, QWidget* page);

} // namespace vx
