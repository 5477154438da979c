#pragma once

#include "views/pixels/pixel_painter.h"

#include <QWidget>

namespace vx {

/// The pixel view, with the choice of its face, its map and its tool. The actions "pixel.*" must be registered first.
class PixelPanel : public QWidget {
    Q_OBJECT

public:
    explicit PixelPanel(PixelPainter& painter);

private:
    QLayout* makePlaceRow();
    QLayout* makeToolRow();

    PixelPainter& painter_;
};

} // namespace vx
