#include "core/light/preview.h"

#include "core/raster/framing.h"

#include <chrono>

namespace vx {

Result<PreviewFrame> Preview::start(PreviewWish wish, const Progress& progress) {
    const bool sameScene = frame_.scene && frame_.scene->shows(wish.project, wish.asset);
    if (!sameScene) {
        auto scene = std::make_shared<const TracedScene>(wish.project, wish.asset, frame_.scene.get(), progress);
        if (progress.cancelled()) {
            return failCancelled();
        }
        frame_.scene = std::move(scene);
    }
    const PreviewWish before = std::exchange(wish_, std::move(wish));
    if (frame_.scene->bodies().empty()) {
        film_.reset();
        return frame_ = {.finished = true, .scene = frame_.scene};
    }
    if (wish_.vantage) {
        frame_.framed.reset();
    } else if (!frame_.framed || !sameScene || before.aspect != wish_.aspect || before.view != wish_.view) {
        frame_.framed =
            framePicture(SceneTracer(wish_.project, sceneOf(wish_.project, wish_.asset)), wish_.view, wish_.aspect);
    }
    const Vantage vantage = wish_.vantage ? *wish_.vantage : vantageOutside(*frame_.framed, frame_.scene->bounds());
    if (!sameScene || !tracesAlike(before.lighting, wish_.lighting)) {
        lit_ = std::make_shared<const LitScene>(frame_.scene, wish_.lighting);
        film_.reset();
    }
    if (std::exchange(frame_.vantage, vantage) != vantage || before.photo.plan != wish_.photo.plan) {
        film_.reset();
    }
    if (film_ && frame_.samples > 0) {
        return show(progress);
    }
    constexpr double patience = 0.025;
    const double pixels = 1.0 * wish_.photo.plan.size.x * wish_.photo.plan.size.y;
    frame_.samples = 0;
    frame_.finished = false;
    return sketch(std::clamp(static_cast<int>(std::ceil(std::sqrt(pixels / (patience * samplesPerSecond_)))), 2, 12),
                  progress);
}

Result<PreviewFrame> Preview::sketch(int coarseness, const Progress& progress) {
    coarseness_ = coarseness;
    const PhotoOptions small{{glm::max(wish_.photo.plan.size / coarseness, 1), coarseness > 2 ? 1 : 2}};
    Film film(lit_, frame_.vantage, small.plan);
    film.expose(small.plan.samples, progress);
    PreviewFrame frame = frame_;
    frame.image = develop(radianceOf(film, true, progress), wish_.lighting);
    return progress.cancelled() ? Result<PreviewFrame>(failCancelled()) : std::move(frame);
}

Result<PreviewFrame> Preview::refine(const Progress& progress) {
    if (frame_.samples == 0 && coarseness_ > 3) {
        return sketch(2, progress);
    }
    const Film::Plan& plan = wish_.photo.plan;
    if (!film_) {
        film_.emplace(lit_, frame_.vantage, plan);
    }
    const double inASecond = samplesPerSecond_ / plan.size.x / plan.size.y;
    const int more = static_cast<int>(std::clamp<double>(inASecond, 1, std::max(frame_.samples, 2)));
    const int samples = std::min(frame_.samples + more, plan.samples);
    const auto begun = std::chrono::steady_clock::now();
    film_->expose(samples, progress);
    if (progress.cancelled()) {
        return failCancelled();
    }
    if (frame_.samples < 8) { // Later, much of the picture may be done.
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begun;
        samplesPerSecond_ = 1.0 * (samples - frame_.samples) * plan.size.x * plan.size.y / (taken.count() + 1e-6);
    }
    frame_.samples = samples;
    frame_.finished = samples == plan.samples;
    return show(progress);
}

Result<PreviewFrame> Preview::show(const Progress& progress) {
    PreviewFrame frame = frame_;
    frame.image = develop(radianceOf(*film_, wish_.photo.denoise, progress), wish_.lighting);
    return progress.cancelled() ? Result<PreviewFrame>(failCancelled()) : std::move(frame);
}

} // namespace vx
