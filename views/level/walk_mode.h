#pragma once

#include "core/physics/walker.h"
#include "core/tools/gesture.h"
#include "views/level/level_tool.h"

#include <QElapsedTimer>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;

namespace vx {

class WalkDisplay;

/// Walks through the session's level in the first person, and builds from there. While it is on, it takes all of the
/// viewport's input.
class WalkMode : public LevelTool {
    Q_OBJECT

public:
    WalkMode(ToolController& tools, Viewport& viewport, QObject* parent);

    /// At a marker with "spawn" in its name, or else on the ground in the middle of the view.
    void activate() override;
    /// Puts the camera back.
    void deactivate() override;
    QString hint() const override { return tr("Walking · Esc: leave"); }
    /// Null while it is off.
    const Walker* walker() const { return walker_ ? &*walker_ : nullptr; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Hand : std::uint8_t { Block, Slab, Cell, Blast };

    std::optional<Walker> spawn() const;
    void stop() { tools().setActiveTool(before_ && before_->isAvailable() ? before_.data() : nullptr); }
    void followProject();
    void tick();
    bool takeKey(const QKeyEvent& key);
    /// From -1 to 1 along each axis.
    QPointF pushAtEdge() const;
    void lookWith(const QMouseEvent& move);
    void click(Qt::MouseButton button);
    void build(Mode mode);
    void chooseDefinition(int step);
    ToolContext context() const;
    /// What the gaze meets, if it is within reach.
    std::optional<Target> target() const;
    void showHand();

    WalkDisplay* display_;
    std::optional<SolidCells> world_;
    std::optional<Walker> walker_;
    double lowestGround_ = 0;
    Camera orbit_;
    QTimer timer_;
    QElapsedTimer clock_;
    QSet<int> held_;
    bool jumpWanted_ = false;
    std::optional<QPoint> lastPixel_;
    bool recentring_ = false;
    QElapsedTimer awayFor_;
    int wheel_ = 0;
    Hand hand_ = Hand::Block;
    int turn_ = 0;
    /// The tool to go back to. Null for the brushes.
    QPointer<ViewportTool> before_;
};

} // namespace vx
