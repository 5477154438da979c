#pragma once

#include "views/level/level_tool.h"

namespace vx {

class NumberField;

/// Carves a crater where the user clicks.
class BlastTool : public LevelTool {
    Q_OBJECT

public:
    using LevelTool::LevelTool;

    void press(const PointerEvent& event) override;
    void move(const PointerEvent& event) override;
    void leave() override { viewport().setOverlay("level.blast", {}); }
    QString hint() const override { return tr("Click to blast. It reaches less far into harder materials."); }
    QWidget* createOptions() override;

private:
    NumberField* radius_ = nullptr;
};

} // namespace vx
