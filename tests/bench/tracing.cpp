#include "core/base/parallel.h"
#include "core/light/photograph.h"
#include "core/light/presets.h"
#include "core/raster/framing.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/samples.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace vx::bench {
namespace {

/// The first level by day, from so close that it fills the picture; or from its middle toward the horizon.
class TracedView {
public:
    TracedView(const Project& project, bool fromWithin) {
        const AssetId level = project.levels[0].id;
        lit_ = std::make_shared<const LitScene>(std::make_shared<const TracedScene>(project, level),
                                                lightingOf(project, level, Camera{}.yaw));
        Camera camera =
            framePicture(SceneTracer(project, sceneOf(project, level)), usualCamera(Projection::Perspective), 4.0 / 3);
        camera.distance *= 0.5;
        if (const Bounds& bounds = lit_->scene->bounds(); fromWithin) {
            camera = {.target = {bounds.center().x, bounds.high.y, bounds.center().z}, .pitch = 15, .distance = 30};
        }
        vantage_ = Vantage::of(camera);
    }

    double samplesPerSecond(int threads) const {
        limitThreads(threads);
        Film film(lit_, vantage_, {.size = {480, 360}, .samples = 8, .adaptive = false});
        const auto start = std::chrono::steady_clock::now();
        film.expose(8);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        limitThreads(0);
        return static_cast<double>(film.countSamples()) / taken.count();
    }

private:
    std::shared_ptr<const LitScene> lit_;
    Vantage vantage_;
};

void traceLevels(benchmark::State& state) {
    const TracedView village(starterVillage(), false);
    const TracedView whole(sampleLevel(LevelSize::Kilometre), false);
    const TracedView within(sampleLevel(LevelSize::Kilometre), true);
    std::array<double, 4> best{};
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        const std::array rates{village.samplesPerSecond(1), village.samplesPerSecond(2), whole.samplesPerSecond(1),
                               within.samplesPerSecond(1)};
        std::ranges::transform(best, rates, best.begin(), std::ranges::max);
    }
    state.counters["village_samples_per_s"] = best[0];
    state.counters["two_threads_ratio"] = best[1] / best[0];
    state.counters["1_km_from_above_ratio"] = best[2] / best[0];
    state.counters["1_km_from_within_ratio"] = best[3] / best[0];
}

} // namespace

void registerTracing() {
    benchmark::RegisterBenchmark("render/samples", traceLevels)->Iterations(3)->UseRealTime()->Unit(benchmark::kSecond);
}

} // namespace vx::bench
