#include "app/gui/features/tool_panel.h"

#include "app/gui/frame/main_window.h"
#include "views/tools/tool_controller.h"

#include <QDockWidget>

namespace vx {

void showPanelWithTool(MainWindow& window, const ToolController& tools, const QString& panelId,
                       const ViewportTool* tool) {
    auto* panel = window.findChild<QDockWidget*>(panelId);
    QObject::connect(&tools, &ToolController::changed, panel,
                     [=, &window, &tools, active = false, covered = QPointer<QDockWidget>()]() mutable {
                         if (std::exchange(active, tools.activeTool() == tool) == (tools.activeTool() == tool)) {
                             return;
                         }
                         if (active) {
                             covered = nullptr;
                             for (QDockWidget* other : window.tabifiedDockWidgets(panel)) {
                                 covered = other->visibleRegion().isEmpty() ? covered.data() : other;
                             }
                             window.showPanel(panelId);
                         } else if (covered && !panel->visibleRegion().isEmpty()) {
                             covered->raise();
                         }
                     });
}

} // namespace vx
