#pragma once

#include "views/viewport/frames/frame.h"

class QPainter;

namespace vx {

/// Paints a frame over a view of this size, with what the GUI thread adds: labels, the axis marker, the legend, and
/// for a frame of the CPU renderer the backdrop, the grid and the overlays.
void paintFrame(QPainter& painter, QSize size, const Frame& frame, const ViewState& state);

/// The side whose knob of the axis marker lies at a pixel.
std::optional<Direction> axisKnobAt(QPointF pixel, QSize size, const Camera& camera);

/// Onto these four corners.
void paintPicture(QPainter& painter, const Overlay::Picture& picture, const QPolygonF& corners);

} // namespace vx
