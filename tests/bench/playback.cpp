#include "app/files/open_file.h"
#include "core/model/scene.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/test_paths.h"
#include "views/viewport/viewport.h"

#include <QElapsedTimer>
#include <QTest>

#include <benchmark/benchmark.h>

namespace vx::bench {

namespace {

/// The starter project, with a last level in which this many knights walk.
Project paradeOf(int count) {
    Project project = openFile(test::sourceFolder() / "resources/starter/starter.vxp").value().project;
    auto level = namedAsset<Level>("parade");
    for (int index = 0; index < count; ++index) {
        level.instances.toChange().push_back({.id = project.newId(),
                                              .object = project.objects.findByName("knight")->id,
                                              .position = glm::ivec3(index % 32 * 2, 0, index / 32 * 2),
                                              .plays = "walk"});
    }
    project.add(std::move(level));
    return project;
}

/// The best of 50 frames.
double evaluationMilliseconds(int count) {
    const Project project = paradeOf(count);
    double best = std::numeric_limits<double>::infinity();
    for (int frame = 0; frame < 50; ++frame) {
        QElapsedTimer clock;
        clock.start();
        Scene scene = sceneOf(project, project.levels.findByName("parade")->id, frame / 30.0);
        benchmark::DoNotOptimize(scene);
        best = std::min(best, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    return best;
}

void evaluateCrowds(benchmark::State& state) {
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        const double few = evaluationMilliseconds(100);
        const double many = evaluationMilliseconds(1000);
        state.counters["ms_100"] = few;
        state.counters["ms_1000"] = many;
        state.counters["ratio"] = many / few;
    }
}

void playInTheView(benchmark::State& state) {
    constexpr int frames = 30;
    const Project project = paradeOf(100);
    Viewport view;
    view.resize(960, 540);
    view.show();
    view.setScene(project, project.levels.findByName("parade")->id);
    view.frameAll();
    const auto show = [&](int frame) {
        view.setStaging({.clock = frame / 30.0});
        return QTest::qWaitFor([&] { return view.isSettled(); }, 60'000);
    };
    bool shown = show(0);
    state.counters["meshed_at_first"] = static_cast<double>(view.takeRebuiltRegions().size());
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        for (int frame = 1; frame <= frames; ++frame) {
            shown = show(frame) && shown;
        }
    }
    state.counters["frames"] = frames;
    state.counters["meshed_in_playback"] = static_cast<double>(view.takeRebuiltRegions().size());
    if (!shown) {
        state.SkipWithError("the view did not settle");
    }
}

} // namespace

void registerPlayback() {
    for (const auto& [name, measure] :
         {std::pair("playback/evaluate", &evaluateCrowds), {"playback/view", &playInTheView}}) {
        benchmark::RegisterBenchmark(name, measure)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
    }
}

} // namespace vx::bench
