#pragma once

#include "app/gui/panel_layout.h"
#include "views/commands/keymap.h"
#include "views/session/editor_session.h"

#include <QMainWindow>

namespace vx {

/// The frame of the editor. It knows no feature: each adds its own panels and actions, see features.h.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    EditorSession& session() { return session_; }
    ActionRegistry& actions() { return session_.actions(); }
    Keymap& keymap() { return keymap_; }
    PanelLayout& panels() { return panels_; }

    /// With the size and the panels that it was last closed with. From then on, closing it stores them.
    void showAsLastTime();

    /// Takes the widget into a dock whose object name is `id`, and adds the action "panel.<id>" to the Window menu.
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* content, PanelPlace place);
    /// Opens the panel if it was closed, and brings it to the front of its tabs.
    void showPanel(const QString& id);

    /// The one object of this class that a feature has made a child of the window, such as `part<Viewport>()`.
    /// A feature finds the parts of those before it in addFeatures().
    template <class T>
    T& part() {
        // Not findChild(), which may come upon a dialog's own, such as the 3D view of its preview.
        const QList<T*> all = findChildren<T*>();
        const auto found = std::ranges::find_if_not(all, isInDialog);
        Q_ASSERT(found != all.end());
        return **found;
    }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    static bool isInDialog(const QObject* object);
    void buildMenus();

    EditorSession session_;
    Keymap keymap_{session_.actions()};
    PanelLayout panels_{*this};
    bool remembersLayout_ = false;
};

} // namespace vx
