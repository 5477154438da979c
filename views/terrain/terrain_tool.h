#pragma once

#include "views/level/level_tool.h"
#include "views/terrain/terrain_panel.h"

#include <QTimer>

namespace vx {

/// Shapes the ground with the brush or the path that its panel has chosen. A stroke or a path is one undo step.
class TerrainTool : public LevelTool {
    Q_OBJECT

public:
    TerrainTool(ToolController& tools, Viewport& viewport, TerrainPanel& panel, QObject* parent);

    void deactivate() override;
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override;
    bool doubleClick(const PointerEvent& event) override;
    bool takesOver(Command command) const override { return command == Command::Cancel || command == Command::Delete; }
    bool canRun(Command command) const override { return command == Command::Cancel || !points_.empty(); }
    void run(Command command) override;
    bool changeSize(int steps) override {
        panel_.changeSize(steps);
        return true;
    }
    QString hint() const override;

private:
    bool laysPath() const { return std::holds_alternative<GroundPath::Kind>(panel_.mode().work); }
    bool laysRamp() const {
        return laysPath() && std::get<GroundPath::Kind>(panel_.mode().work) == GroundPath::Kind::Ramp;
    }
    /// On the ground as it was before the stroke, so that the brush does not creep toward the eye.
    std::optional<glm::dvec3> groundUnder(const Ray& ray) const;
    void startStroke(const PointerEvent& event, glm::dvec3 at);
    void dabAlong(glm::dvec2 to);
    void dabAgain();
    /// Through the points so far, and on to the pointer.
    void showPath();
    void showCursor();
    void finish();
    void cancel();

    TerrainPanel& panel_;
    std::optional<Transaction> transaction_;
    std::unique_ptr<Earthworks> works_;
    GroundDab dab_;
    /// Goes on dabbing while the button is held still.
    QTimer holding_;
    std::vector<glm::dvec2> points_;
    std::optional<glm::dvec3> pointer_;
};

} // namespace vx
