#include "views/welcome/project_shelf.h"

#include "views/session/icons.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace vx {
namespace {

class ShelfTileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return ProjectShelf::pictureSize + QSize(16, option.fontMetrics.height() + 20);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const theme::Colors& colors = theme::colors();
        const QRect tile = option.rect.adjusted(1, 1, -7, -7);
        const QRect area(QPoint(tile.left() + 4, tile.top() + 4), ProjectShelf::pictureSize);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? colors.accent : colors.line);
        painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? colors.button : colors.well);
        painter->drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        if (const auto picture = index.data(Qt::UserRole).value<QImage>(); !picture.isNull()) {
            painter->drawImage(area, picture);
        } else {
            icon("asset-empty").paint(painter, area.adjusted(44, 26, -44, -26), Qt::AlignCenter, QIcon::Disabled);
        }
        painter->setPen(colors.text);
        painter->drawText(tile.adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, area.width()));
        painter->restore();
    }
};

} // namespace

ProjectShelf::ProjectShelf(int rows, QString emptyText) : emptyText_(std::move(emptyText)) {
    setFlow(LeftToRight);
    setWrapping(true);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new ShelfTileDelegate(this));
    setStyleSheet("QListWidget { background: transparent; }");
    viewport()->setAttribute(Qt::WA_Hover);
    QStyleOptionViewItem option;
    option.initFrom(this);
    const QSize tile = itemDelegate()->sizeHint(option, {});
    setFixedSize(tile.width() * columns + 2, tile.height() * rows);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void ProjectShelf::addTile(const QString& caption, const QString& tip) {
    (new QListWidgetItem(caption, this))->setToolTip(plainToolTip(tip));
}

void ProjectShelf::setPicture(int tile, const QImage& picture) {
    item(tile)->setData(Qt::UserRole, picture);
}

void ProjectShelf::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::colors().line, 1, Qt::DashLine));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -9.5, -7.5), 6, 6);
        painter.setPen(theme::colors().mutedText);
        painter.drawText(rect().adjusted(40, 0, -48, -6), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
    }
}

void ProjectShelf::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0) {
        emit chosen(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace vx
