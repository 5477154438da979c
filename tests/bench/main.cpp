#include "tests/bench/benchmarks.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

// Usage: voxchisel-bench [--benchmark_filter=REGEX] [MODEL.vox...]
int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QTemporaryDir home; // The window's recovery data and settings are not the user's.
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    const QApplication application(argc, argv);
    vx::bench::registerConversions({argv + 1, argv + argc});
    vx::bench::registerMesherStages();
    vx::bench::registerEdits();
    vx::bench::registerInstanceEdits();
    vx::bench::registerPlayback();
    vx::bench::registerDabs();
    vx::bench::registerTerrainDabs();
    vx::bench::registerRecoveryWrites();
    vx::bench::registerTracing();
    vx::bench::registerCode();
    vx::bench::registerFrames();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
