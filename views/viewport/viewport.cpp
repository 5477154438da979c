#include "views/viewport/viewport.h"

#include "core/model/measure.h"
#include "core/view/navigation.h"
#include "views/viewport/decorations.h"
#include "views/viewport/navigator.h"
#include "views/viewport/presenter.h"

#include <QMouseEvent>
#include <QPainter>

namespace vx {

Viewport::Viewport(QWidget* parent, Backend wanted)
    : QWidget(parent), presenter_(new Presenter(*this, wanted == Backend::OpenGl)),
      navigator_(new Navigator(*this, presenter_->state())) {
    setObjectName("viewport");
    setAccessibleName(tr("3D view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(96, 96);
    connect(presenter_, &Presenter::frameArrived, this, [this] {
        update();
        emit frameShown();
        if (isSettled() && std::exchange(settledRevision_, frame().revision) != frame().revision) {
            emit settled();
        }
    });
}

Viewport::~Viewport() = default;

void Viewport::setScene(const Project& project, AssetId asset) {
    ViewState& state = presenter_->change(Presenter::Change::Scene);
    state.project = project;
    state.asset = asset;
}

void Viewport::setStaging(const Staging& staging) {
    if (staging != this->staging()) {
        presenter_->change(Presenter::Change::Scene).staging = staging;
    }
}

const Staging& Viewport::staging() const {
    return presenter_->state().staging;
}

void Viewport::setOverlay(const std::string& name, Overlay overlay) {
    if (overlay == this->overlay(name)) {
        return;
    }
    auto& overlays = presenter_->change(Presenter::Change::Overlays).overlays;
    if (overlay.empty()) {
        overlays.erase(name);
    } else {
        overlays[name] = std::move(overlay);
    }
}

const Overlay& Viewport::overlay(const std::string& name) const {
    static const Overlay none;
    const auto& overlays = presenter_->state().overlays;
    const auto found = overlays.find(name);
    return found != overlays.end() ? *found->second : none;
}

const ViewSettings& Viewport::settings() const {
    return presenter_->state().settings;
}

void Viewport::setSettings(const ViewSettings& settings) {
    if (settings != this->settings()) {
        presenter_->change(Presenter::Change::Scene).settings = settings;
        emit settingsChanged();
    }
}

void Viewport::setViewMode(ViewMode mode) {
    ViewSettings changed = settings();
    changed.mode = mode;
    setSettings(changed);
}

const Camera& Viewport::camera() const {
    return presenter_->state().camera;
}

void Viewport::setCamera(const Camera& camera) {
    framed_.reset();
    if (camera != this->camera()) {
        presenter_->change(Presenter::Change::View).camera = camera;
        emit cameraChanged();
    }
}

void Viewport::frameAll() {
    const ViewState& state = presenter_->state();
    const int resolution = state.project.settings.resolution;
    const auto kind = state.project.kindOf(state.asset);
    Box cells = cellBounds(state.project, sceneOf(state.project, state.asset));
    if (cells.empty() && kind == AssetKind::Level) {
        cells = Box{{-4, 0, -4}, {4, 1, 4}}.scaled(resolution);
    } else if (cells.empty() || kind == AssetKind::Shape || kind == AssetKind::Definition) {
        cells = Box::around({0, 0, 0}).scaled(resolution);
    }
    frameBox(glm::dvec3(cells.low) / static_cast<double>(resolution),
             glm::dvec3(cells.high) / static_cast<double>(resolution));
}

void Viewport::frameBox(glm::dvec3 low, glm::dvec3 high) {
    framed_ = {low, high};
    fitToView();
}

void Viewport::fitToView() {
    if (const auto box = framed_) {
        setCamera(framing(camera(), (*box)[0], (*box)[1], viewSize()));
        framed_ = box;
    }
}

void Viewport::lookFrom(Direction side) {
    setCamera(lookingFrom(camera(), side));
}

void Viewport::moveCamera(CameraMove move, QPointF pixels) {
    navigator_->moveCamera(move, pixels, camera().target);
}

void Viewport::setOrthographic(bool orthographic) {
    Camera changed = camera();
    changed.orthographic = orthographic;
    setCamera(changed);
}

void Viewport::setNavigationEnabled(bool enabled) {
    navigator_->setEnabled(enabled);
}

glm::dvec2 Viewport::viewSize() const {
    return glm::max(glm::dvec2(width(), height()), 1.0);
}

Ray Viewport::rayAt(QPointF pixel) const {
    return camera().rayThrough({pixel.x(), pixel.y()}, viewSize());
}

std::optional<QPointF> Viewport::pixelOf(glm::dvec3 point) const {
    const auto pixel = projectPoint(camera(), point, viewSize());
    return pixel ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
}

double Viewport::pixelLengthAt(glm::dvec3 point) const {
    return vx::pixelLengthAt(camera(), point, viewSize());
}

Viewport::Backend Viewport::backend() const {
    return presenter_->usesOpenGl() ? Backend::OpenGl : Backend::Cpu;
}

bool Viewport::isSettled() const {
    return presenter_->settled();
}

std::vector<Box> Viewport::takeRebuiltRegions() {
    return presenter_->takeRebuilt();
}

QImage Viewport::picture() const {
    return frame().image;
}

const Frame& Viewport::frame() const {
    return presenter_->frame();
}

void Viewport::capture(QSize size, const Progress& progress, std::function<void(Result<QImage>)> done) {
    presenter_->capture(size, progress, std::move(done));
}

bool Viewport::clickAxisMarker(const QMouseEvent& event) {
    if (markerPressed_) {
        markerPressed_ = event.buttons() != Qt::NoButton;
        return true;
    }
    const bool press =
        event.type() != QEvent::MouseMove && event.button() == Qt::LeftButton && event.buttons() == Qt::LeftButton;
    const auto side = press && settings().axisMarker && navigator_->enabled()
                          ? axisKnobAt(event.position(), size(), camera())
                          : std::nullopt;
    if (side) {
        lookFrom(camera() == lookingFrom(camera(), *side) ? opposite(*side) : *side);
    }
    markerPressed_ = side.has_value();
    return markerPressed_;
}

void Viewport::routeMouse(const QMouseEvent& event) {
    if (clickAxisMarker(event)) {
        return;
    }
    const Navigator::Outcome outcome = navigator_->handleMouse(event);
    if (outcome == Navigator::Outcome::Navigation) {
        return;
    }
    const PointerEvent pointer{rayAt(event.position()), event.position(), event.button(), event.buttons(),
                               event.modifiers()};
    if (outcome == Navigator::Outcome::RightClick) {
        emit contextMenuWanted(pointer);
    } else if (event.type() == QEvent::MouseMove) {
        emit pointerMoved(pointer);
    } else if (event.type() == QEvent::MouseButtonRelease) {
        emit pointerReleased(pointer);
    } else {
        emit aboutToPress();
        emit pointerPressed(pointer);
        if (event.type() == QEvent::MouseButtonDblClick) {
            emit pointerDoubleClicked(pointer);
        }
    }
}

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: routeMouse(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::Wheel: event->setAccepted(navigator_->handleWheel(*static_cast<QWheelEvent*>(event))); return true;
    case QEvent::NativeGesture:
        event->setAccepted(navigator_->handleGesture(*static_cast<QNativeGestureEvent*>(event)));
        return true;
    case QEvent::Leave: emit pointerLeft(); break;
    case QEvent::Show:
    case QEvent::ScreenChangeInternal:
    case QEvent::Resize:
        presenter_->followView();
        fitToView();
        break;
    default: break;
    }
    return QWidget::event(event);
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFrame(painter, size(), frame(), presenter_->state());
}

} // namespace vx
