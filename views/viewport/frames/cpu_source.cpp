#include "views/viewport/frames/cpu_source.h"

#include "core/raster/renderer.h"

#include <QElapsedTimer>

namespace vx {
namespace {

Result<QImage> traced(Stager& stager, const ViewState& state, const FalseColors& shown, glm::ivec2 size, int samples,
                      const Progress& progress) {
    const RenderOptions options{.width = size.x,
                                .height = size.y,
                                .samples = samples,
                                .lit = state.settings.mode != ViewMode::Unlit,
                                .ambientOcclusion = state.settings.ambientOcclusion,
                                .shadows = state.settings.shadows,
                                .clip = cutOfOwnGrid(shown.project, shown.asset, state.staging)};
    VX_TRY_ASSIGN(const Image image, renderScene(shown.project, stager.stage(shown.project, shown.asset, state.staging),
                                                 state.camera, options, progress));
    const QImage pixels(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                        QImage::Format_RGBA8888);
    return pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

Result<FrameSource::Step> CpuSource::advance(const ViewState& state, bool paused, const Progress& progress) {
    const bool changed = drawnRevision_ != state.pictureRevision;
    if (changed || (paused && !polished_)) {
        QElapsedTimer timer;
        timer.start();
        const FalseColors shown = falseColors(state.project, state.asset, state.settings.mode);
        const auto image = changed ? traced(stager_, state, shown, glm::max(state.size / coarseness_, 1), 1, {})
                                   : traced(stager_, state, shown, state.size, 1, progress);
        if (!image) {
            return Step{};
        }
        latest_ = {.image = *image, .camera = state.camera, .renderer = reason_, .legend = shown.legend};
        latest_.statistics.milliseconds = static_cast<double>(timer.elapsed());
        if (changed) {
            coarseness_ =
                std::clamp(coarseness_ + (timer.elapsed() > 70 ? 1 : 0) - (timer.elapsed() < 20 ? 1 : 0), 2, 8);
        }
        drawnRevision_ = state.pictureRevision;
        latest_.complete = polished_ = !changed;
    }
    latest_.revision = state.revision;
    return Step{latest_, polished_ ? Next::WhenChanged : Next::AfterAPause};
}

Result<QImage> CpuSource::capture(const ViewState& state, const Progress& progress) {
    return traced(stager_, state, falseColors(state.project, state.asset, state.settings.mode), state.size, 2,
                  progress);
}

} // namespace vx
