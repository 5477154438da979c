#include "app/gui/features/window_feature.h"

#include "app/gui/frame/main_window.h"
#include "views/session/theme.h"

namespace vx {

void addWindowFeature(MainWindow& window) {
    PanelLayout& panels = window.panels();
    const auto add = [&window](int section, ActionRecord record) {
        record.menu = Menu::Window;
        record.section = section;
        window.actions().add(std::move(record));
    };
    for (const auto& [id, text, keys, step] :
         {std::tuple{"window.nextPanel", MainWindow::tr("Next Panel"), "Ctrl+Tab", 1},
          {"window.previousPanel", MainWindow::tr("Previous Panel"), "Ctrl+Shift+Tab", -1}}) {
        add(9, {.id = id,
                .text = text,
                .tip = MainWindow::tr("Move the keyboard focus; Tab then goes through that panel's controls"),
                .shortcut = keys,
                .run = [&panels, step] { panels.moveFocus(step); }});
    }
    for (const auto& [id, text, look] : {std::tuple{"theme.dark", MainWindow::tr("Dark"), theme::Look::Dark},
                                         {"theme.light", MainWindow::tr("Light"), theme::Look::Light}}) {
        add(10, {.id = id,
                 .text = text,
                 .submenu = MainWindow::tr("Theme"),
                 .checkedWhen = [look] { return theme::look() == look; },
                 .run = [look] { theme::choose(look); }});
    }
    add(10, {.id = "window.reset",
             .text = MainWindow::tr("Reset Layout"),
             .tip = MainWindow::tr("Put every panel back in its first place"),
             .run = [&panels] { panels.arrange(); }});
}

} // namespace vx
