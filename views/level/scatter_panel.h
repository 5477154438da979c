#pragma once

#include "core/terrain/scatter.h"
#include "views/tools/tool_controller.h"

#include <QWidget>

class QAbstractButton;
class QCheckBox;
class QLabel;

namespace vx {

class AssetRows;
class NumberField;

/// What the scatter brush scatters, and a button that does it over the selection or the whole level.
class ScatterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScatterPanel(ToolController& tools, QWidget* parent = nullptr);

    ScatterOptions options() const;

private:
    void startAfresh();
    void showState();
    void scatterOverSelection();

    ToolController& tools_;
    AssetRows* items_;
    AssetRows* ground_;
    NumberField* probability_;
    NumberField* seed_;
    QCheckBox* turn_;
    QCheckBox* onPartBlocks_;
    QLabel* advice_ = nullptr;
    QAbstractButton* apply_;
};

} // namespace vx
