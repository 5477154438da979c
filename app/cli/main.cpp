#include "app/cli/commands.h"
#include "app/cli/operation_command.h"
#include "app/files/platform/platform.h"

#include <cstdio>
#include <new>

int main(int argc, char** argv) {
    static vx::Terminal terminal;
    vx::platform::cancelOnInterrupt(terminal.progress());
    vx::Status status = vx::Status::Failed;
    try {
        std::vector<vx::Command> commands{vx::convertCommand(), vx::exportCommand(),         vx::renderCommand(),
                                          vx::infoCommand(),    vx::packCommand(),           vx::reimportCommand(),
                                          vx::runCommand(),     vx::scriptReferenceCommand()};
        std::ranges::transform(vx::operations(), std::back_inserter(commands), vx::operationCommand);
        commands.push_back(vx::flagReferenceCommand(commands));
        status = vx::runCommandLine(commands, vx::platform::startConsoleProgram(argc, argv), terminal);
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
