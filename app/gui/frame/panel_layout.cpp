#include "app/gui/frame/panel_layout.h"

#include <QApplication>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QScrollArea>
#include <QSettings>
#include <QToolBar>

namespace vx {
namespace {

constexpr auto geometrySetting = "window/geometry";
constexpr auto panelsSetting = "window/panels";

/// A panel whose tab names it needs no title too, so it keeps just a thin strip to drag it by.
void fitTitleBar(const QMainWindow& window, QDockWidget& dock) {
    const bool tabbed = std::ranges::any_of(window.tabifiedDockWidgets(&dock),
                                            [](const QDockWidget* other) { return !other->isHidden(); });
    QWidget* grip = dock.titleBarWidget();
    if (tabbed && grip == nullptr) {
        grip = new QWidget;
        grip->setCursor(Qt::OpenHandCursor);
        grip->setToolTip(PanelLayout::tr("Drag to move this panel"));
        (new QHBoxLayout(grip))->setContentsMargins(0, 3, 0, 3);
        dock.setTitleBarWidget(grip);
    } else if (!tabbed && grip != nullptr) {
        dock.setTitleBarWidget(nullptr);
        delete grip;
    }
}

} // namespace

QDockWidget* PanelLayout::add(const QString& id, const QString& title, QWidget* content, PanelPlace place,
                              std::optional<Workspace> workspace) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(content);
    dock->setFocusProxy(content->focusProxy());
    places_[place].push_back(dock);
    if (workspace) {
        homes_[dock] = *workspace;
    }
    connect(dock, &QDockWidget::visibilityChanged, this, &PanelLayout::fitTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &PanelLayout::fitTitleBars, Qt::QueuedConnection);
    return dock;
}

std::vector<QDockWidget*> PanelLayout::docks() const {
    std::vector<QDockWidget*> all;
    for (const auto& [place, docks] : places_) {
        all.insert(all.end(), docks.begin(), docks.end());
    }
    return all;
}

void PanelLayout::fitTitleBars() {
    for (QDockWidget* dock : docks()) {
        // A panel floats only while it is dragged, and must keep what it is held by.
        if (!dock->isFloating()) {
            fitTitleBar(window_, *dock);
        }
    }
}

void PanelLayout::setWorkspace(Workspace workspace) {
    if (std::exchange(workspace_, workspace) != workspace) {
        bringBack();
        putAway();
    }
}

void PanelLayout::bringBack() {
    for (const auto& [dock, inFront] : std::exchange(putAway_, {})) {
        dock->show();
        if (inFront) {
            dock->raise();
        }
    }
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const auto& [dock, height] : std::exchange(heights_, {})) {
        docks << dock;
        heights << height;
    }
    if (!docks.isEmpty()) {
        window_.resizeDocks(docks, heights, Qt::Vertical);
    }
}

void PanelLayout::putAway() {
    for (const auto& [place, docks] : places_) {
        // The Render panel needs the whole height of its side.
        const bool yields =
            workspace_ == Workspace::Render && (place == PanelPlace::RightTop || place == PanelPlace::RightBottom);
        for (QDockWidget* dock : docks) {
            const auto home = homes_.find(dock);
            if (workspace_ && (home != homes_.end() ? home->second != workspace_ : yields) && !dock->isHidden()) {
                putAway_[dock] = !dock->visibleRegion().isEmpty();
                if (yields && putAway_[dock]) {
                    heights_[dock] = dock->height();
                }
            }
        }
    }
    for (const auto& [dock, inFront] : putAway_) {
        dock->hide();
    }
    fitTitleBars();
}

void PanelLayout::arrange() {
    putAway_.clear();
    for (QDockWidget* dock : docks()) { // Or the old groups and the new would stand together, and stretch the window.
        window_.removeDockWidget(dock);
    }
    QList<QDockWidget*> fronts;
    QList<int> widths;
    for (const auto& [place, docks] : places_) {
        const bool left = place == PanelPlace::LeftTop || place == PanelPlace::LeftBottom;
        const Qt::DockWidgetArea side = left ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
        window_.addDockWidget(place == PanelPlace::Bottom ? Qt::BottomDockWidgetArea : side, docks.front(),
                              Qt::Vertical);
        for (QDockWidget* dock : docks) {
            if (dock != docks.front()) {
                window_.tabifyDockWidget(docks.front(), dock);
            }
            dock->setVisible(!closedAtFirst_.contains(dock));
        }
        docks.front()->raise();
        if (place != PanelPlace::Bottom) {
            fronts << docks.front();
            widths << (left ? 260 : 330);
        }
    }
    putAway();
    window_.resizeDocks(fronts, widths, Qt::Horizontal);
    window_.resizeDocks(fronts, QList<int>(fronts.size(), window_.height() / 2), Qt::Vertical);
}

void PanelLayout::store() {
    emit aboutToBeStored();
    bringBack(); // Or they would count as closed by the user.
    QSettings stored;
    stored.setValue(geometrySetting, window_.saveGeometry());
    stored.setValue(panelsSetting, window_.saveState());
    putAway();
}

bool PanelLayout::restore() {
    const QSettings stored;
    const bool known = window_.restoreGeometry(stored.value(geometrySetting).toByteArray());
    bringBack();
    window_.restoreState(stored.value(panelsSetting).toByteArray());
    putAway();
    return known;
}

bool PanelLayout::focusInto(QWidget& area) {
    if (area.focusProxy() != nullptr) {
        area.setFocus(Qt::TabFocusReason);
        return true;
    }
    for (QWidget* control = area.nextInFocusChain(); control != &area; control = control->nextInFocusChain()) {
        if (area.isAncestorOf(control) && control->isVisible() && control->isEnabled() &&
            (control->focusPolicy() & Qt::TabFocus) != 0 && qobject_cast<QScrollArea*>(control) == nullptr) {
            control->setFocus(Qt::TabFocusReason);
            return true;
        }
    }
    return false;
}

void PanelLayout::moveFocus(int step) const {
    QList<QWidget*> areas{window_.centralWidget()};
    for (QToolBar* bar : window_.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        if (!bar->isHidden()) {
            areas << bar;
        }
    }
    for (QDockWidget* dock : docks()) {
        if (!dock->visibleRegion().isEmpty()) {
            areas << dock;
        }
    }
    const auto holdsFocus = [](const QWidget* area) { return area->isAncestorOf(QApplication::focusWidget()); };
    qsizetype index = std::ranges::find_if(areas, holdsFocus) - areas.begin();
    do {
        index = (index + step + areas.size()) % areas.size();
    } while (!focusInto(*areas[index]) && index != 0);
}

} // namespace vx
