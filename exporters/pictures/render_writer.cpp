#include "exporters/pictures/render_writer.h"

#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/exchange/still_pose.h"
#include "core/light/presets.h"
#include "core/model/instance_tree.h"
#include "core/raster/framing.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/png_writer.h"
#include "exporters/pictures/dithering.h"
#include "exporters/pictures/gif_writer.h"

namespace vx {
namespace {

Result<Vantage> vantageNamed(const Project& project, AssetId asset, const std::string& name) {
    std::string known;
    for (const NamedCamera& camera : camerasOf(project, asset)) {
        if (camera.name == name) {
            return camera.vantage;
        }
        known += known.size() < 300 ? (known.empty() ? say("; it has ") : ", ") + inQuotes(camera.name) : "";
    }
    return fail(say("%1 has no camera named %2%3", inQuotes(project.findAsset(asset)->name), inQuotes(name), known));
}

/// The frames of one request.
class RenderReel {
public:
    static Result<RenderReel> of(const Project& project, RenderRequest request) {
        VX_TRY(requireAnimation(project, request.asset, request.animation));
        double count = request.motion == RenderMotion::Turntable ? request.frames : 1;
        if (request.motion == RenderMotion::Clip) {
            const GridAsset* owner = project.findGridAsset(request.asset);
            if (owner == nullptr || owner->animations->empty()) {
                return fail(say("%1 has no animation to play", inQuotes(project.findAsset(request.asset)->name)));
            }
            request.animation = request.animation.empty() ? owner->animations->front().name : request.animation;
            count = std::ceil(owner->findAnimation(request.animation)->duration() * request.framesPerSecond - 1e-6);
        }
        if (count > RenderRequest::mostFrames) {
            return fail(say("the animation has more than the limit of %1 at this rate",
                            counted(RenderRequest::mostFrames, "frame")));
        }
        RenderReel reel(project, std::move(request), std::max(static_cast<int>(count), 1));
        VX_TRY(reel.survey());
        return reel;
    }

    int count() const { return count_; }

    Result<Image> trace(int frame, const Progress& progress) {
        const Project project = projectAt(frame);
        if (!traced_ || !traced_->shows(project, request_.asset)) {
            traced_ = std::make_shared<const TracedScene>(project, request_.asset, traced_.get(), progress.part(0, 0));
        }
        if (progress.cancelled()) {
            return failCancelled();
        }
        VX_TRY_ASSIGN(Vantage vantage,
                      request_.vantage ? *request_.vantage : vantageNamed(project, request_.asset, request_.camera));
        Lighting lighting = request_.lighting;
        if (const double angle = turnAt(frame); angle != 0) {
            const glm::dmat3 turn = glm::mat3_cast(glm::angleAxis(glm::radians(angle), glm::dvec3(0, 1, 0)));
            vantage.position = bounds_.center() + turn * (vantage.position - bounds_.center());
            vantage.axes = turn * vantage.axes;
            lighting.sun.direction = turn * lighting.sun.direction;
            lighting.sky.turn += angle;
        }

        return photograph(std::make_shared<const LitScene>(traced_, lighting, floor_), vantage, request_.photo,
                          progress);
    }

private:
    RenderReel(const Project& project, RenderRequest request, int count)
        : project_(project), request_(std::move(request)), count_(count) {}

    double turnAt(int frame) const { return request_.motion == RenderMotion::Turntable ? -360.0 * frame / count_ : 0; }
    Project projectAt(int frame) const {
        const bool plays = request_.motion == RenderMotion::Clip;
        return posed(project_, request_.asset, request_.animation,
                     plays ? static_cast<double>(frame) / request_.framesPerSecond : request_.time);
    }

