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
    TintedIconEngine(const QString& name, bool checkable) : path_(":/icons/" + name + ".svg"), checkable_(checkable) {}

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor enabled = checkable_ && state == QIcon::On ? theme::colors().accent : theme::colors().text;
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
    bool checkable_;
};

} // namespace

QIcon icon(const QString& name, bool checkable) {
    return QIcon(new TintedIconEngine(name, checkable));
}

} // namespace vx
