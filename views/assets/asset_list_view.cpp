#include "views/assets/asset_list_view.h"

#include "views/assets/asset_list_model.h"
#include "views/assets/thumbnail_cache.h"
#include "views/session/icons.h"
#include "views/session/theme.h"

#include <QDrag>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace vx {
namespace {

constexpr int leastTileWidth = 74;

class AssetTileDelegate : public QStyledItemDelegate {
public:
    AssetTileDelegate(QListView& view, EditorSession& session, AssetListModel& assets, ThumbnailCache& thumbnails)
        : QStyledItemDelegate(&view), view_(view), session_(session), assets_(assets), thumbnails_(thumbnails) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // Room for the scroll bar is always left, so that its coming does not change the columns.
        const int width = std::max(
            view_.maximumViewportSize().width() - view_.verticalScrollBar()->sizeHint().width() - 2, leastTileWidth);
        const int line = option.fontMetrics.height();
        return assets_.assetAt(index) == AssetId::None
                   ? QSize(width, line + 10)
                   : QSize(width / (width / leastTileWidth), ThumbnailCache::side + line + 8);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const AssetId asset = assets_.assetAt(index);
        QFont font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.9);
        font.setBold(asset == AssetId::None);
        painter->save();
        painter->setFont(font);
        if (asset == AssetId::None) {
            painter->setPen(theme::colors().mutedText);
            painter->drawText(option.rect.adjusted(6, 4, 0, 0), Qt::AlignVCenter, index.data().toString());
        } else {
            paintTile(*painter, option, index);
        }
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        const int height = editor->sizeHint().height();
        const int width = std::min(2 * leastTileWidth, view_.viewport()->width());
        const int left = std::clamp(option.rect.center().x() - width / 2, 0, view_.viewport()->width() - width);
        editor->setGeometry(left, option.rect.bottom() - height + 1, width, height);
    }

private:
    void paintTile(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const AssetId asset = assets_.assetAt(index);
        const bool edited = asset == session_.editedAsset();
        const QRect tile = option.rect.adjusted(1, 1, -1, -1);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(option.state.testFlag(QStyle::State_Selected) ? theme::colors().selection
                                                                           : theme::colors().button);
            painter.drawRoundedRect(tile, 5, 5);
        }
        if (asset == session_.definition()) { // The block in hand.
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(theme::colors().accent);
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        const QPoint centre(tile.center().x() + 1, tile.top() + 3 + ThumbnailCache::side / 2);
        if (const QPixmap picture = thumbnails_.thumbnail(asset); !picture.isNull()) {
            const QSize size = picture.deviceIndependentSize().toSize();
            painter.drawPixmap(centre - QPoint(size.width(), size.height()) / 2, picture);
        } else {
            const bool material = assets_.kindAt(index) == AssetKind::Material;
            icon(material ? "asset-material" : "asset-empty")
                .paint(&painter, {centre - QPoint(16, 16), QSize(32, 32)}, Qt::AlignCenter,
                       material ? QIcon::Normal : QIcon::Disabled);
        }
        painter.setPen(edited ? theme::colors().accent : theme::colors().text);
        painter.drawText(tile.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, tile.width() - 2));
    }

    QListView& view_;
    EditorSession& session_;
    AssetListModel& assets_;
    ThumbnailCache& thumbnails_;
};

} // namespace

AssetListView::AssetListView(EditorSession& session, AssetListModel& assets, ThumbnailCache& thumbnails)
    : assets_(assets), thumbnails_(thumbnails) {
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragOnly);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalScrollBar()->setSingleStep(20);
    setItemDelegate(new AssetTileDelegate(*this, session, assets, thumbnails));
    setModel(&assets);
    connect(this, &QListView::doubleClicked, this, &AssetListView::opened);
    connect(&thumbnails, &ThumbnailCache::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&session, &EditorSession::definitionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session, &EditorSession::editedAssetChanged, viewport(), qOverload<>(&QWidget::update));
}

void AssetListView::setAdvice(const QString& text) {
    if (std::exchange(advice_, text) != text) {
        viewport()->update();
    }
}

void AssetListView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    const int used = assets_.rowCount() > 0 ? visualRect(assets_.index(assets_.rowCount() - 1)).bottom() : 0;
    const QRect room = viewport()->rect().adjusted(12, used, -12, 0);
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    if (fontMetrics().boundingRect(room, flags, advice_).height() <= room.height()) {
        QPainter painter(viewport());
        painter.setPen(theme::colors().mutedText);
        painter.drawText(room, flags, advice_);
    }
}

void AssetListView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && hasFocus()) {
        emit opened(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

void AssetListView::startDrag(Qt::DropActions /*actions*/) {
    auto* drag = new QDrag(this);
    drag->setMimeData(assets_.mimeData({currentIndex()}));
    drag->setPixmap(thumbnails_.thumbnail(assets_.assetAt(currentIndex())));
    drag->setHotSpot({-8, -8}); // Beside the cursor, so that it does not cover where the asset will land.
    drag->exec(Qt::CopyAction);
    emit dragEnded();
}

} // namespace vx
