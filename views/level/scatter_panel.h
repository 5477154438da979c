#pragma once

#include "core/terrain/scatter.h"
#include "views/session/background_edit.h"
#include "views/tools/tool_controller.h"

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace vx {

class ParameterForm;

/// What the scatter brush scatters, and a button that does it over the selection or the whole level.
class ScatterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScatterPanel(ToolController& tools, QWidget* parent = nullptr);

    bool hasItems() const;
    /// Scatters over those blocks of the area that `within`, if given, lets through.
    SlowEdit edit(const Box& area, const BlockFilter& within) const;

private:
    void startAfresh();
    void showState();
    void scatterOverSelection();

    ToolController& tools_;
    ParameterForm* form_;
    QLabel* advice_;
    QAbstractButton* apply_;
};

} // namespace vx
