#pragma once

#include "views/session/workspace.h"

#include <QObject>

#include <map>
#include <set>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace vx {

/// Where a panel starts. Panels of one place are tabs, the first one in front.
enum class PanelPlace : std::uint8_t { LeftTop, LeftBottom, RightTop, RightBottom, Bottom };

/// The panels of a window, and where they are.
class PanelLayout : public QObject {
    Q_OBJECT

public:
    explicit PanelLayout(QMainWindow& window) : window_(window) {}

    QDockWidget* add(const QString& id, const QString& title, QWidget* content, PanelPlace place,
                     std::optional<Workspace> workspace);
    std::vector<QDockWidget*> docks() const;
    /// It waits until it is asked for.
    void keepClosedAtFirst(QDockWidget* dock) { closedAtFirst_.insert(dock); }

    /// Puts the open panels of other workspaces away, and brings its own back as they were.
    void setWorkspace(Workspace workspace);

    /// Puts every panel in its first place.
    void arrange();
    /// The window's size and its panels, in the user's settings. Restoring returns false when none are there.
    void store();
    bool restore();

    /// To the next (1) or previous (-1) of the toolbar, the middle of the window and the panels in sight.
    void moveFocus(int step) const;
    /// To its first control. False when it has none.
    static bool focusInto(QWidget& area);

signals:
    /// Whatever has borrowed a panel's content should give it back.
    void aboutToBeStored();

private:
    void fitTitleBars();
    void bringBack();
    void putAway();

    QMainWindow& window_;
    std::map<PanelPlace, std::vector<QDockWidget*>> places_;
    std::map<QDockWidget*, Workspace> homes_;
    std::set<QDockWidget*> closedAtFirst_;
    std::optional<Workspace> workspace_;
    /// With whether each was in front of its tabs.
    std::map<QDockWidget*, bool> putAway_;
    /// Of those that made room for the Render panel.
    std::map<QDockWidget*, int> heights_;
};

} // namespace vx
