#include "app/gui/features/terrain_feature.h"

#include "app/gui/features/tool_panel.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/frame/main_window.h"
#include "views/session/qt_convert.h"
#include "views/terrain/terrain_tool.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/parameter_form.h"

#include <QScrollArea>

namespace vx {

void addTerrainFeature(MainWindow& window, const EditingParts& parts) {
    auto* panel = new TerrainPanel(window.session());
    window.addPanel("terrain", MainWindow::tr("Terrain"), scrolling(panel), PanelPlace::RightTop, Workspace::Level);
    auto* tool = new TerrainTool(parts.tools, parts.viewport, *panel, &window);
    showPanelWithTool(window, parts.tools, "terrain", tool);
    addViewportTool(window, parts, tool,
                    {.id = "tool.terrain",
                     .text = MainWindow::tr("Shape Terrain"),
                     .tip = MainWindow::tr("Raise, flatten and smooth the ground, and lay roads and rivers"),
                     .icon = "ground-raise",
                     .shortcut = "Shift+D",
                     .menu = Menu::Level});
    for (const TerrainMode& mode : terrainModes()) {
        window.actions().add(
            {.id = "terrain." + toQt(mode.id),
             .text = recordText(mode.title),
             .tip = recordText(mode.tip),
             .icon = "ground-" + toQt(mode.id),
             .menu = Menu::Level,
             .submenu = MainWindow::tr("Terrain"),
             .enabledWhen = [tool] { return tool->isAvailable(); },
             .checkedWhen = [=, &mode,
                             &tools = parts.tools] { return tools.activeTool() == tool && &panel->mode() == &mode; },
             .run =
                 [=, &mode, &tools = parts.tools, &viewport = parts.viewport] {
                     panel->setMode(mode);
                     tools.setActiveTool(tool);
                     viewport.setFocus();
                 }});
    }
    panel->addModeButtons();
}

} // namespace vx
