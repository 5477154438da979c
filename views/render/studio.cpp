#include "views/render/studio.h"

#include "core/light/presets.h"
#include "core/placement/instances.h"
#include "core/raster/framing.h"
#include "views/session/qt_convert.h"

namespace vx {
namespace {

/// At the most blur, the lens is this share of the view's height wide.
constexpr double widestLens = 0.25;

void setLighting(Project& project, AssetId asset, const Lighting& lighting) {
    project.updateGridAsset(asset, [&](GridAsset& owner) {
        if (!owner.lighting || **owner.lighting != lighting) {
            owner.lighting = lighting;
        }
        // An older file may have used the name for something of its own.
        if (const auto own = std::ranges::find(owner.unknown, "lighting", &Field::name); own != owner.unknown.end()) {
            own->name = "formerLighting";
        }
    });
}

} // namespace

Studio::Studio(EditorSession& session, QObject* parent) : QObject(parent), session_(session), jobs_(session.jobs()) {
    connect(&session, &EditorSession::changed, this, &Studio::followProject);
    connect(&session, &EditorSession::poseChanged, this, &Studio::followProject);
    connect(&session, &EditorSession::opened, this, [this] {
        followed_ = AssetId::None;
        followProject();
    });
}

void Studio::followProject() {
    if (session_.workspace() != Workspace::Render) {
        emit changed();
        return;
    }
    cameras_ = camerasOf(project(), asset());
    if (std::exchange(followed_, asset()) != asset()) {
        takeUpAsset();
    }
    if (const NamedCamera* saved = savedCamera()) {
        adopt(saved->vantage);
    } else if (source_ == Source::Saved) {
        source_ = Source::Free;
    }
    tellOfCamera();
}

void Studio::takeUpAsset() {
    frontYaw_.reset();
    source_ = Source::Automatic;
    camera_ = usualCamera(Projection::Perspective);
    cameraName_.clear();
    jobs_.cancel();
    jobs_.run(
        [project = project(), asset = asset()](const Progress&) {
            return std::pair(frontYawOf(project, asset),
                             boundsOfScene(project, sceneOf(project, asset)).value_or(Bounds{}));
        },
        [this](const Result<std::pair<double, Bounds>>& found) {
            std::tie(frontYaw_, bounds_) = found.value_or(std::pair(Camera{}.yaw, Bounds{}));
            cameras_.empty() ? frameAutomatically() : chooseCamera(cameras_.front().name);
        });
}

Lighting Studio::lighting() const {
    return !canKeep() && looseLighting_ ? *looseLighting_ : lightingOf(project(), asset(), litYaw_);
}

void Studio::changeLighting(const QString& step, const std::function<void(Lighting&)>& change) {
    Lighting next = lighting();
    change(next);
    if (next == lighting()) {
        return;
    }
    if (!canKeep()) {
        looseLighting_ = next;
        emit changed();
        return;
    }

    session_.edit(
        step, [&](Project& edited) { setLighting(edited, asset(), next); },
        step + QString::number(static_cast<uint>(asset())));
}

void Studio::changePhoto(const std::function<void(PhotoOptions&)>& change) {
    change(photo_);
    emit changed();
}

const NamedCamera* Studio::savedCamera() const {
    const auto found = std::ranges::find(cameras_, cameraName_, &NamedCamera::name);
    return source_ == Source::Saved && found != cameras_.end() ? &*found : nullptr;
}

Vantage Studio::vantage() const {
    if (const NamedCamera* saved = savedCamera()) {
        return saved->vantage;
    }
    Vantage free = vantageOutside(camera_, bounds_);
    if (blur_ > 0) {
        free.lens.focus = std::max(glm::dot(free.position - focus_.value_or(camera_.target), free.axes[2]), 0.02);
        free.lens.aperture = blur_ * widestLens * 2 * free.halfHeightAt(free.lens.focus);
    }
    return free;
}

void Studio::tellOfCamera() {
    emit cameraChanged();
    emit changed();
}

void Studio::frameAutomatically() {
    source_ = Source::Automatic;
    litYaw_ = frontYaw_.value_or(litYaw_);
    camera_ = usualCamera(projectionOf(camera_), litYaw_);
    focus_.reset();
    blur_ = 0;
    tellOfCamera();
}

void Studio::adopt(const Vantage& vantage) {
    // With no blur its focus says nothing, and the middle of the scene is a better point to orbit.
    Vantage around = vantage;
    if (const double depth = glm::dot(vantage.position - bounds_.center(), vantage.axes[2]);
        vantage.lens.aperture == 0 && depth > 0) {
        around.lens.focus = depth;
    }
    camera_ = around.orbit();
    focus_ = camera_.target;
    blur_ = std::min(vantage.lens.aperture / (widestLens * 2 * vantage.halfHeightAt(vantage.lens.focus) + 1e-9), 1.0);
}

void Studio::chooseCamera(const std::string& name) {
    source_ = Source::Saved;
    cameraName_ = name;
    if (const NamedCamera* saved = savedCamera()) {
        litYaw_ = saved->vantage.orbit().yaw;
    }
    followProject();
}

void Studio::setCamera(const Camera& camera) {
    source_ = Source::Free;
    camera_ = camera;
    tellOfCamera();
}

void Studio::setProjection(Projection projection) {
    camera_ = projected(camera_, projection);
    source_ == Source::Automatic ? frameAutomatically() : setCamera(camera_);
}

void Studio::setBlur(double blur) {
    blur_ = blur;
    setCamera(camera_);
}

void Studio::focusOn(glm::dvec3 point) {
    focus_ = point;
    if (blur_ > 0) {
        setCamera(camera_);
    }
}

void Studio::saveCameraAs(const std::string& name) {
    const Vantage shown = vantage();
    if (canKeep()) {
        session_.edit(tr("Save camera %1").arg(toQt(name)), [&](Project& edited) {
            saveCamera(edited, asset(), name, shown);
            setLighting(edited, asset(), lighting()); // Or it would turn to suit the new camera.
        });
        chooseCamera(name);
    }
}

void Studio::deleteCamera() {
    if (const NamedCamera* saved = savedCamera()) {
        const AssetId instance = saved->instance;
        session_.edit(tr("Delete camera %1").arg(toQt(saved->name)),
                      [&](Project& edited) { removeCamera(edited, asset(), instance); });
    }
}

PreviewWish Studio::wish(glm::ivec2 size) const {
    PreviewWish wanted{project(), asset(), lighting(), std::nullopt, usualCamera(projectionOf(camera_), litYaw_),
                       aspect(),  photo_};
    wanted.photo.plan.size = size;
    if (source_ != Source::Automatic) {
        wanted.vantage = vantage();
    }
    return wanted;
}

void Studio::hear(const PreviewFrame& frame) {
    bounds_ = frame.scene->bounds();
    if (source_ == Source::Automatic && frame.framed && frame.framed->yaw == camera_.yaw &&
        projectionOf(*frame.framed) == projectionOf(camera_) &&
        std::exchange(camera_, *frame.framed) != *frame.framed) {
        emit cameraChanged();
    }
}

} // namespace vx
