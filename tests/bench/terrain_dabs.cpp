#include "core/edit/document.h"
#include "core/terrain/ground_brushes.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/samples.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace vx::bench {
namespace {

struct DabTimes {
    /// From the press to the document's preview.
    double first = std::numeric_limits<double>::infinity();
    /// The median of those that follow along a stroke.
    double later = std::numeric_limits<double>::infinity();
};

/// On the same ground in both levels: the kilometre's, cut down to a side of this many blocks. The best of five.
DabTimes terrainDabTimes(int side, GroundBrush brush) {
    Project project = sampleLevel(LevelSize::Kilometre);
    const AssetId level = project.levels[0].id;
    const Box all = project.levels[0].grid.bounds();
    const Box kept{all.low, {all.low.x + side, all.high.y, all.low.z + side}};
    project.levels.update(level, [&](Level& cut) {
        std::vector<PlacedChunk> gone = cut.grid.chunks();
        std::erase_if(gone,
                      [&](const PlacedChunk& placed) { return kept.coarsened(chunkShift).contains(placed.position); });
        std::ranges::for_each(gone, [](PlacedChunk& placed) { placed.chunk = nullptr; });
        cut.grid = cut.grid.withChunks(std::move(gone));
        std::erase_if(cut.instances.toChange(), [&](const Instance& each) {
            return each.position.x >= kept.high.x || each.position.z >= kept.high.z;
        });
        cut.ground = groundOf(project, cut);
    });
    Document document(project);
    DabTimes best;
    for (int turn = 0; turn < 5; ++turn) {
        auto start = std::chrono::steady_clock::now();
        Transaction stroke = document.begin();
        Earthworks works(stroke.base(), level);
        std::vector<double> times;
        for (int step = 0; step < 15; ++step) {
            dabGround(works, {.brush = brush, .centre = {all.low.x + 30 + 2.5 * step, all.low.z + 50}, .level = 12});
            stroke.preview(works.build());
            const auto now = std::chrono::steady_clock::now();
            times.push_back(std::chrono::duration<double, std::milli>(now - std::exchange(start, now)).count());
        }
        if (document.project().levels[0].grid == project.levels[0].grid) {
            return {};
        }
        best.first = std::min(best.first, times[0]);
        std::ranges::sort(times);
        best.later = std::min(best.later, times[times.size() / 2]);
    }
    return best;
}

void terrainDab(benchmark::State& state, GroundBrush brush) {
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        const DabTimes small = terrainDabTimes(100, brush);
        const DabTimes large = terrainDabTimes(1024, brush);
        if (std::isinf(small.first) || std::isinf(large.first)) {
            state.SkipWithError("the stroke changed nothing");
            return;
        }
        state.counters["ms_100m"] = small.later;
        state.counters["ratio"] = large.later / small.later;
        state.counters["first_ms_100m"] = small.first;
        state.counters["first_ratio"] = large.first / small.first;
    }
}

} // namespace

void registerTerrainDabs() {
    for (const auto& [name, brush] :
         {std::pair("raise", GroundBrush::Raise), {"flatten", GroundBrush::Flatten}, {"smooth", GroundBrush::Smooth}}) {
        benchmark::RegisterBenchmark(("terrain_dab/" + std::string(name)).c_str(), terrainDab, brush)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
}

} // namespace vx::bench
