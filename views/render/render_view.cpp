#include "views/render/render_view.h"

#include "core/model/picking.h"
#include "core/view/navigation.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/viewport/navigator.h"

#include <QMouseEvent>
#include <QPainter>

namespace vx {
namespace {

constexpr int captionHeight = 24;
constexpr int pictureMargin = 8;

QBrush clearPattern() {
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(QColor(0xb8, 0xb8, 0xb8));
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, QColor(0xd0, 0xd0, 0xd0));
    painter.fillRect(8, 8, 8, 8, QColor(0xd0, 0xd0, 0xd0));
    return {tile};
}

} // namespace

RenderView::RenderView(Studio& studio) : studio_(studio), jobs_(studio.session().jobs()) {
    setObjectName("renderView");
    setAccessibleName(tr("Rendered picture"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(96, 96);
    focusTimer_.setSingleShot(true);
    connect(&focusTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&studio, &Studio::changed, this, &RenderView::restart);
    connect(&studio.session().jobs(), &JobRunner::changed, this, &RenderView::work);
    connect(&studio.session(), &EditorSession::opened, this, [this] {
        jobs_.cancel();
        preview_ = std::make_shared<Preview>();
        startedAsset_ = AssetId::None;
        restart();
    });
}

QRect RenderView::pictureArea() const {
    const QRect room = rect().adjusted(pictureMargin, pictureMargin, -pictureMargin, -captionHeight);
    const glm::ivec2 size = studio_.photo().plan.size;
    QRect area({}, QSize(size.x, size.y).scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    area.moveCenter(room.center());
    return area;
}

void RenderView::restart() {
    stale_ = true;
    if (startedAsset_ != studio_.asset()) {
        picture_ = {};
        frame_ = {};
    }
    if (!starting_ || !isVisible() || startedAsset_ != studio_.asset()) {
        jobs_.cancel();
    }
    // An edit sends several signals.
    QMetaObject::invokeMethod(this, &RenderView::work, Qt::QueuedConnection);
    update();
}

void RenderView::work() {
    if (!isVisible() || jobs_.busy() || !studio_.isReady()) {
        return;
    }
    const auto done = [this](Result<PreviewFrame> frame) { take(std::move(frame)); };
    starting_ = std::exchange(stale_, false);
    if (starting_) {
        const QSize pixels = pictureArea().size() * devicePixelRatioF();
        const glm::ivec2 size = glm::min(glm::ivec2(pixels.width(), pixels.height()), studio_.photo().plan.size);
        startedAsset_ = studio_.asset();
        jobs_.run([preview = preview_,
                   wish = studio_.wish(size)](const Progress& progress) { return preview->start(wish, progress); },
                  done);
    } else if (!frame_.finished && !studio_.session().jobs().working()) { // What the user waits for goes first.
        jobs_.run([preview = preview_](const Progress& progress) { return preview->refine(progress); }, done);
    }
}

void RenderView::take(Result<PreviewFrame> frame) {
    failure_ = frame ? QString() : toQt(frame.error().message());
    if (frame) {
        picture_ = toQt(std::exchange(frame->image, {}));
        frame_ = *std::move(frame);
        studio_.hear(frame_);
    } else {
        preview_ = std::make_shared<Preview>();
        frame_ = {.finished = true};
    }
    update();
    work();
    emit frameShown();
}

bool RenderView::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide || event->type() == QEvent::Resize) {
        restart();
    } else if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            studio_.setCamera(zoomed(studio_.camera(), std::exp(-pinch->value()), pointUnder(pinch->position())));
            return true;
        }
    }
    return handled;
}

QString RenderView::caption() const {
    if (!failure_.isEmpty()) {
        return tr("The picture cannot be traced: %1").arg(failure_);
    }
    if (picture_.isNull()) {
        return frame_.finished ? tr("There is nothing to render yet.") : tr("Preparing the scene…");
    }
    const Film::Plan& plan = studio_.photo().plan;
    const QString samples = frame_.finished ? tr("%1 samples").arg(plan.samples)
                                            : tr("%1 of %2 samples").arg(frame_.samples).arg(plan.samples);
    return tr("Preview of %1 × %2 · %3").arg(plan.size.x).arg(plan.size.y).arg(samples);
}

