#pragma once

#include "views/tools/tool_controller.h"

#include <QWidget>

namespace vx {

/// The layers as a row of small pictures; a click, a drag or the wheel chooses one. When they do not all fit, the row
/// follows the current layer, and a bar beneath it shows which part of the stack that is and jumps within it.
class LayerStrip : public QWidget {
    Q_OBJECT

public:
    explicit LayerStrip(ToolController& tools);

    /// Where that layer's picture is; outside the widget when it is scrolled away.
    QRect tileOf(int index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void arrange();
    int shownCount() const;

    ToolController& tools_;
    /// The layers of the frame and the current one, from `low_` up to but not including `high_`.
    int low_ = 0;
    int high_ = 1;
    int first_ = 0;
    bool onBar_ = false;
    int wheelRest_ = 0;
};

} // namespace vx
