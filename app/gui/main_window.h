#pragma once

#include "session/editor_session.h"

#include <QMainWindow>

namespace vx {

/// Where a panel starts. Panels of one place are tabs, the first one in front.
enum class PanelPlace : std::uint8_t { LeftTop, LeftBottom, RightTop, RightBottom };

/// The frame of the editor. It knows no feature: each adds its own panels and actions, see features.h.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    EditorSession& session() { return session_; }
    ActionRegistry& actions() { return session_.actions(); }

    /// Takes the widget into a dock whose object name is `id`, and adds the action "panel.<id>" to the Window menu.
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* content, PanelPlace place);
    /// Opens the panel if it was closed, and brings it to the front of its tabs.
    void showPanel(const QString& id);

    /// The one object of this class that a feature has made a child of the window, such as `part<Viewport>()`.
    /// A feature finds the parts of those before it in addFeatures().
    template <class T>
    T& part() {
        T* found = findChild<T*>();
        Q_ASSERT(found);
        return *found;
    }

private:
    void fitTitleBars();
    void arrangePanels();
    void buildMenus();

    EditorSession session_;
    std::map<PanelPlace, std::vector<QDockWidget*>> panels_;
};

} // namespace vx
