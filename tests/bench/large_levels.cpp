#include "app/files/save_project.h"
#include "core/edit/cell_editor.h"
#include "core/edit/document.h"
#include "core/model/raycast.h"
#include "core/view/scene_meshes.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/samples.h"
#include "views/viewport/frames/frame.h"
#include "views/viewport/viewport.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace vx::bench {
namespace {

constexpr glm::ivec2 screenSize{1920, 1080};

/// Picks a cell, carves it, records the undo step and brings the meshes up to date.
void carve(benchmark::State& state, LevelSize size) {
    Document document(sampleLevel(size));
    const AssetId level = document.project().levels[0].id;
    const Viewpoint viewpoint{{.target = {6, 24, 6}, .pitch = 60, .distance = 10}, screenSize};
    SceneMeshes meshes;
    const auto remesh = [&] {
        meshes.show(document.project(), level, {});
        do {
            meshes.work(viewpoint, std::chrono::seconds(1));
        } while (!meshes.settled());
    };
    remesh();
    int step = 0;
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        const Grid& grid = document.project().levels[0].grid;
        const glm::dvec2 spot = glm::ivec2(step % 32, step / 32 % 32);
        const RayHit hit =
            raycast(document.project(), grid, {{5.03 + spot.x / 16, 40, 5.03 + spot.y / 16}, {0, -1, 0}}).value();
        CellEditor editor(document.project(), grid);
        editor.erase(Box::around(hit.cell));
        document.edit("Carve", [&](Project& project) { putGrid(project, level, editor.build()); });
        remesh();
        ++step;
    }
}

/// Recovery data is a whole project file, flushed to the disk.
void writeRecoveryData(benchmark::State& state, LevelSize size) {
    const Project& project = sampleLevel(size);
    const std::filesystem::path file = scratchFolder() / "recovery.vxp";
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        saveProject(project, file).value();
    }
    state.counters["MB"] = static_cast<double>(std::filesystem::file_size(file)) / 1e6;
}

/// From an overview down to the ground, across the level, and up again on the far side.
Camera cameraOnFlight(double along, double metres) {
    const double height = std::pow(std::abs(2 * along - 1), 4);
    const double across = glm::mix(0.1 + 0.8 * along, 0.5, height) * metres;
    return {.target = {across, 28, across},
            .yaw = 225 + 200 * along,
            .pitch = 8 + 32 * height,
            .distance = 10 + 1.8 * metres * height};
}

void fly(benchmark::State& state, LevelSize size) {
    const Project& project = sampleLevel(size);
    Viewport view;
    view.setFixedSize(screenSize.x, screenSize.y);
    std::vector<double> frameTimes;
    FrameStatistics most;
    QObject::connect(&view, &Viewport::frameShown, [&] {
        const FrameStatistics& frame = view.frame().statistics;
        frameTimes.push_back(frame.milliseconds);
        most.triangles = std::max(most.triangles, frame.triangles);
        most.drawCalls = std::max(most.drawCalls, frame.drawCalls);
    });
    qint64 longestStall = 0;
    QElapsedTimer sinceTick;
    QTimer ticker;
    ticker.callOnTimeout([&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    QEventLoop loop;
    QObject::connect(&view, &Viewport::settled, &loop, &QEventLoop::quit);

    view.setScene(project, project.levels[0].id);
    view.show();
    sinceTick.start();
    ticker.start(1);
    constexpr int stops = 24;
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        for (int stop = 0; stop <= stops; ++stop) {
            view.setCamera(cameraOnFlight(static_cast<double>(stop) / stops, project.levels[0].grid.bounds().size().x));
            loop.exec();
        }
    }
    // Smoothed pictures repeat the time of the frame that they refine.
    frameTimes.erase(std::ranges::unique(frameTimes).begin(), frameTimes.end());
    std::ranges::sort(frameTimes);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["most_triangles"] = static_cast<double>(most.triangles);
    state.counters["most_draw_calls"] = most.drawCalls;
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
    state.counters["median_frame_ms"] = frameTimes[frameTimes.size() / 2];
    state.counters["worst_frame_ms"] = frameTimes.back();
    state.counters["gui_stall_ms"] = static_cast<double>(longestStall);
    state.SetLabel(view.frame().renderer.toStdString());
}

} // namespace

void registerEdits() {
    for (const auto& [name, size] : {std::pair("edit/one_chunk", LevelSize::OneChunk),
                                     {"edit/100_m", LevelSize::HundredMetres},
                                     {"edit/1_km", LevelSize::Kilometre}}) {
        benchmark::RegisterBenchmark(name, carve, size)->Iterations(300)->UseRealTime()->Unit(benchmark::kMicrosecond);
    }
}

void registerRecoveryWrites() {
    for (const auto& [name, size] :
         {std::pair("recovery/100_m", LevelSize::HundredMetres), {"recovery/1_km", LevelSize::Kilometre}}) {
        benchmark::RegisterBenchmark(name, writeRecoveryData, size)
            ->Iterations(5)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    }
}

void registerFlights() {
    for (const auto& [name, size] :
         {std::pair("flight/100_m", LevelSize::HundredMetres), {"flight/1_km", LevelSize::Kilometre}}) {
        benchmark::RegisterBenchmark(name, fly, size)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
    }
}

} // namespace vx::bench
