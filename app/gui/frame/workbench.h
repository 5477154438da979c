#pragma once

#include "views/session/workspace.h"

#include <QWidget>

class QHBoxLayout;
class QStackedLayout;
class QStackedWidget;
class QToolBar;
class QVBoxLayout;

namespace vx {

class MainWindow;

/// The middle of the window: the 3D view between two columns of buttons, and the toolbar above them all.
class Workbench : public QWidget {
    Q_OBJECT

public:
    enum class Bar : std::uint8_t { Top, Tools, Operations, Render };

    Workbench(MainWindow& window, QWidget* view);

    /// Adds buttons for registered actions; an empty id adds a line. Each button's object name is its action's id.
    void addButtons(Bar bar, const QStringList& actionIds, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
    /// To the top toolbar.
    void addControl(QWidget* control);
    /// At the far end of the top toolbar.
    void addLastButton(const QString& actionId);
    /// Adds a row above the 3D view.
    void addHeader(QWidget* row);
    /// Shares the 3D view's room with a widget, until that is given another parent.
    void addBesideView(QWidget* widget);
    /// In the Render workspace, this and Bar::Render take the place of all the rest.
    void setRenderView(QWidget* view);
    /// At the end of the top toolbar: a page for each tool that has settings.
    QStackedWidget& options() const { return *options_; }

private:
    void addButton(Bar bar, const QString& actionId, Qt::ToolButtonStyle style);
    void showWorkspaceTools();

    MainWindow& window_;
    /// Of Bar::Tools, in every workspace.
    QStringList toolIds_;
    std::optional<Workspace> shown_;
    std::array<QToolBar*, 4> bars_{};
    QStackedLayout* pages_;
    QVBoxLayout* column_;
    QHBoxLayout* row_;
    QStackedWidget* options_;
    QAction* optionsAction_;
};

} // namespace vx
