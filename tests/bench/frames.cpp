#include "tests/bench/benchmarks.h"
#include "tests/bench/egl_context.h"
#include "tests/bench/samples.h"
#include "views/viewport/gl/gl_source.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <benchmark/benchmark.h>

// These draw as the 3D view's thread does, but with no window, so they run on EGL too.

namespace vx::bench {
namespace {

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

class WindowlessView {
public:
    WindowlessView(const Project& project, glm::ivec2 size)
        : state_{.project = project, .asset = project.levels[0].id, .size = size} {}

    /// The milliseconds from a new camera to its picture in memory: choosing detail, meshing, drawing and reading back.
    double move(const Camera& camera) {
        state_.camera = camera;
        state_.pictureRevision = state_.revision + 1;
        return redraw();
    }
    double redraw() {
        ++state_.revision;
        QElapsedTimer timer;
        timer.start();
        frame_ = source_.advance(state_, false, {}).value().frame.value();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    void rest() {
        while (!frame_.complete) {
            frame_ = source_.advance(state_, true, {}).value().frame.value_or(frame_);
        }
    }

    const Frame& frame() const { return frame_; }

private:
    std::unique_ptr<QOffscreenSurface> surface_ = GlSource::makeSurface();
    GlSource source_{*surface_, QGuiApplication::platformName() == "eglfs" ? makeEglContext : GlSource::makeContext};
    ViewState state_;
    Frame frame_;
};

struct FlightTimes {
    std::vector<double> moving;
    std::vector<double> movingTriangles;
    std::vector<double> resting;
    FrameStatistics most;
    QString renderer;
};

/// From an overview down to the ground, across the level, and up again on the far side. It rests now and then.
FlightTimes flyThrough(const Project& project) {
    constexpr int frames = 150;
    const Box blocks = project.levels[0].grid.bounds();
    const double metres = blocks.size().x;
    WindowlessView view(project, {1920, 1080});
    FlightTimes times;
    for (int frame = 0; frame <= frames; ++frame) {
        const double along = static_cast<double>(frame) / frames;
        const double height = std::pow(std::abs(2 * along - 1), 4);
        const double across = glm::mix(0.1 + 0.8 * along, 0.5, height);
        times.moving.push_back(
            view.move({.target = glm::dvec3(blocks.low) +
                                 glm::dvec3(across, metres < 100 ? 0.5 : 1, across) * glm::dvec3(blocks.size()),
                       .yaw = 225 + 200 * along,
                       .pitch = 8 + 32 * height,
                       .distance = 10 + 1.8 * metres * height}));
        times.movingTriangles.push_back(static_cast<double>(view.frame().statistics.triangles));
        if (frame % 30 == 0) {
            view.rest();
            const FrameStatistics& statistics = view.frame().statistics;
            times.resting.push_back(statistics.milliseconds);
            times.most.triangles = std::max(times.most.triangles, statistics.triangles);
            times.most.drawCalls = std::max(times.most.drawCalls, statistics.drawCalls);
            times.most.meshBytes = std::max(times.most.meshBytes, statistics.meshBytes);
        }
    }
    times.renderer = view.frame().renderer;
    return times;
}

void fly(benchmark::State& state, const std::function<Project()>& level) {
    static const double village = medianOf(flyThrough(starterVillage()).moving);
    FlightTimes times;
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        times = flyThrough(level());
        state.SetIterationTime(medianOf(times.moving) / 1000);
    }
    std::ranges::sort(times.moving);
    state.counters["times_the_village"] = medianOf(times.moving) / village;
    state.counters["slowest_tenth_ms"] = times.moving[times.moving.size() * 9 / 10];
    state.counters["moving_triangles"] = medianOf(times.movingTriangles);
    state.counters["resting_ms"] = medianOf(times.resting);
    state.counters["most_triangles"] = static_cast<double>(times.most.triangles);
    state.counters["most_draw_calls"] = times.most.drawCalls;
    state.counters["most_mesh_MB"] = static_cast<double>(times.most.meshBytes) / 1e6;
    state.SetLabel(times.renderer.toStdString());
}

/// A picture that is drawn already: its last filter, and the copy from the driver.
void readBack(benchmark::State& state) {
    WindowlessView view(starterVillage(), {3840, 2160});
    view.move({.distance = 50});
    view.rest();
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        view.redraw();
    }
    state.SetLabel(view.frame().renderer.toStdString());
}

} // namespace

void registerFrames() {
    const std::array<std::pair<const char*, std::function<Project()>>, 4> levels{
        {{"frames/village", starterVillage},
         {"frames/100_m", [] { return sampleLevel(LevelSize::HundredMetres); }},
         {"frames/1_km", [] { return sampleLevel(LevelSize::Kilometre); }},
         {"frames/noise_256", [] { return noise(256); }}}};
    for (const auto& [name, level] : levels) {
        benchmark::RegisterBenchmark(name, fly, level)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
    }
    benchmark::RegisterBenchmark("frames/read_back_4k", readBack)
        ->Iterations(20)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

} // namespace vx::bench
