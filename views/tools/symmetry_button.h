#pragma once

#include "views/tools/tool_controller.h"

#include <QToolButton>

namespace vx {

/// Opens the centre of the mirrors, and radial symmetry.
class SymmetryButton : public QToolButton {
    Q_OBJECT

public:
    explicit SymmetryButton(ToolController& tools);
};

} // namespace vx