    /// Finds the bounds of all the frames, and a camera that shows them if none is given.
    Result<> survey() {
        const int stride = (count_ + 15) / 16;
        std::optional<Bounds> all;
        for (int frame = 0; frame < (request_.motion == RenderMotion::Clip ? count_ : 1); frame += stride) {
            const Project project = projectAt(frame);
            if (const auto bounds = boundsOfScene(project, sceneOf(project, request_.asset))) {
                all = all ? all->united(*bounds) : *bounds;
            }
        }
        if (!all) {
            return fail(
                say("%1 is empty: it has no visible voxels", inQuotes(project_.findAsset(request_.asset)->name)));
        }
        bounds_ = *all;
        if (request_.motion == RenderMotion::Clip) {
            // A foot that dips a little must not lift the whole figure off the ground.
            const double atRest = boundsOfScene(project_, sceneOf(project_, request_.asset)).value_or(bounds_).low.y;
            floor_ =
                std::abs(atRest - bounds_.low.y) < 0.15 * (bounds_.high.y - bounds_.low.y) ? atRest : bounds_.low.y;
        }
        if (request_.vantage || !request_.camera.empty()) {
            return {};
        }
        const double aspect = static_cast<double>(request_.photo.plan.size.x) / request_.photo.plan.size.y;
        Camera camera = request_.view;
        camera.target = bounds_.center();
        camera.distance = 1e-3;
        for (int frame = 0; frame < count_; frame += stride) {
            const Project project = projectAt(frame);
            const SceneTracer tracer(project, sceneOf(project, request_.asset));
            Camera turned = camera;
            turned.yaw += turnAt(frame);
            if (count_ == 1) {
                camera = framePicture(tracer, camera, aspect);
            } else if (!tracer.bodies().empty()) {
                camera.distance = std::max(camera.distance, distanceToShow(tracer, turned, aspect));
            }
        }
        request_.vantage = vantageOutside(camera, bounds_);
        return {};
    }

    const Project& project_;
    RenderRequest request_;
    int count_;
    Bounds bounds_;
    /// For a clip, whose ground must hold still.
    std::optional<double> floor_;
    std::shared_ptr<const TracedScene> traced_;
};

Result<> requireRenderImages(const Project& project, const RenderRequest& request) {
    if (!requireImages(project)) {
        VX_TRY(requireImages(cutDownTo(project, request.asset)));
    }
    const Sky& sky = request.lighting.sky;
    return sky.kind == SkyKind::Image ? requireImage(project, {sky.image}) : Result<>();
}

} // namespace

Result<> writeRender(const Project& project, const RenderRequest& request, const std::string& name, Output& output,
                     const Progress& progress) {
    VX_TRY(checkPhotoSize(request.photo.plan.size));
    VX_TRY(requireRenderImages(project, request));
    VX_TRY_ASSIGN(RenderReel reel, RenderReel::of(project, request));
    const bool gif = extensionOf(name) == "gif";
    const auto count = static_cast<double>(reel.count());
    if (gif && count * request.photo.plan.size.x * request.photo.plan.size.y > 4.0 * PhotoOptions::mostPixels) {
        return fail(say("its frames together are past a GIF's limit of %1 pixels; write PNG frames instead",
                        4 * PhotoOptions::mostPixels));
    }
    std::vector<Image> frames;
    for (int frame = 0; frame < reel.count(); ++frame) {
        VX_TRY_ASSIGN(Image image, reel.trace(frame, progress.part(frame / count, (frame + 1) / count)));
        if (gif) {
            frames.push_back(std::move(image));
            continue;
        }
        const std::string number = '_' + std::to_string(10001 + frame).substr(1);
        const std::size_t dot = std::min(name.rfind('.'), name.size());
        VX_TRY(writePngFile(
            output, request.motion == RenderMotion::Still ? name : std::string(name).insert(dot, number), image));
    }
    if (!gif) {
        return {};
    }
    ditherToFewColors(frames, 255);
    VX_TRY_ASSIGN(const std::string bytes, encodeGif(frames, request.framesPerSecond));
    return output.writeFile(name, bytes);
}

} // namespace vx
