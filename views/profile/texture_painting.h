#pragma once

#include "core/model/image_library.h"

class QPainter;
class QRect;

namespace vx {

/// Draws a texture over a grey checkerboard, which shows through its clear texels. Pixel art stays crisp.
void paintTexture(QPainter& painter, const QRect& area, const Texture& texture);

} // namespace vx
