#include "views/layer/layer_strip.h"

#include "core/tools/layer_picture.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace vx {
namespace {

constexpr int narrowestTile = 18;
constexpr int widestTile = 26;
constexpr int stripBarHeight = 8;

} // namespace

LayerStrip::LayerStrip(ToolController& tools) : tools_(tools) {
    setObjectName("layerStrip");
    setAccessibleName(tr("All layers"));
    setToolTip(tr("All layers: click or drag to choose one"));
    tools.session().actions().showKeysInTip(this, {"layer.next", "layer.previous"});
    setFixedHeight(widestTile + stripBarHeight);
    connect(&tools.session(), &EditorSession::changed, this, qOverload<>(&QWidget::update));
    connect(&tools.session(), &EditorSession::layerChanged, this, &LayerStrip::arrange);
    connect(&tools, &ToolController::changed, this, &LayerStrip::arrange);
}

int LayerStrip::shownCount() const {
    return std::clamp(width() / narrowestTile, 1, high_ - low_);
}

void LayerStrip::arrange() {
    const Layer layer = tools_.layer();
    low_ = std::min(tools_.frame().low[layer.axis], layer.index);
    high_ = std::max(tools_.frame().high[layer.axis], layer.index + 1);
    first_ = std::clamp(first_, layer.index + 1 - shownCount(), layer.index);
    first_ = std::clamp(first_, low_, high_ - shownCount());
    update();
}

void LayerStrip::resizeEvent(QResizeEvent*) {
    arrange();
}

QRect LayerStrip::tileOf(int index) const {
    const int side = std::clamp(width() / shownCount(), 4, widestTile);
    return {(width() - side * shownCount()) / 2 + (index - first_) * side, (widestTile - side) / 2, side, side};
}

void LayerStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Canvas canvas = tools_.shownCanvas();
    const Layer layer = tools_.layer();
    const Box frame = tools_.frame();
    for (int index = first_; index < first_ + shownCount(); ++index) {
        const QRect tile = tileOf(index).adjusted(1, 1, -1, -1);
        LayerProjection projection{.axis = layer.axis,
                                   .size = glm::dvec2(tile.width(), tile.height()) * devicePixelRatio()};
        projection.fit(glm::dvec3(frame.low) / canvas.unitsPerBlock(), glm::dvec3(frame.high) / canvas.unitsPerBlock(),
                       0);
        painter.fillRect(tile, theme::canvas.window);
        painter.drawImage(tile, toQt(drawLayer(canvas, index, projection, false)));
    }
    painter.setPen(QPen(theme::canvas.accent, 2));
    painter.drawRect(tileOf(layer.index).adjusted(1, 1, -1, -1));
    if (shownCount() < high_ - low_) {
        const double perLayer = static_cast<double>(width()) / (high_ - low_);
        const double top = widestTile + 2;
        painter.fillRect(QRectF(0, top, width(), 4), theme::canvas.window);
        painter.fillRect(QRectF((first_ - low_) * perLayer, top, shownCount() * perLayer, 4),
                         theme::canvas.disabledText);
        painter.fillRect(QRectF((layer.index - low_) * perLayer, top, std::max(perLayer, 3.0), 4),
                         theme::canvas.accent);
    }
}

void LayerStrip::mousePressEvent(QMouseEvent* event) {
    onBar_ = event->position().y() >= widestTile && shownCount() < high_ - low_;
    mouseMoveEvent(event);
}

void LayerStrip::mouseMoveEvent(QMouseEvent* event) {
    const QRect start = tileOf(first_);
    const double x = event->position().x();
    const double index = onBar_ ? low_ + x / width() * (high_ - low_) : first_ + (x - start.x()) / start.width();
    tools_.setLayer({tools_.layer().axis, std::clamp(static_cast<int>(std::floor(index)), low_, high_ - 1)});
}

void LayerStrip::wheelEvent(QWheelEvent* event) {
    wheelRest_ += event->angleDelta().y();
    tools_.setLayer({tools_.layer().axis, std::clamp(tools_.layer().index + wheelRest_ / 120, low_, high_ - 1)});
    wheelRest_ %= 120;
}

} // namespace vx
