#include "app/gui/features/help_feature.h"

#include "app/gui/bundled/bundled_files.h"
#include "app/gui/frame/main_window.h"
#include "views/help/manual_window.h"

#include <QMessageBox>

namespace vx {
namespace {

QUrl manualLink(const QString& page, const QString& heading = {}) {
    QUrl link = QUrl::fromLocalFile(manualPage(page));
    link.setFragment(heading);
    return link;
}

QUrl manualContents() {
    return manualLink("README.md", "manual");
}

void addManualPage(MainWindow& window, const QUrl& page, ActionRecord record) {
    record.menu = Menu::Help;
    record.section = 1;
    record.enabledWhen = [page] { return !page.path().isEmpty(); };
    record.run = [&window, page] {
        auto* manual = window.findChild<ManualWindow*>();
        (manual != nullptr ? manual : new ManualWindow(manualContents(), &window))->showPage(page);
    };
    window.actions().add(std::move(record));
}

void showAbout(MainWindow& window) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, MainWindow::tr("About Voxchisel"),
                                MainWindow::tr("Voxchisel %1\nA block and microvoxel editor for game artists.\n\n"
                                               "Under the MIT licence. Built with Qt %2.")
                                    .arg(VOXCHISEL_VERSION, qVersion()),
                                QMessageBox::Ok, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(window.windowIcon().pixmap(64));
    box->open();
}

} // namespace

void addHelpFeature(MainWindow& window) {
    addManualPage(window, manualLink("docs/tutorial.md"),
                  {.id = "help.tutorial",
                   .text = MainWindow::tr("Tutorial"),
                   .tip = MainWindow::tr("From an empty project to a level in an engine"),
                   .icon = "tutorial"});
    addManualPage(window, manualContents(),
                  {.id = "help.manual",
                   .text = MainWindow::tr("Manual"),
                   .tip = MainWindow::tr("A short page for each part of the editor"),
                   .icon = "manual",
                   .shortcut = "F1"});
    window.actions().add({.id = "help.about",
                          .text = MainWindow::tr("About Voxchisel"),
                          .menu = Menu::Help,
                          .section = 2,
                          .run = [&window] { showAbout(window); }});
}

} // namespace vx
