#include "views/viewport/gl/gl_source.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPainter>

namespace vx {
namespace {

using namespace std::chrono_literals;

/// Slower than this, and a moving camera gets less detail.
constexpr double fluidMilliseconds = 45;
/// Below this, the pixels cost more than the triangles, and fewer would only be uglier.
constexpr double fewestTriangles = 200'000;
constexpr int captureTileSide = 2048;

QSurfaceFormat wantedFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification);
    return format;
}

bool isSoftware(const QString& driver) {
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
                               [&](const char* name) { return driver.contains(name, Qt::CaseInsensitive); });
}

} // namespace

std::unique_ptr<QOpenGLContext> GlSource::makeContext() {
    auto context = std::make_unique<QOpenGLContext>();
    context->setFormat(wantedFormat());
    return context->create() && !context->isOpenGLES() && context->format().version() >= qMakePair(3, 3)
               ? std::move(context)
               : nullptr;
}

QString GlSource::obstacle() {
    static const QString found = [] {
        // These platforms may hand out a context and then crash in it.
        if (const QString platform = QGuiApplication::platformName();
            QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(platform)) {
            return QCoreApplication::translate("vx::Viewport", "Qt's %1 platform has no OpenGL").arg(platform);
        }
        return makeContext() ? QString() : QCoreApplication::translate("vx::Viewport", "OpenGL 3.3 is not available");
    }();
    return found;
}

std::unique_ptr<QOffscreenSurface> GlSource::makeSurface() {
    auto surface = std::make_unique<QOffscreenSurface>();
    // It must match what contexts really get, which may differ from what they ask for.
    const std::unique_ptr<QOpenGLContext> sample = makeContext();
    surface->setFormat(sample ? sample->format() : wantedFormat());
    surface->create();
    return surface;
}

GlSource::GlSource(QOffscreenSurface& surface, std::unique_ptr<QOpenGLContext> (*contextMaker)())
    : surface_(surface), contextMaker_(contextMaker), takesTurns_(!QOpenGLContext::supportsThreadedOpenGL()) {}

GlSource::~GlSource() {
    const auto turn = takeTurn();
    compositor_.reset();
    context_.reset();
}

std::unique_lock<std::mutex> GlSource::takeTurn() const {
    static std::mutex driver;
    return takesTurns_ ? std::unique_lock(driver) : std::unique_lock<std::mutex>();
}

Result<> GlSource::makeCurrent() {
    if (compositor_ && context_->makeCurrent(&surface_) && context_->isValid()) {
        return {};
    }
    compositor_.reset();
    context_.reset();
    context_ = contextMaker_();
    if (!context_ || !context_->makeCurrent(&surface_)) {
        return fail(QCoreApplication::translate("vx::Viewport", "OpenGL 3.3 could not be started").toStdString());
    }
    QObject::connect(context_.get(), &QOpenGLContext::aboutToBeDestroyed, [this] { compositor_.reset(); });
    driver_ = reinterpret_cast<const char*>(gl().glGetString(GL_RENDERER));
    software_ = isSoftware(driver_);
    compositor_ = std::make_unique<Compositor>(software_);
    compositorIsNew_ = true;
    return {};
}

Result<> GlSource::checkDriver() const {
    if (!compositor_->failure().isEmpty()) {
        return fail(compositor_->failure().toStdString());
    }
    // A driver may keep a flag for each kind of error, and gives one a call. A lost context never runs out of them.
    constexpr int kindsOfError = 8;
    for (int read = 0; read < kindsOfError; ++read) {
        const GLenum error = gl().glGetError();
        if (error == GL_NO_ERROR) {
            break;
        }
        if (error == GL_OUT_OF_MEMORY) {
            return fail(QCoreApplication::translate("vx::Viewport", "OpenGL ran out of memory").toStdString());
        }
        if (error == GL_INVALID_FRAMEBUFFER_OPERATION) {
            return fail(QCoreApplication::translate("vx::Viewport", "OpenGL cannot draw into this kind of image")
                            .toStdString());
        }
    }
    return {};
}

