#pragma once

#include "app/gui/frame/panel_layout.h"
#include "views/commands/keymap.h"
#include "views/session/editor_session.h"

#include <QMainWindow>

namespace vx {

/// The frame of the editor. It knows no feature: each adds its own panels and actions, see editor_window.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    ~MainWindow() override;

    EditorSession& session() { return session_; }
    ActionRegistry& actions() { return session_.actions(); }
    Keymap& keymap() { return keymap_; }
    PanelLayout& panels() { return panels_; }

    /// With the size and the panels that it was last closed with. From then on, closing it stores them.
    void showAsLastTime();

    /// Takes the widget into a dock whose object name is `id`, and adds the action "panel.<id>" to the Window menu.
    /// With a workspace, it shows only there.
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* content, PanelPlace place,
                          std::optional<Workspace> workspace = {});
    /// Opens the panel if it was closed, and brings it to the front of its tabs.
    void showPanel(const QString& id);
    /// After actions of that menu have come or gone.
    void refillMenu(Menu which);

protected:
    MainWindow();
    /// Once every feature is added.
    void finishFrame();
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildMenus();

    EditorSession session_;
    Keymap keymap_{session_.actions()};
    PanelLayout panels_{*this};
    std::map<Menu, QMenu*> menus_;
    bool remembersLayout_ = false;
};

} // namespace vx
