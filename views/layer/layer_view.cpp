#include "views/layer/layer_view.h"

#include "core/model/measure.h"
#include "core/tools/handle_gestures.h"
#include "views/session/pointer_habits.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/tools/tool_overlays.h"
#include "views/tools/tool_text.h"
#include "views/viewport/decorations.h"

#include <QMouseEvent>
#include <QPainter>

namespace vx {
namespace {

glm::dvec2 vectorOf(QPointF point) {
    return {point.x(), point.y()};
}

QPointF pointOf(glm::dvec2 vector) {
    return {vector.x, vector.y};
}

/// More would be a blur, and slow down every stroke.
bool showsPlaced(const GridAsset& level) {
    return !level.instances->empty() && level.instances->size() <= 2000;
}

} // namespace

LayerView::LayerView(ToolController& tools, BrushInput& input) : tools_(tools), input_(input) {
    setObjectName("layerView");
    setAccessibleName(tr("Layer view"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const EditorSession& session = tools.session();
    connect(&session, &EditorSession::changed, this, &LayerView::invalidate);
    connect(&session, &EditorSession::editedAssetChanged, this, &LayerView::fit);
    connect(&session, &EditorSession::poseChanged, this, &LayerView::invalidate);
    connect(&session, &EditorSession::layerChanged, this, &LayerView::follow);
    connect(&tools, &ToolController::changed, this, &LayerView::follow);
    connect(&input, &BrushInput::feedbackChanged, this, qOverload<>(&QWidget::update));
    fit();
}

void LayerView::fit() {
    const Canvas canvas = tools_.canvas();
    const glm::dvec3 perBlock = canvas.unitsPerBlock();
    // Anything but a single block gets room to grow into.
    Box frame = tools_.frame();
    if (const Level* level = canvas.project().levels.find(canvas.asset()); level != nullptr && showsPlaced(*level)) {
        Scene placed = sceneOf(canvas.project(), level->id);
        placed.grid = {};
        frame = frame.united(canvas.unitsOfCells(cellBounds(canvas.project(), placed)));
    }
    const glm::ivec3 room = canvas.isOneBlock() ? glm::ivec3(0) : glm::max((16 - frame.size()) / 2, 1);
    fitted_ = true;
    projection_.axis = tools_.session().layerAxis();
    projection_.size = {width(), height()};
    projection_.fit(glm::dvec3(frame.low - room) / perBlock, glm::dvec3(frame.high + room) / perBlock, 6);
    invalidate();
}

void LayerView::follow() {
    // The picture moves only when the work has outgrown it, and never under a pointer that is drawing on it.
    const Canvas canvas = tools_.canvas();
    const bool outgrown = !QRectF(rect()).contains(rectOf(tools_.frame(), canvas));
    const bool refit = fitted_ && outgrown && !underMouse() && !input_.dragging();
    refit || projection_.axis != tools_.session().layerAxis() ? fit() : invalidate();
}

void LayerView::invalidate() {
    picture_ = {};
    update();
}

void LayerView::resizeEvent(QResizeEvent*) {
    projection_.size = {width(), height()};
    fitted_ ? fit() : invalidate();
}

QPointF LayerView::pixelOf(glm::ivec3 unit) const {
    return rectOf(Box::around(unit), tools_.canvas()).center();
}

QRectF LayerView::rectOf(glm::dvec3 low, glm::dvec3 high) const {
    return QRectF(pointOf(projection_.pixelOf(low)), pointOf(projection_.pixelOf(high))).normalized();
}

QRectF LayerView::rectOf(const Box& units, const Canvas& canvas) const {
    return rectOf(glm::dvec3(units.low) / canvas.unitsPerBlock(), glm::dvec3(units.high) / canvas.unitsPerBlock());
}

Ray LayerView::rayAt(QPointF pixel) const {
    return {projection_.pointAt(vectorOf(pixel)), normalOf(directionAlong(projection_.axis, false))};
}

void LayerView::paintEvent(QPaintEvent*) {
    const Canvas canvas = tools_.shownCanvas();
    if (picture_.isNull()) {
        LayerProjection fine = projection_;
        fine.size *= devicePixelRatio();
        fine.pixelsPerBlock *= devicePixelRatio();
        Image image = drawLayer(canvas, tools_.layer().index, fine, true);
        const EditorSession& session = tools_.session();
        if (const GridAsset* stage = session.project().findGridAsset(session.stage().asset);
            stage != nullptr && showsPlaced(*stage)) {
            Scene placed = sceneOf(session.view().shown, stage->id);
            placed.grid = session.stage().path.empty() ? Grid() : placed.grid;
            const double height = (tools_.layer().index + 0.5) / canvas.unitsPerBlock()[fine.axis];
            drawPlaced(image, session.view().shown, placed, glm::inverse(session.view().frame), height, fine);
        }
        picture_ = toQt(image);
        picture_.setDevicePixelRatio(devicePixelRatio());
        drawFootprints(canvas);
    }
    QPainter painter(this);
    const QRectF area = canvas.isOneBlock() ? rectOf(canvas.limits(), canvas) & QRectF(rect()) : QRectF(rect());
    painter.fillRect(rect(), theme::canvas.panel);
    painter.fillRect(area, theme::canvas.well);
    const Overlay references = referenceOverlay(canvas.project(), tools_.session().stage().asset)
                                   .transformed(glm::inverse(tools_.session().view().frame));
    for (const Overlay::Picture& picture : references.pictures) {
        QPolygonF corners;
        for (const glm::dvec3& corner : picture.corners) {
            corners << pointOf(projection_.pixelOf(corner));
        }
        if (std::abs(picture.corners[0][projection_.axis] - picture.corners[2][projection_.axis]) < 1e-6) {
            paintPicture(painter, picture, corners);
        }
    }
    painter.drawImage(0, 0, picture_);
    drawGrid(painter, canvas, area);
    const GridAsset* level = canvas.project().findGridAsset(canvas.asset());
    const bool blank = canvas.grid().empty() && (level == nullptr || level->instances->empty());
    if (blank && !canvas.isOneBlock() && !underMouse() && !hasFocus()) {
        painter.setPen(theme::canvas.text);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Draw here, one layer at a time."));
    }
    drawGuides(painter, area);
    drawSelection(painter);
    drawCursor(painter);
}

void LayerView::drawFootprints(const Canvas& canvas) {
    const Project& project = canvas.project();
    const Level* level = project.levels.find(canvas.asset());
    if (level == nullptr || !showsPlaced(*level) || picture_.isNull()) {
        return;
    }
    const Canvas cells = canvas.inUnit(Unit::Cell);
    // Ground is drawn with what stands on it in mind.
    Box layer = canvas.cellsOf(tools_.layer().of(canvas.limits()));
    layer.high.y += projection_.axis == 1 ? canvas.unitSize().y : 0;
    const int side = canvas.resolution();
    std::map<AssetId, Box> bounds{{AssetId::None, {{-side / 4, 0, -side / 4}, {side / 4, side, side / 4}}}};
    QPainter painter(&picture_);
    forEachPlaced(project, level->id, [&](const PlacedNode& node) {
        if (node.hidden || !(node.isMarker() || node.showsBlocks())) {
            return;
        }
        const AssetId object = node.instance().object;
        if (!bounds.contains(object)) {
            bounds[object] = cellBounds(project, node.object->grid);
        }
        if (const Box box = transformedCells(bounds[object], node.transform(), side); !box.intersected(layer).empty()) {
            QColor ink = node.isMarker() ? cursorColor(std::nullopt) : theme::canvas.text;
            painter.setPen(QPen(ink, 1, node.isMarker() ? Qt::SolidLine : Qt::DotLine));
            ink.setAlpha(node.isMarker() ? 160 : 24);
            painter.setBrush(ink);
            painter.drawRect(rectOf(box, cells));
        }
    });
}

void LayerView::drawGrid(QPainter& painter, const Canvas& canvas, const QRectF& area) const {
    const glm::dvec3 first = projection_.pointAt(vectorOf(area.topLeft()));
    const glm::dvec3 last = projection_.pointAt(vectorOf(area.bottomRight()));
    for (const auto& [perBlock, alpha] : {std::pair{canvas.unitsPerBlock(), 44}, {glm::dvec3(1), 70}}) {
        painter.setPen(QColor(128, 132, 140, alpha));
        for (int across = 0; across < 2; ++across) {
            const int axis = projection_.planeAxes()[across];
            if (projection_.pixelsPerBlock / perBlock[axis] < 5) {
                continue;
            }
            const auto [low, high] = std::minmax(first[axis], last[axis]);
            for (auto line = std::llround(low * perBlock[axis]); line <= std::llround(high * perBlock[axis]); ++line) {
                const double at = std::round(projection_.pixelOf(glm::dvec3(line / perBlock[axis]))[across]);
                painter.drawLine(across == 0 ? QLineF(at, area.top(), at, area.bottom())
                                             : QLineF(area.left(), at, area.right(), at));
            }
        }
    }
}

void LayerView::drawGuides(QPainter& painter, const QRectF& area) const {
    const ToolContext context = tools_.context(true);
    const glm::dvec2 centre =
        projection_.pixelOf(glm::dvec3(mirrorFrame(context).high) / context.canvas.unitsPerBlock() / 2.0);
    for (int across = 0; across < 2; ++across) {
        const int axis = projection_.planeAxes()[across];
        painter.setPen(QPen(theme::canvas.axes[axis], 1, Qt::DashLine));
        if (context.settings.mirror[axis]) {
            painter.drawLine(across == 0 ? QLineF(centre.x, area.top(), centre.x, area.bottom())
                                         : QLineF(area.left(), centre.y, area.right(), centre.y));
        }
        const bool forward = projection_.signs()[across] > 0;
        const QString arrow = across == 0 ? (forward ? "→" : "←") : (forward ? "↓" : "↑");
        painter.drawText(rect().adjusted(4, 2, -4, -2),
                         across == 0 ? Qt::AlignTop | Qt::AlignRight : Qt::AlignBottom | Qt::AlignLeft,
                         QChar('X' + axis) + arrow);
    }
    if (projection_.axis != 1 && !context.canvas.isOneBlock()) {
        const double ground = std::round(projection_.pixelOf(glm::dvec3(0)).y);
        painter.setPen(theme::canvas.axes[projection_.planeAxes()[0]]);
        painter.drawLine(QLineF(area.left(), ground, area.right(), ground));
    }
    if (const auto handles = splitHandles(tools_.shownCanvas()); !handles.empty() && projection_.axis != 1) {
        const double y = projection_.pixelOf(handles[0]).y;
        painter.setPen(QPen(cursorColor(std::nullopt), 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
    }
}

void LayerView::drawSelection(QPainter& painter) const {
    const Selection& selection = tools_.selection();
    if (selection.empty()) {
        return;
    }
    const Canvas canvas = tools_.canvas().inUnit(selection.unit);
    const Box slice = canvas.unitsOfCells(tools_.canvas().cellsOf(tools_.layer().of(tools_.canvas().limits())));
    QRegion region;
    for (const Box& box : selection.positions->boxes()) {
        if (!box.intersected(slice).empty()) {
            const QRectF part = rectOf(box, canvas) & QRectF(rect());
            region += QRect(part.topLeft().toPoint(), part.bottomRight().toPoint() - QPoint(1, 1));
        }
    }
    const QColor color = selection.floating ? theme::canvas.warning : cursorColor(std::nullopt);
    const QRegion inner = region & region.translated(2, 2) & region.translated(-2, -2) & region.translated(2, -2) &
                          region.translated(-2, 2);
    painter.setClipRegion(region - inner);
    painter.fillRect(rect(), color);
    painter.setClipping(false);
}

void LayerView::drawCursor(QPainter& painter) const {
    const PointerFeedback& feedback = input_.feedback();
    const int axis = projection_.axis;
    const double middle = (tools_.layer().index + 0.5) / tools_.canvas().unitsPerBlock()[axis];
    painter.setPen(QPen(cursorColor(feedback.mode), 2));
    for (const auto& [low, high] : feedback.boxes) {
        if (feedback.onLayer || (low[axis] < middle && middle < high[axis])) {
            painter.drawRect(rectOf(low, high));
        }
    }
    QPolygonF outline;
    for (const glm::dvec3& point : feedback.outline) {
        outline << pointOf(projection_.pixelOf(point));
    }
    painter.drawPolygon(feedback.onLayer ? outline : QPolygonF());
    if (feedback.onLayer && !feedback.measure.isEmpty()) {
        const QRect label = fontMetrics().boundingRect(rect().adjusted(8, 6, -8, -6), Qt::AlignBottom | Qt::AlignRight,
                                                       feedback.measure);
        painter.fillRect(label.adjusted(-4, -2, 4, 2), theme::canvas.window);
        painter.setPen(theme::canvas.text);
        painter.drawText(label, feedback.measure);
    }
}

void LayerView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        input_.press(rayAt(event->position()), event->modifiers(), true);
    } else if (!input_.dragging()) {
        panFrom_ = event->position();
    }
}

void LayerView::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_) {
        panBy(event->position() - *std::exchange(panFrom_, event->position()));
    } else {
        cursor_ = event->position();
        input_.move(rayAt(event->position()), event->modifiers(), true);
        setCursor(input_.feedback().grabbing ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
}

void LayerView::mouseReleaseEvent(QMouseEvent* event) {
    event->button() == Qt::LeftButton ? input_.release() : panFrom_.reset();
}

void LayerView::wheelEvent(QWheelEvent* event) {
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const bool trackpad = PointerHabits::current().isTrackpad(*event);
    if (trackpad == control) {
        zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    } else if (trackpad) {
        panBy(PointerHabits::pixelsOf(*event));
    } else {
        wheelRest_ += event->angleDelta().y();
        tools_.setLayer({projection_.axis, tools_.layer().index + wheelRest_ / 120});
        wheelRest_ %= 120;
    }
}

bool LayerView::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(pinch->position(), std::exp(pinch->value()));
            return true;
        }
    }
    return QWidget::event(event);
}

