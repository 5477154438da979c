#include "core/brushes/brushes.h"
#include "core/edit/palette_edits.h"
#include "core/tools/stroke.h"
#include "tests/bench/benchmarks.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace vx::bench {

namespace {

/// A cube in random shades, whose top lies at the origin.
ToolContext modelOfSide(int side) {
    Project project;
    auto palette = namedAsset<Palette>("palette");
    palette.colors = startingColors();
    const Ink ink{10, project.add(palette)};
    const AssetId object = project.add(namedAsset<Object>("model"));
    ToolContext context{.canvas = {project, object, Unit::Cell},
                        .settings = {.brush = &brushes().front()},
                        .ink = ink,
                        .shades = {10, 11, 12}};
    CanvasEditor editor(context.canvas);
    applyStroke(editor, context, Mode::Add, VoxelSet(Box{{-side / 2, -side, -side / 2}, {side / 2, 0, side / 2}}));
    context.canvas = {editor.build(), object, Unit::Cell};
    context.shades = {26, 27, 28};
    context.sight = Sight::from(Direction::Top);
    return context;
}

/// From the press to the changed project. The best of nine.
double dabMilliseconds(ToolContext context, const ToolSettings& settings) {
    context.settings = settings;
    double best = std::numeric_limits<double>::infinity();
    for (int turn = 0; turn < 9; ++turn) {
        const auto start = std::chrono::steady_clock::now();
        const EditOutcome outcome = startGesture(context, {{{0.03, 5, 0.03}, {0, -1, 0}}})->edit().run();
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        if (outcome.project == context.canvas.project()) {
            return 0;
        }
    }
    return best;
}

/// With a pillar under the brush, for smoothing and flattening to work on.
ToolContext withPillar(ToolContext context) {
    CanvasEditor editor(context.canvas);
    editor.apply(Mode::Add, Box{{4, 0, 4}, {7, 5, 7}}, context.ink);
    context.canvas = {editor.build(), context.canvas.asset(), Unit::Cell};
    return context;
}

void dab(benchmark::State& state, const ToolSettings& settings) {
    static const ToolContext small = withPillar(modelOfSide(64));
    static const ToolContext large = withPillar(modelOfSide(256));
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        const double few = dabMilliseconds(small, settings);
        const double many = dabMilliseconds(large, settings);
        if (few == 0 || many == 0) {
            state.SkipWithError("the dab changed nothing");
            return;
        }
        state.counters["ms_64"] = few;
        state.counters["ms_256"] = many;
        state.counters["ratio"] = many / few;
    }
}

} // namespace

void registerDabs() {
    for (const auto& [name, brush, mode, kind] : {std::tuple("smooth", "sculpt", Mode::Paint, 0),
                                                  {"grow", "sculpt", Mode::Paint, 1},
                                                  {"shrink", "sculpt", Mode::Paint, 2},
                                                  {"flatten", "sculpt", Mode::Paint, 3},
                                                  {"roughen", "sculpt", Mode::Paint, 4},
                                                  {"shade", "shade", Mode::Paint, 0},
                                                  {"spray", "spray", Mode::Paint, 0},
                                                  {"paint", "voxel", Mode::Paint, 0},
                                                  {"add", "voxel", Mode::Add, 0},
                                                  {"erase", "voxel", Mode::Erase, 0},
                                                  {"branch", "branch", Mode::Add, 0}}) {
        const Arguments options{{"sculpt", kind},   {"size", 32},       {"round", 1},       {"sculpt-size", 32},
                                {"shade-size", 32}, {"spray-size", 32}, {"branch-foot", 32}};
        benchmark::RegisterBenchmark(("dab/" + std::string(name)).c_str(), dab,
                                     ToolSettings{mode, &brushNamed(brush), options})
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
}

} // namespace vx::bench
