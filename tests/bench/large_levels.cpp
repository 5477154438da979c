#include "app/files/save_project.h"
#include "core/edit/cell_editor.h"
#include "core/edit/document.h"
#include "core/model/raycast.h"
#include "core/view/scene_meshes.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/samples.h"

#include <benchmark/benchmark.h>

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

} // namespace vx::bench
