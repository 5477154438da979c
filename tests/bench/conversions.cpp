#include "app/files/export_files.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/samples.h"
#include "tests/support/test_paths.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace vx::bench {
namespace {

namespace fs = std::filesystem;

struct Peer {
    const char* name;
    /// The environment variable that gives its path.
    const char* variable;
    /// "{}" stands for the model.
    QStringList arguments;
};

const std::array<Peer, 2> peers{{
    {"vox2obj", "VOX2OBJ", {"--mesh_algorithm", "greedy", "--all_frames_in_one", "--output_name", "out", "{}"}},
    {"vengi", "VOXCONVERT", {"-set", "voxformat_meshmode", "3", "--input", "{}", "--output", "out.obj"}},
}};

/// NaN unless it wrote `result`: some peers' exit status means nothing.
double secondsOf(const QString& program, QStringList arguments, const fs::path& model, const QString& result) {
    const QTemporaryDir folder;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    QElapsedTimer timer;
    timer.start();
    process.start(program, arguments.replaceInStrings("{}", model.c_str()));
    process.waitForFinished(-1);
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return QFile::exists(folder.filePath(result)) ? seconds : qQNaN();
}

/// Ours and the peers take turns, and each one's best time counts. A peer always writes OBJ.
void race(benchmark::State& state, const std::function<fs::path()>& source, const QString& result) {
    const fs::path model = source();
    const QString cli = test::programPath("voxchisel-cli").c_str();
    double ours = qQNaN();
    std::map<std::string, double> theirs;
    for (auto _ : state) { // NOLINT(readability-identifier-naming)
        QElapsedTimer timer;
        timer.start();
        for (int round = 0; round < 3 || (round < 40 && timer.elapsed() < 1500); ++round) {
            ours = std::fmin(ours, secondsOf(cli, {"convert", "{}", result}, model, result));
            for (const Peer& peer : peers) {
                if (qEnvironmentVariableIsSet(peer.variable)) {
                    double& best = theirs.try_emplace(peer.name, qQNaN()).first->second;
                    best = std::fmin(best,
                                     secondsOf(qEnvironmentVariable(peer.variable), peer.arguments, model, "out.obj"));
                }
            }
        }
        if (std::isnan(ours)) {
            state.SkipWithError("the conversion failed");
            break;
        }
        state.SetIterationTime(ours);
    }
    for (const auto& [name, seconds] : theirs) {
        state.counters["times_as_fast_as_" + name] = seconds / ours;
    }
}

fs::path savedAsVox(const std::string& name, const std::function<Project()>& make) {
    fs::path path = scratchFolder() / (name + ".vox");
    if (!fs::exists(path)) {
        exportFile(make(), path, {}).value();
    }
    return path;
}

} // namespace

void registerConversions(const std::vector<fs::path>& models) {
    std::vector<std::pair<std::string, std::function<fs::path()>>> sources{
        {"small", [] { return savedAsVox("small", [] { return caves(20); }); }},
        {"caves_200", [] { return savedAsVox("caves", [] { return caves(200); }); }},
        {"terrain_1600", [] { return savedAsVox("terrain", [] { return thinHills(1600); }); }},
    };
    for (const fs::path& model : models) {
        sources.emplace_back(model.stem().string(), [model] { return fs::absolute(model); });
    }
    for (const std::string kind : {"obj", "png"}) {
        for (const auto& [name, source] : sources) {
            const std::string title = std::string("vox_to_").append(kind).append("/").append(name);
            benchmark::RegisterBenchmark(title.c_str(), race, source, "out." + QString::fromStdString(kind))
                ->UseManualTime()
                ->Iterations(1)
                ->Unit(benchmark::kMillisecond);
        }
    }
}

} // namespace vx::bench
