#pragma once

#include "views/tools/tool_controller.h"

#include <QWidget>

class QMenu;

namespace vx {

/// The settings that matter for the current brush and unit, in one row. The others are hidden.
class BrushOptions : public QWidget {
    Q_OBJECT

public:
    explicit BrushOptions(ToolController& tools);

private:
    using Condition = std::function<bool(const ToolSettings&)>;

    void addOption(QWidget* widget, const QString& label, const Condition& shownWhen);
    void addBrushOption(const Parameter& option);
    void addPatternChoice();
    void addShading();
    void addDefinition();
    void addBlockOptions();
    void listDefinitions(QMenu& menu);

    ToolController& tools_;
};

} // namespace vx
