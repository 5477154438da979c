#pragma once

#include "views/level/level_tool.h"
#include "views/level/scatter_panel.h"

namespace vx {

/// Scatters under a round brush. A drag is one undo step.
class ScatterTool : public LevelTool {
    Q_OBJECT

public:
    ScatterTool(ToolController& tools, Viewport& viewport, const ScatterPanel& panel, QObject* parent);

    void deactivate() override;
    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void leave() override { viewport().setOverlay("level.scatter", {}); }
    bool canRun(Command command) const override { return command == Command::Cancel; }
    void run(Command /*command*/) override { cancelStroke(); }
    QString hint() const override;
    QWidget* createOptions() override;

private:
    void dab(glm::dvec3 center);
    void cancelStroke();

    const ScatterPanel& panel_;
    NumberField* radius_ = nullptr;
    std::optional<Transaction> stroke_;
    /// With what the drag has placed so far.
    Project scattered_;
    std::optional<glm::dvec3> lastDab_;
};

} // namespace vx
