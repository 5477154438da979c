#include "app/cli/operation_command.h"

#include "app/cli/parameter_flags.h"
#include "app/files/argument_files.h"
#include "core/edit/settling.h"

namespace vx {

Result<Edited> runOperation(const Operation& operation, const Arguments& given, const Project& project,
                            const std::string& file, Terminal& terminal) {
    std::vector<std::string> warnings;
    VX_TRY_ASSIGN(Arguments arguments, resolveAssets(operation.parameters, given, project));
    VX_TRY_ASSIGN(arguments,
                  readArgumentFiles(operation.parameters, arguments, warnings, terminal.progress().part(0, 0.3)));
    std::ranges::for_each(warnings, [&](const std::string& warning) { terminal.note("warning: " + warning); });
    VX_TRY_ASSIGN(Edited edited, operation.run(project, arguments, terminal.progress().part(0.3, 0.6)));
    terminal.warnings(file, edited.warnings);
    settleBlocks(project, edited.project);
    return edited;
}

Command operationCommand(const Operation& operation) {
    struct Given : ProjectEdit {
        Arguments arguments;
    };
    const auto given = std::make_shared<Given>();
    given->mayCreate = operation.startsProjects;
    Command command{std::string(operation.id), std::string(operation.help),
                    "Examples:\n" + std::string(operation.examples)};
    addFlags(command, operation.parameters, given->arguments);
    given->addTo(command);
    command.run = [given, &operation](Terminal& terminal) {
        if (const Result<> checked =
                operation.checkFlags != nullptr ? operation.checkFlags(given->arguments) : Result<>();
            !checked) {
            terminal.error(checked.error().cause);
            return Status::WrongUsage;
        }
        return given->run(terminal, [&](Project& project) -> Result<std::string> {
            VX_TRY_ASSIGN(Edited edited, runOperation(operation, given->arguments, project, given->path, terminal));
            project = std::move(edited.project);
            return edited.summary;
        });
    };
    return command;
}

} // namespace vx
