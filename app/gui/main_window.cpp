#include "gui/main_window.h"

#include "gui/features.h"
#include "session/theme.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QScreen>

namespace vx {
namespace {

/// A panel whose tab names it needs no title too, so it keeps just a thin strip to drag it by.
void fitTitleBar(const QMainWindow& window, QDockWidget& dock) {
    const bool tabbed = std::ranges::any_of(window.tabifiedDockWidgets(&dock),
                                            [](const QDockWidget* other) { return !other->isHidden(); });
    QWidget* grip = dock.titleBarWidget();
    if (tabbed && grip == nullptr) {
        grip = new QWidget;
        grip->setCursor(Qt::OpenHandCursor);
        grip->setToolTip(MainWindow::tr("Drag to move this panel"));
        (new QHBoxLayout(grip))->setContentsMargins(0, 3, 0, 3);
        dock.setTitleBarWidget(grip);
    } else if (!tabbed && grip != nullptr) {
        dock.setTitleBarWidget(nullptr);
        delete grip;
    }
}

} // namespace

MainWindow::MainWindow() {
    theme::apply();
    setObjectName("mainWindow");
    setWindowIcon(QIcon(":/icons/voxchisel.svg"));
    setDockOptions(AnimatedDocks | AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(QSize(1600, 950).boundedTo(screen()->availableSize()));
    actions().addToScope({}, this);
    addFeatures(*this);
    actions().add({.id = "window.reset",
                   .text = tr("Reset Layout"),
                   .tip = tr("Put every panel back in its first place"),
                   .menu = Menu::Window,
                   .section = 10,
                   .run = [this] { arrangePanels(); }});
    arrangePanels();
    buildMenus();
}

MainWindow::~MainWindow() {
    // Children refer to the session and to the children before them, so they go first, and the newest of them first.
    session_.blockSignals(true);
    actions().clear();
    for (const auto& [place, docks] : panels_) {
        for (QDockWidget* dock : docks) {
            delete dock->widget();
        }
    }
    const QList<QPointer<QObject>> parts(children().crbegin(), children().crend());
    for (const QPointer<QObject>& part : parts) {
        if (part && part != layout() && part != centralWidget() && !part->isWidgetType()) {
            delete part;
        }
    }
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addPanel(const QString& id, const QString& title, QWidget* content, PanelPlace place) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(content);
    panels_[place].push_back(dock);
    connect(dock, &QDockWidget::visibilityChanged, this, &MainWindow::fitTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &MainWindow::fitTitleBars, Qt::QueuedConnection);
    actions().add(
        {.id = "panel." + id, .text = title, .tip = tr("Show this panel"), .menu = Menu::Window, .run = [this, id] {
             showPanel(id);
         }});
    return dock;
}

void MainWindow::showPanel(const QString& id) {
    if (auto* dock = findChild<QDockWidget*>(id)) {
        dock->show();
        dock->raise();
    }
}

void MainWindow::fitTitleBars() {
    for (const auto& [place, docks] : panels_) {
        for (QDockWidget* dock : docks) {
            // A panel floats only while it is dragged, and must keep what it is held by.
            if (!dock->isFloating()) {
                fitTitleBar(*this, *dock);
            }
        }
    }
}

void MainWindow::arrangePanels() {
    QList<QDockWidget*> fronts;
    QList<int> widths;
    for (const auto& [place, docks] : panels_) {
        const bool left = place == PanelPlace::LeftTop || place == PanelPlace::LeftBottom;
        addDockWidget(left ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, docks.front(), Qt::Vertical);
        for (QDockWidget* dock : docks) {
            if (dock != docks.front()) {
                tabifyDockWidget(docks.front(), dock);
            }
            dock->show();
        }
        docks.front()->raise();
        fronts << docks.front();
        widths << (left ? 260 : 330);
    }
    fitTitleBars();
    resizeDocks(fronts, widths, Qt::Horizontal);
    resizeDocks(fronts, QList<int>(fronts.size(), height() / 2), Qt::Vertical);
}

void MainWindow::buildMenus() {
    for (const auto& [which, title] : {std::pair{Menu::File, tr("&File")},
                                       {Menu::Edit, tr("&Edit")},
                                       {Menu::Tools, tr("&Tools")},
                                       {Menu::Shape, tr("&Shape")},
                                       {Menu::Assets, tr("&Assets")},
                                       {Menu::Level, tr("&Level")},
                                       {Menu::View, tr("&View")},
                                       {Menu::Window, tr("&Window")},
                                       {Menu::Help, tr("&Help")}}) {
        QMenu* menu = menuBar()->addMenu(title);
        actions().fillMenu(*menu, which);
        menu->menuAction()->setVisible(!menu->isEmpty());
    }
}

} // namespace vx
