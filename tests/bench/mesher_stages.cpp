#include "core/base/parallel.h"
#include "core/mesh/block_faces.h"
#include "core/mesh/plane_mesh.h"
#include "core/mesh/view_mesh.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/samples.h"

#include <QElapsedTimer>
#include <QProcess>

#include <benchmark/benchmark.h>

namespace vx::bench {
namespace {

/// 62³ cells of caves: the size that other meshers publish their figures for.
struct StageInput {
    Project project = caves(62);
    Scene scene = sceneOf(project, project.levels[0].id);
    BlockResolver resolver{project};
    ResolvedGrid grid{resolver, scene.grid};
    FaceGrouper grouper{project, MeshMode::Compact};
    GridFaces faces = findFaces(grid, 16, grouper, false, {});
};

/// What the program that GREEDY_MESHER names takes for the same cells: see docs/performance.md. 0 without one.
double peerMicroseconds(const StageInput& input) {
    if (!qEnvironmentVariableIsSet("GREEDY_MESHER")) {
        return 0;
    }
    QByteArray cells;
    Box{glm::ivec3(0), glm::ivec3(62)}.forEach([&](glm::ivec3 cell) {
        const ResolvedBlock* block = input.grid.blockAt(cell >> 4);
        cells.append(static_cast<char>(block != nullptr ? std::max(block->shape->value(cell & 15), 0) : 0));
    });
    QProcess peer;
    peer.start(qEnvironmentVariable("GREEDY_MESHER"), {});
    peer.write(cells);
    peer.closeWriteChannel();
    peer.waitForFinished();
    return peer.readAll().trimmed().toDouble();
}

void addStage(const std::string& name, std::size_t (*stage)(const StageInput&)) {
    const auto run = [stage](benchmark::State& state) {
        static const StageInput input;
        limitThreads(1);
        QElapsedTimer timer;
        timer.start();
        for (auto _ : state) { // NOLINT(readability-identifier-naming)
            benchmark::DoNotOptimize(stage(input));
        }
        const double microseconds = static_cast<double>(timer.nsecsElapsed()) / 1e3;
        limitThreads(0);
        if (const double peer = peerMicroseconds(input); peer > 0) {
            state.counters["times_the_peer"] = microseconds / static_cast<double>(state.iterations()) / peer;
        }
    };
    benchmark::RegisterBenchmark(("mesher_62_cubed/" + name).c_str(), run)->Unit(benchmark::kMicrosecond);
}

std::size_t countFaceLayers(const StageInput& input) {
    static FaceFinder finder;
    std::size_t layers = 0;
    input.grid.bounds().forEach([&](glm::ivec3 position) {
        if (const ResolvedBlock* block = input.grid.blockAt(position)) {
            Neighbours neighbours;
            for (const Direction direction : allDirections) {
                neighbours[indexOf(direction)] = input.grid.blockAt(position + normalOf(direction));
            }
            layers += finder.find(*block, neighbours).size();
        }
    });
    return layers;
}

std::size_t countRectangles(const StageInput& input) {
    std::size_t rectangles = 0;
    for (const FacePlane& plane : input.faces.planes) {
        rectangles += rectanglesOf(input.project, input.faces, plane).polygons.size();
    }
    return rectangles;
}

} // namespace

void registerMesherStages() {
    addStage("face_bits", countFaceLayers);
    addStage("faces_sorted_into_planes",
             [](const StageInput& input) { return findFaces(input.grid, 16, input.grouper, false, {}).planes.size(); });
    addStage("fewest_rectangles_and_charts", countRectangles);
    addStage("whole_compact",
             [](const StageInput& input) { return meshForExport(input.project, input.scene, {})->triangleCount(); });
    addStage("whole_watertight", [](const StageInput& input) {
        return meshForExport(input.project, input.scene, {.watertight = true})->triangleCount();
    });
    addStage("viewport_with_occlusion", [](const StageInput& input) {
        return meshForView(input.resolver, input.scene.grid, input.grid.bounds()).quads.size();
    });
}

} // namespace vx::bench
