#include "app/gui/frame/main_window.h"

#include "views/session/icons.h"
#include "views/session/theme.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>

namespace vx {

MainWindow::MainWindow() {
    theme::apply();
    setObjectName("mainWindow");
    setWindowIcon(iconPicture("voxchisel", 128));
    setDockOptions(AnimatedDocks | AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(QSize(1600, 950).boundedTo(screen()->availableSize()));
    actions().addToScope({}, this);
}

void MainWindow::finishFrame() {
    keymap_.apply();
    panels_.arrange();
    buildMenus();
    panels_.setWorkspace(session_.workspace());
    connect(&session_, &EditorSession::editedAssetChanged, &panels_,
            [this] { panels_.setWorkspace(session_.workspace()); });
}

MainWindow::~MainWindow() {
    centralWidget()->hide(); // A view under the pointer hears it leave, and needs its tools for that.
    // Children refer to the session and to the children before them, so they go first, and the newest of them first.
    session_.blockSignals(true);
    actions().clear();
    for (const QDockWidget* dock : panels_.docks()) {
        delete dock->widget();
    }
    const QList<QPointer<QObject>> parts(children().crbegin(), children().crend());
    for (const QPointer<QObject>& part : parts) {
        if (part && part != layout() && part != centralWidget() && !part->isWidgetType()) {
            delete part;
        }
    }
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addPanel(const QString& id, const QString& title, QWidget* content, PanelPlace place,
                                  std::optional<Workspace> workspace) {
    QDockWidget* dock = panels_.add(id, title, content, place, workspace);
    actions().add({.id = "panel." + id,
                   .text = title,
                   .tip = tr("Show this panel, and put the keyboard focus in it"),
                   .menu = Menu::Window,
                   .run = [=, this] {
                       showPanel(id);
                       PanelLayout::focusInto(*dock);
                   }});
    return dock;
}

void MainWindow::showPanel(const QString& id) {
    if (auto* dock = findChild<QDockWidget*>(id)) {
        dock->show();
        dock->raise();
    }
}

void MainWindow::showAsLastTime() {
    remembersLayout_ = true;
    // On a small screen, the window's frame would push the status bar out of sight.
    if (!panels_.restore() && height() + 50 > screen()->availableSize().height()) {
        setWindowState(Qt::WindowMaximized);
    }
    show();
}

bool MainWindow::event(QEvent* event) {
    // It gets here only if no text field wants the key.
    if (event->type() == QEvent::ShortcutOverride &&
        actions().runNumpadShortcut(*static_cast<QKeyEvent*>(event), focusWidget())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (remembersLayout_) {
        panels_.store();
    }
    QMainWindow::closeEvent(event);
}

void MainWindow::buildMenus() {
    using enum Menu;
    for (const Menu which : {File, Edit, Tools, Shape, Assets, Objects, Animate, Level, Scripts, View, Window, Help}) {
        menus_[which] = menuBar()->addMenu(ActionRegistry::titleOf(which));
        actions().fillMenu(*menus_[which], which);
    }
}

void MainWindow::refillMenu(Menu which) {
    if (menus_.contains(which)) {
        keymap_.apply();
        actions().fillMenu(*menus_[which], which);
    }
}

} // namespace vx
