#include "views/session/icons.h"

#include "views/session/theme.h"

#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>

namespace vx {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(const QString& name, bool checkable) : name_(name), checkable_(checkable) {}

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor enabled = checkable_ && state == QIcon::On ? theme::colors().accent : theme::colors().text;
        const QColor color = mode == QIcon::Disabled ? theme::colors().disabledText : enabled;
        const int side = std::max(1, std::min(size.width(), size.height()));
        const QString key = name_ + color.name() + ':' + QString::number(side);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = iconPicture(name_, side);
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), color);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
    bool checkable_;
};

} // namespace

QPixmap iconPicture(const QString& name, int side) {
    QImageReader reader(":/icons/" + name + "." VX_ICON_FORMAT);
    reader.setScaledSize({side, side});
    return QPixmap::fromImageReader(&reader);
}

QIcon icon(const QString& name, bool checkable) {
    return QIcon(new TintedIconEngine(name, checkable));
}

} // namespace vx
