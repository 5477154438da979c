#include "app/cli/commands.h"
#include "app/cli/parameter_flags.h"
#include "app/cli/project_edit.h"
#include "core/edit/settling.h"
#include "core/operations/operation.h"

namespace vx {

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
            VX_TRY_ASSIGN(const Arguments arguments,
                          resolveNames(operation.parameters, given->arguments, project, terminal));
            VX_TRY_ASSIGN(Edited edited, operation.run(project, arguments, terminal.progress().part(0.3, 0.6)));
            terminal.warnings(given->path, edited.warnings);
            settleBlocks(project, edited.project);
            project = std::move(edited.project);
            return edited.summary;
        });
    };
    return command;
}

} // namespace vx