void RenderView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = pictureArea();
    painter.fillRect(rect(), theme::canvas.window);
    painter.setPen(theme::canvas.mutedText);
    if (picture_.isNull()) {
        painter.drawText(rect(), Qt::AlignCenter, caption());
        return;
    }
    painter.fillRect(area, clearPattern());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, frame_.samples == 0 || picture_.width() * 2 > area.width());
    painter.drawImage(area, picture_);
    painter.drawText(QRect(0, area.bottom() + 3, width(), captionHeight - 3), Qt::AlignCenter, caption());
    if (!frame_.finished) {
        const int done =
            area.width() * std::min(frame_.samples, studio_.photo().plan.samples) / studio_.photo().plan.samples;
        painter.fillRect(area.left(), area.bottom() + 1, done, 2, theme::canvas.accent);
    }
    if (focusTimer_.isActive()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::canvas.accent, 2));
        painter.drawEllipse(focusMark_, 12, 12);
    }
}

glm::dvec2 RenderView::inPicture(QPointF pixel) const {
    pixel -= pictureArea().topLeft();
    return {pixel.x(), pixel.y()};
}

std::optional<glm::dvec3> RenderView::surfaceUnder(QPointF pixel) const {
    const QSize size = pictureArea().size();
    const Ray ray = VantageRays(studio_.vantage(), {size.width(), size.height()}).through(inPicture(pixel));
    const auto hit = pick(studio_.project(), studio_.asset(), ray);
    return hit && hit->distance > 0 ? std::optional(ray.at(hit->distance)) : std::nullopt;
}

glm::dvec3 RenderView::pointUnder(QPointF pixel) const {
    const Camera& camera = studio_.camera();
    const Ray ray = camera.rayThrough(inPicture(pixel), {pictureArea().width(), pictureArea().height()});
    const glm::dvec3 back = camera.axes()[2];
    return surfaceUnder(pixel).value_or(
        ray.at(glm::dot(camera.target - ray.origin, back) / glm::dot(ray.direction, back)));
}

void RenderView::moveCamera(CameraMove move, QPointF by, glm::dvec3 grabbed) {
    if (move != CameraMove::None) {
        studio_.setCamera(movedCamera(studio_.camera(), move, by, grabbed, pictureArea().size()));
    }
}

void RenderView::mousePressEvent(QMouseEvent* event) {
    // No tool needs the left button here.
    move_ = event->button() == Qt::LeftButton
                ? CameraMove::Orbit
                : PointerHabits::current().moveOfDrag(event->button(), event->modifiers());
    moved_ = false;
    lastPixel_ = event->position();
    grabbed_ = pointUnder(lastPixel_);
}

void RenderView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF step = event->position() - lastPixel_;
    if (event->buttons() != Qt::NoButton && (moved_ || step.manhattanLength() >= 3)) {
        moved_ = true;
        lastPixel_ = event->position();
        moveCamera(move_, step, grabbed_);
    }
}

void RenderView::mouseReleaseEvent(QMouseEvent* event) {
    if (moved_ || event->button() != Qt::LeftButton || !pictureArea().contains(event->pos())) {
        return;
    }
    if (const std::optional<glm::dvec3> point = surfaceUnder(event->position())) {
        studio_.focusOn(*point);
        if (studio_.blur() == 0) {
            studio_.session().showStatus(tr("The focus is set. Raise Blur, under Camera, to soften the rest."));
        }
        focusMark_ = event->position();
        focusTimer_.start(700);
        update();
    }
}

void RenderView::wheelEvent(QWheelEvent* event) {
    const CameraMove move = PointerHabits::current().moveOfScroll(*event);
    moveCamera(move, dragOfScroll(move, *event), pointUnder(event->position()));
}

} // namespace vx
