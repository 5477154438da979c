#include "app/gui/features/level_feature.h"

#include "app/gui/features/tool_panel.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/frame/main_window.h"
#include "views/level/blast_tool.h"
#include "views/level/scatter_tool.h"
#include "views/level/walk_mode.h"
#include "views/widgets/form_parts.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace vx {

void addLevelFeature(MainWindow& window, const EditingParts& parts, ThumbnailCache& thumbnails) {
    auto& tools = parts.tools;
    auto& viewport = parts.viewport;
    auto* panel = new ScatterPanel(tools);
    window.addPanel("scatter", MainWindow::tr("Scatter"), scrolling(panel), PanelPlace::RightTop, Workspace::Level);
    auto* scatter = new ScatterTool(tools, viewport, *panel, &window);
    showPanelWithTool(window, parts.tools, "scatter", scatter);
    addViewportTool(window, parts, scatter,
                    {.id = "tool.scatter",
                     .text = MainWindow::tr("Scatter"),
                     .tip = MainWindow::tr("Brush plants or objects onto the ground"),
                     .icon = "level-scatter",
                     .shortcut = "J"});
    addViewportTool(window, parts, new BlastTool(tools, viewport, &window),
                    {.id = "tool.blast",
                     .text = MainWindow::tr("Blast"),
                     .tip = MainWindow::tr("Carve a crater, which is smaller in hard materials"),
                     .icon = "level-blast",
                     .shortcut = "Z"});
    addViewportTool(window, parts, new WalkMode(tools, viewport, thumbnails, &window),
                    {.id = "tool.walk",
                     .text = MainWindow::tr("Walk"),
                     .tip = MainWindow::tr("Try the level on foot, from its spawn marker or the middle of the view"),
                     .icon = "level-walk",
                     .shortcut = "F5",
                     .menu = Menu::Level});
}

} // namespace vx
