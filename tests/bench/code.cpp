#include "core/base/parallel.h"
#include "core/script/script.h"
#include "tests/bench/benchmarks.h"

#include <benchmark/benchmark.h>
#include <voxchisel/voxchisel.h>

#include <chrono>

namespace vx::bench {
namespace {

/// In milliseconds, the best of five.
double bestTimeOf(const std::function<void()>& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int turn = 0; turn < 5; ++turn) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

/// A ball with a radius of 2 m: in one call, and a row of cells at a time.
void blastAgainstDestroy(benchmark::State& state) {
    using voxchisel::Unit;
    voxchisel::World ground;
    ground.addDefinition("stone", {});
    ground.place({Unit::Block, {-32, -16, -32}, {32, 3, 32}}, {"stone"});
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        voxchisel::World blasted;
        voxchisel::World dug;
        int calls = 0;
        const double once = bestTimeOf([&] { (blasted = ground).blast({1.0 / 32, 1.0 / 32, 1.0 / 32}, 2); });
        const double byRows = bestTimeOf([&] {
            dug = ground;
            calls = 0;
            Box{{0, -32, -32}, {1, 33, 33}}.forEach([&](glm::ivec3 row) {
                if (const int room = 32 * 32 - row.y * row.y - row.z * row.z; room >= 0) {
                    const auto half = static_cast<int>(std::sqrt(room));
                    dug.destroy({Unit::Cell, {-half, row.y, row.z}, {half + 1, row.y + 1, row.z + 1}});
                    ++calls;
                }
            });
        });
        if (std::abs(blasted.cellCount() - dug.cellCount()) > 100) {
            state.SkipWithError("the two holes differ");
            return;
        }
        state.counters["ms"] = once;
        state.counters["calls"] = calls;
        state.counters["times_as_fast"] = byRows / once;
    }
}

double scriptTime(const std::string& text) {
    Project project;
    Arguments arguments;
    arguments.set(scriptTarget, project.add(namedAsset<Level>("level")));
    const Operation operation = Script::load("bench.lua", text).value()->operation();
    return bestTimeOf([&] { operation.run(project, arguments, {}).value(); });
}

void cellsOnEveryCore(benchmark::State& state) {
    const std::string text = R"(return {kind = "cells", size = function() return 128, 128, 128 end,
        cell = function(x, y, z) if vx.noise(x / 16, y / 16, z / 16) > 0 then return vx.shade(0x808080, y // 32) end end})";
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        limitThreads(1);
        const double alone = scriptTime(text);
        limitThreads(0);
        const double together = scriptTime(text);
        state.counters["ms"] = together;
        state.counters["threads"] = threadCount();
        state.counters["times_as_fast"] = alone / together;
    }
}

void bulkCall(benchmark::State& state, const std::string& setUp, const std::string& call,
              const std::function<void(voxchisel::World&)>& native) {
    const auto timeOf = [&](const std::string& body) {
        return scriptTime("return {run = function(p, model) " + setUp + ' ' + body + " end}");
    };
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        const double fromCpp = bestTimeOf([&] {
            voxchisel::World world;
            native(world);
        });
        state.counters["cpp_ms"] = fromCpp;
        state.counters["ratio"] = (timeOf(call) - timeOf("")) / fromCpp;
    }
}

} // namespace

void registerCode() {
    using voxchisel::World;
    const auto once = [](benchmark::internal::Benchmark* added) {
        added->Iterations(1)->Unit(benchmark::kMillisecond);
    };
    once(benchmark::RegisterBenchmark("code/blast", blastAgainstDestroy));
    once(benchmark::RegisterBenchmark("code/cells", cellsOnEveryCore));
    once(benchmark::RegisterBenchmark(
        "code/box", bulkCall, "", "model:box(1, 1, 1, 250, 250, 250, 0xff)", [](World& world) {
            world.replace({voxchisel::Unit::Cell, {1, 1, 1}, {251, 251, 251}}, {"", voxchisel::Color{0, 0, 255}});
        }));
    once(benchmark::RegisterBenchmark(
        "code/blocks", bulkCall, "", "model:fill_blocks(1, 1, 1, 500, 30, 500, '')",
        [](World& world) { world.replace({voxchisel::Unit::Block, {1, 1, 1}, {501, 31, 501}}, {}); }));
    once(benchmark::RegisterBenchmark("code/terrain", bulkCall, "", "vx.terrain {size = {256, 32, 256}}",
                                      [](World& world) { world.run("terrain", {{"size", "256,32,256"}}); }));
    World::Contents stripes{{{"", voxchisel::Color{0, 0, 1}}, {"", voxchisel::Color{0, 0, 2}}},
                            std::vector<std::uint32_t>(1 << 21)};
    for (std::uint32_t place = 0; std::uint32_t& value : stripes.values) {
        value = 1 + place++ / 3 % 2;
    }
    once(benchmark::RegisterBenchmark(
        "code/write", bulkCall,
        "local list = {} for place = 0, (1 << 21) - 1 do list[place + 1] = 1 + place // 3 % 2 end",
        "model:write(0, 0, 0, 127, 127, 127, list)",
        [stripes](World& world) { world.write({voxchisel::Unit::Cell, {}, {128, 128, 128}}, stripes); }));
}

} // namespace vx::bench
