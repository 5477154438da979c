#pragma once

#include "core/physics/walker.h"
#include "views/level/level_tool.h"
#include "views/level/walk_hand.h"

#include <QElapsedTimer>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace vx {

class ThumbnailCache;
class WalkDisplay;

/// Walks through the session's level in the first person, and builds from there. While it is on, it takes all of the
/// viewport's input.
class WalkMode : public LevelTool {
    Q_OBJECT

public:
    WalkMode(ToolController& tools, Viewport& viewport, ThumbnailCache& thumbnails, QObject* parent);

    /// At a marker with "spawn" in its name or its kind, or else on the ground in the middle of the view.
    void activate() override;
    /// Puts the camera back.
    void deactivate() override;
    QString hint() const override { return tr("Walking · Esc: leave"); }
    /// Null while it is off.
    const Walker* walker() const { return walker_ ? &*walker_ : nullptr; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Its keys are actions of `walkScope`, so that they can be changed like any other.
    void addActions();
    std::optional<Walker> spawn() const;
    void stop() { tools().setActiveTool(before_ && before_->isAvailable() ? before_.data() : nullptr); }
    void followProject();
    void tick();
    /// Null where it has none.
    QAction* actionOf(const QKeyEvent& key) const;
    bool takeKey(const QKeyEvent& key);
    /// From -1 to 1 along each axis.
    QPointF pushAtEdge() const;
    void lookWith(const QMouseEvent& move);
    void click(Qt::MouseButton button);
    void build(Mode mode);
    void scroll(const QWheelEvent& wheel);
    /// What the gaze meets, if it is within reach.
    std::optional<Target> target() const;
    void showHand();

    ThumbnailCache& thumbnails_;
    WalkHand* hand_;
    WalkDisplay* display_;
    std::optional<SolidCells> world_;
    std::optional<Walker> walker_;
    double lowestGround_ = 0;
    Camera orbit_;
    QTimer timer_;
    QElapsedTimer clock_;
    /// The id of the action of each key that is down.
    std::map<int, QString> held_;
    QSet<QString> tapped_;
    bool running_ = false;
    std::optional<QPoint> lastPixel_;
    bool recentring_ = false;
    QElapsedTimer awayFor_;
    int wheel_ = 0;
    /// The tool to go back to. Null for the brushes.
    QPointer<ViewportTool> before_;
};

} // namespace vx
