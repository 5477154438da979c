#include "app/gui/features/keys_feature.h"

#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "views/assets/asset_commands.h"
#include "views/commands/command_search.h"
#include "views/commands/keymap_dialog.h"
#include "views/commands/shortcut_sheet.h"

namespace vx {
namespace {

void searchCommands(MainWindow& window) {
    auto* search = new CommandSearch(window.session(), &window);
    QObject::connect(search, &CommandSearch::assetChosen, &window, [&window](AssetId asset) {
        AssetCommands::choose(window.session(), asset);
        window.actions().find("assets.selected.open")->trigger();
    });
    search->show();
}

void showShortcutSheet(MainWindow& window) {
    auto* sheet = window.findChild<ShortcutSheet*>();
    if (sheet == nullptr) {
        sheet = new ShortcutSheet(window.keymap(), &window);
        QObject::connect(sheet, &ShortcutSheet::changesWanted, window.actions().find("keys.change"), &QAction::trigger);
    }
    sheet->show();
    sheet->raise();
}

} // namespace

void addKeysFeature(MainWindow& window, Workbench& bench) {
    window.actions().add({.id = "search.commands",
                          .text = MainWindow::tr("Search Commands…"),
                          .tip = MainWindow::tr("Find any command or asset by a few letters"),
                          .icon = "search",
                          .shortcut = "Ctrl+K",
                          .menu = Menu::Help,
                          .run = [&window] { searchCommands(window); }});
    window.actions().add({.id = "keys.sheet",
                          .text = MainWindow::tr("Shortcuts"),
                          .tip = MainWindow::tr("Every key and mouse button on one page"),
                          .icon = "keyboard",
                          .shortcut = "?",
                          .menu = Menu::Help,
                          .run = [&window] { showShortcutSheet(window); }});
    window.actions().add(
        {.id = "keys.change",
         .text = MainWindow::tr("Keyboard and Mouse…"),
         .tip = MainWindow::tr("Change shortcuts, use those of Blender or Goxel, or set up a trackpad"),
         .menu = Menu::Edit,
         .section = 9,
         .run = [&window] { (new KeymapDialog(window.keymap(), &window))->open(); }});
    bench.addLastButton("search.commands");
}

} // namespace vx
