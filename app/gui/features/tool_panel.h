#pragma once

#include <QString>

namespace vx {

class MainWindow;
class ToolController;
class ViewportTool;

/// Brings a panel to the front of its tabs while a tool is active, and afterwards the one that it covered.
void showPanelWithTool(MainWindow& window, const ToolController& tools, const QString& panelId,
                       const ViewportTool* tool);

} // namespace vx
