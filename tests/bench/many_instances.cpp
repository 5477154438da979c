#include "app/gui/editor_window.h"
#include "core/voxel/grid_builder.h"
#include "tests/bench/benchmarks.h"
#include "views/level/instance_selection.h"

#include <QApplication>
#include <QDoubleSpinBox>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <benchmark/benchmark.h>

namespace vx::bench {
namespace {

/// Rows of blocks, in groups of `groupSize`.
Project crowdOf(int count, int groupSize) {
    Project project;
    GridBuilder block;
    block.set({0, 0, 0}, {});
    auto rock = namedAsset<Object>("rock");
    rock.grid = block.build();
    const AssetId object = project.add(rock);
    auto level = namedAsset<Level>("crowd");
    for (int index = 0; index < count; ++index) {
        if (groupSize > 1 && index % groupSize == 0) {
            level.instances.toChange().push_back(
                {.id = project.newId(), .name = "group " + std::to_string(index / groupSize)});
        }
        level.instances.toChange().push_back({.id = project.newId(),
                                              .object = object,
                                              .position = glm::ivec3(index % 300 * 2, 0, index / 300 * 2),
                                              .depth = groupSize > 1 ? 1 : 0});
    }
    project.add(std::move(level));
    return project;
}

struct Cost {
    /// Of the GUI thread, for the action and for all that it does in the next moments.
    double milliseconds = std::numeric_limits<double>::infinity();
    double longestStall = 0;
};

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

void measureOnWindow(const std::function<void()>& act, Cost& cost) {
    QElapsedTimer sinceTick;
    QTimer ticker;
    ticker.callOnTimeout(
        [&] { cost.longestStall = std::max(cost.longestStall, static_cast<double>(sinceTick.restart())); });
    const double start = threadMilliseconds();
    sinceTick.start();
    ticker.start(20);
    act();
    QEventLoop loop;
    QTimer::singleShot(700, &loop, &QEventLoop::quit); // Past the delays of the outliner and of recovery data.
    loop.exec();
    cost.milliseconds = std::min(cost.milliseconds, threadMilliseconds() - start);
}

/// In the real window, with the outliner showing. The best of three turns, and the worst stall of any.
std::map<std::string, Cost> costsFor(int count, int groupSize) {
    EditorWindow window;
    window.resize(1366, 768);
    window.show();
    window.showPanel("outliner");
    const auto trigger = [&](const char* id) { return [&window, id] { window.actions().find(id)->trigger(); }; };
    std::map<std::string, Cost> costs;
    for (int turn = 0; turn < 3; ++turn) {
        window.session().open(crowdOf(count, groupSize), "Open");
        Cost opening;
        measureOnWindow(trigger("tool.objects"), opening);
        measureOnWindow(
            [&] { // As a box in the view may: no two of them are neighbours in the outliner.
                InstanceIds ids;
                const InstanceTree tree(&window.session().project().levels[0]);
                const std::vector<int> all = tree.childrenOf(-1);
                for (std::size_t index = 0; index < all.size(); index += 2) {
                    ids.insert(ids.end(), tree[all[index]].id);
                }
                window.findChild<InstanceSelection*>()->select(std::move(ids));
            },
            costs["select_half"]);
        measureOnWindow(trigger("edit.selectAll"), costs["select_all"]);
        measureOnWindow([&] { window.findChild<QDoubleSpinBox*>("instancePositionY")->setValue(3); }, costs["move"]);
        measureOnWindow(trigger("instance.duplicate"), costs["duplicate"]);
        measureOnWindow(trigger("edit.delete"), costs["delete"]);
        const Document& document = window.session().document();
        if (document.currentStep() != 3 ||
            std::ssize(*document.project().levels[0].instances) != count + (groupSize > 1 ? count / groupSize : 0)) {
            return {};
        }
    }
    return costs;
}

void editManyInstances(benchmark::State& state, int groupSize) {
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        const std::map<std::string, Cost> few = costsFor(10'000, groupSize);
        const std::map<std::string, Cost> many = costsFor(100'000, groupSize);
        if (few.empty() || many.empty()) {
            state.SkipWithError("the edits were not made");
            return;
        }
        for (const auto& [name, cost] : many) {
            state.counters[name + "_ms"] = cost.milliseconds;
            state.counters[name + "_ratio"] = cost.milliseconds / few.at(name).milliseconds;
            state.counters[name + "_stall_ms"] = cost.longestStall;
        }
    }
}

} // namespace

void registerInstanceEdits() {
    for (const auto& [name, groupSize] : {std::pair("instances/loose", 1), {"instances/in_pairs", 2}}) {
        benchmark::RegisterBenchmark(name, editManyInstances, groupSize)
            ->Iterations(1)
            ->UseRealTime()
            ->Unit(benchmark::kSecond);
    }
}

} // namespace vx::bench
