#include "views/session/icons.h"

#include "views/session/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace vx {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(const QString& name) : path_(":/icons/" + name + ".svg") {}

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor enabled = state == QIcon::On ? theme::colors().accent : theme::colors().text;
        const QColor color = mode == QIcon::Disabled ? theme::colors().disabledText : enabled;
        const int side = std::max(1, std::min(size.width(), size.height()));
        const QString key = path_ + color.name() + ':' + QString::number(side);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(side, side);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(path_).render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), color);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString path_;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new TintedIconEngine(name));
}

} // namespace vx