bool GlSource::followScene(const ViewState& state, std::chrono::milliseconds time) {
    bool changed = std::exchange(compositorIsNew_, false);
    if (std::exchange(sceneRevision_, state.sceneRevision) != state.sceneRevision) {
        FalseColors shown = falseColors(state.project, state.asset, state.settings.mode);
        legend_ = std::move(shown.legend);
        meshes_.show(shown.project, shown.asset,
                     {state.settings.ambientOcclusion, cutOfOwnGrid(shown.project, shown.asset, state.staging)},
                     state.staging);
        state.settings.mode == ViewMode::Triangles ? edges_.start(state.project, state.asset) : edges_.clear();
    }
    Viewpoint viewpoint{state.camera, state.size};
    if (state.settings.shadows && state.settings.mode == ViewMode::Lit) {
        viewpoint.sunAxes = ViewUniforms::sunAxes(state.settings);
    }
    if (hurried_) {
        viewpoint.hurry = static_cast<std::int64_t>(std::max(hurriedTriangles_, fewestTriangles));
    }
    changed |= meshes_.work(viewpoint, time);
    if (changed) {
        compositor_->scene().update(meshes_, state.settings);
    }
    return compositor_->scene().updateLight(state, meshes_) || changed;
}

Shot GlSource::shotOf(const ViewState& state, glm::ivec2 size) const {
    return {state.camera, state.settings, QualityLevel::of(state.settings.quality, software_), size, {0, 0}, size};
}

Result<FrameSource::Step> GlSource::advance(const ViewState& state, bool paused, const Progress& /*progress*/) {
    const auto turn = takeTurn();
    VX_TRY(makeCurrent());
    const double usual = std::ranges::min(fullMilliseconds_);
    const bool moved = pictureRevision_ && state.camera != shot_.camera;
    // An edit ends the hurry, so that a stroke right after an orbit is seen in full.
    hurried_ =
        moved ? hurried_ || usual > fluidMilliseconds : hurried_ && !paused && sceneRevision_ == state.sceneRevision;
    // Meshing gets a sliver while the camera moves, and otherwise enough that frames do not crowd it out.
    const auto slice = std::chrono::milliseconds(static_cast<int>(moved || hurried_ ? 4 : std::max(60.0, 3 * usual)));
    QElapsedTimer whole;
    whole.start();
    bool stale = followScene(state, slice);
    stale |= std::exchange(pictureRevision_, state.pictureRevision) != state.pictureRevision;
    TextureArrays& textures = compositor_->scene().textures();
    QElapsedTimer timer;
    for (timer.start(); timer.elapsed() < slice.count() && textures.sharpenOne();) {
        stale = true;
    }

    const glm::ivec2 fullSize = glm::min(state.size, compositor_->largestSide());
    stale |= paused && shot_.size != fullSize;
    const bool smooths = !stale && paused && meshes_.settled() && shot_.pass + 1 < shot_.quality.passes;
    if (stale) {
        const bool draft = hurried_ && shotOf(state, fullSize).quality.drafts;
        shot_ = shotOf(state, draft ? glm::max(fullSize / 2, 1) : fullSize);
    } else if (smooths) {
        ++shot_.pass;
    }
    timer.restart();
    if (stale || smooths) {
        statistics_ = {.milliseconds = statistics_.milliseconds}; // Smoothing passes are not timed.
        compositor_->drawPass(meshes_, shot_, statistics_);
    }

    Step step;
    const bool polished = shot_.size == fullSize && shot_.pass + 1 == shot_.quality.passes;
    if (edges_.poll() || stale || (smooths && shot_.pass % 2 == 1) || sentRevision_ != state.revision) {
        step.frame = finishFrame(state);
        step.frame->complete &= !hurried_;
        if (stale) {
            statistics_.milliseconds = step.frame->statistics.milliseconds =
                static_cast<double>(timer.nsecsElapsed()) / 1e6;
        }
        if (stale && hurried_) {
            const double spare =
                std::clamp(fluidMilliseconds * 1e6 / static_cast<double>(whole.nsecsElapsed()), 0.6, 1.1);
            hurriedTriangles_ =
                std::clamp(hurriedTriangles_ * spare, fewestTriangles, static_cast<double>(ViewBudget{}.triangles));
        } else if (stale) {
            fullMilliseconds_ = {fullMilliseconds_[1], statistics_.milliseconds};
        }
    }
    VX_TRY(checkDriver());
    if (!hurried_ && (!meshes_.settled() || textures.hasWaiting() || (paused && !polished))) {
        step.next = Next::Now;
    } else if (hurried_ || !polished || edges_.busy()) {
        step.next = Next::AfterAPause;
    }
    return step;
}

