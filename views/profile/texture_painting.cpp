#include "views/profile/texture_painting.h"

#include "views/session/theme.h"

#include <QPainter>

namespace vx {

void paintTexture(QPainter& painter, const QRect& area, const Texture& texture) {
    constexpr int square = 6;
    QImage checks(2, 2, QImage::Format_RGB32);
    checks.fill(theme::colors().button);
    checks.setPixelColor(0, 0, theme::colors().line);
    checks.setPixelColor(1, 1, theme::colors().line);
    painter.fillRect(area, QBrush(checks.scaled(2 * square, 2 * square)));

    const auto [x, y, width, height] = texture.rect;
    const QImage view(reinterpret_cast<const uchar*>(&texture.image->at(x, y)), width, height,
                      qsizetype{4} * texture.image->width, QImage::Format_RGBA8888);
    painter.drawImage(area, view);
}

} // namespace vx