void LayerView::panBy(QPointF pixels) {
    projection_.centre += projection_.pointAt({0, 0}) - projection_.pointAt(vectorOf(pixels));
    fitted_ = false;
    invalidate();
}

void LayerView::zoomAt(QPointF pixel, double factor) {
    const glm::dvec3 held = projection_.pointAt(vectorOf(pixel));
    projection_.pixelsPerBlock = std::clamp(projection_.pixelsPerBlock * factor, 0.01, 4096.0);
    panBy(pixel - pointOf(projection_.pixelOf(held)));
}

void LayerView::stepCursor(QPoint units, Qt::KeyboardModifiers modifiers) {
    const Canvas canvas = tools_.canvas();
    const glm::dvec3 point = projection_.pointAt(vectorOf(cursor_.value_or(QRectF(rect()).center())));
    glm::ivec3 unit(glm::floor(point * canvas.unitsPerBlock()));
    unit[projection_.planeAxes().x] += units.x() * static_cast<int>(projection_.signs().x);
    unit[projection_.planeAxes().y] += units.y() * static_cast<int>(projection_.signs().y);
    unit = glm::clamp(unit, canvas.limits().low, canvas.limits().high - 1);
    if (!QRectF(rect()).contains(pixelOf(unit))) {
        panBy(QRectF(rect()).center() - pixelOf(unit));
    }
    cursor_ = pixelOf(unit);
    input_.move(rayAt(*cursor_), modifiers, true);
}

void LayerView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: stepCursor({-1, 0}, event->modifiers()); break;
    case Qt::Key_Right: stepCursor({1, 0}, event->modifiers()); break;
    case Qt::Key_Up: stepCursor({0, -1}, event->modifiers()); break;
    case Qt::Key_Down: stepCursor({0, 1}, event->modifiers()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->isAutoRepeat()) {
            stepCursor({}, event->modifiers());
            input_.press(rayAt(*cursor_), event->modifiers(), true);
        }
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void LayerView::keyReleaseEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat()) {
        input_.release();
    }
    QWidget::keyReleaseEvent(event);
}

void LayerView::leaveEvent(QEvent*) {
    input_.leave();
    update();
}

} // namespace vx