Frame GlSource::finishFrame(const ViewState& state) {
    std::vector<Shared<Overlay>> overlays{edges_.edges()};
    for (const auto& [name, overlay] : state.overlays) {
        overlays.push_back(overlay);
    }
    std::erase_if(overlays, [](const Shared<Overlay>& overlay) { return overlay->empty(); });
    sentRevision_ = state.revision;
    const TextureArrays& textures = compositor_->scene().textures();
    return {.image = compositor_->finish(meshes_, shot_, overlays, state.pixelRatio * shot_.size.y / state.size.y),
            .camera = state.camera,
            .revision = state.revision,
            .complete = meshes_.settled() && !edges_.busy() && !textures.hasWaiting(),
            .drawnByOpenGl = true,
            .renderer = driver_,
            .caption =
                state.settings.mode == ViewMode::DroppedWeight
                    ? QCoreApplication::translate(
                          "vx::Viewport", "Yellow: a fourth layer begins. Red: a quarter of the weight is dropped.")
                    : edges_.caption(),
            .legend = legend_,
            .rebuilt = meshes_.takeRebuilt(),
            .statistics = statistics_,
            .textures = textures.report()};
}

Result<QImage> GlSource::capture(const ViewState& state, const Progress& progress) {
    const auto turn = takeTurn();
    VX_TRY(makeCurrent());
    pictureRevision_.reset();
    hurried_ = false;
    do {
        followScene(state, 100ms);
    } while (!meshes_.settled() && !progress.cancelled());
    QImage image(state.size.x, state.size.y, QImage::Format_RGB32);
    if (image.isNull()) {
        return fail(QCoreApplication::translate("vx::Viewport", "there is not enough memory for a picture of that size")
                        .toStdString());
    }
    // A small picture of the whole chooses the textures, and gives every tile the same glow.
    FrameStatistics unused;
    const double shrink = std::min(1.0, 1024.0 / std::max(state.size.x, state.size.y));
    Shot shot = shotOf(state, glm::max(glm::ivec2(glm::dvec2(state.size) * shrink), 1));
    shot.quality = QualityLevel::of(software_ ? ViewQuality::Medium : ViewQuality::High, software_);
    compositor_->drawPass(meshes_, shot, unused);
    while (compositor_->scene().textures().sharpenOne()) {
    }
    shot.wholeSize = state.size;
    const int tileSide = std::min(captureTileSide, compositor_->largestSide());
    const glm::ivec2 tiles = (state.size - 1) / tileSide + 1;
    QPainter painter(&image);
    for (int tile = 0; tile < tiles.x * tiles.y; ++tile) {
        shot.corner = glm::ivec2(tile % tiles.x, tile / tiles.x) * tileSide;
        shot.size = glm::min(state.size - shot.corner, tileSide);
        for (shot.pass = 0; shot.pass < shot.quality.passes; ++shot.pass) {
            if (progress.cancelled()) {
                return failCancelled();
            }
            compositor_->drawPass(meshes_, shot, unused);
            gl().glFinish();
            progress.report((tile + (shot.pass + 1.0) / shot.quality.passes) / (tiles.x * tiles.y));
        }
        painter.drawImage(shot.corner.x, shot.corner.y, compositor_->finish(meshes_, shot, {edges_.edges()}, 1));
    }
    painter.end();
    VX_TRY(checkDriver());
    return image;
}

} // namespace vx
