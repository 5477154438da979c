#include "bench/benchmarks.h"

#include <QApplication>

#include <benchmark/benchmark.h>

// Usage: voxchisel-bench [--benchmark_filter=REGEX] [MODEL.vox...]
int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    vx::bench::registerConversions({argv + 1, argv + argc});
    vx::bench::registerMesherStages();
    vx::bench::registerEdits();
    vx::bench::registerRecoveryWrites();
    vx::bench::registerFlights();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
