#pragma once

#include "core/base/color.h"

#include <QPushButton>

namespace vx {

class ColorPicker;

/// Shows a colour, and drops down a picker for it.
class ColorButton : public QPushButton {
    Q_OBJECT

public:
    explicit ColorButton(QWidget* parent = nullptr);

    /// Without a signal.
    void setColor(Color shown);
    /// Connect to its signals.
    ColorPicker* picker() const { return picker_; }

private:
    ColorPicker* picker_;
};

} // namespace vx
