#include "cli/commands.h"
#include "cli/heap.h"
#include "cli/level_commands.h"

#include <csignal>
#include <cstdio>
#include <new>

namespace {

const vx::Progress* runningJob = nullptr;

/// The first signal lets the job remove its unfinished files; a second ends the process.
void cancelOnSignals(const vx::Progress& job) {
    runningJob = &job;
    struct sigaction action{};
    action.sa_handler = [](int) { runningJob->cancel(); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, SIG_IGN) != SIG_IGN) { // What nohup or a shell ignores stays ignored.
            sigaction(signal, &action, nullptr);
        }
    }
    std::signal(SIGXFSZ, SIG_IGN); // A quota then fails the write, as a full disk does.
}

} // namespace

int main(int argc, char** argv) {
    vx::tuneHeapForOneJob();
    static vx::Terminal terminal;
    cancelOnSignals(terminal.progress());
    vx::Status status = vx::Status::Failed;
    try {
        const std::vector<vx::Command> commands{vx::convertCommand(), vx::exportCommand(), vx::infoCommand(),
                                                vx::packCommand(),    vx::importCommand(), vx::reimportCommand(),
                                                vx::terrainCommand(), vx::scatterCommand()};
        status = vx::runCommandLine(commands, argc, argv, terminal);
    } catch (const std::bad_alloc&) {
        terminal.error("there is not enough memory");
    } catch (const std::exception& problem) {
        terminal.error(problem.what());
    }
    if (std::ferror(stdout) != 0) {
        terminal.error("cannot write to standard output");
        status = vx::Status::Failed;
    }
    return static_cast<int>(status);
}
