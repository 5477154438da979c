#pragma once

#include "views/tools/tool_controller.h"

#include <QWidget>

class QCheckBox;
class QMenu;

namespace vx {

class NumberField;

/// The settings that matter for the current brush and unit, in one row. The others are hidden.
class BrushOptions : public QWidget {
    Q_OBJECT

public:
    explicit BrushOptions(ToolController& tools);

private:
    using Condition = std::function<bool(const ToolSettings&)>;

    void addOption(QWidget* widget, const QString& label, const Condition& shownWhen);
    void addNumber(NumberField* field, int ToolSettings::* setting, const Condition& shownWhen);
    void addSwitch(QCheckBox* box, bool ToolSettings::* setting, const Condition& shownWhen);
    void addSelectBy();
    void addDefinition();
    void addBlockOptions();
    void listDefinitions(QMenu& menu);

    ToolController& tools_;
};

} // namespace vx
