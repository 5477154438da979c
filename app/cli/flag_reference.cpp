#include "app/cli/commands.h"

#include <algorithm>
#include <map>

namespace vx {
namespace {

constexpr auto referenceHeading = R"(# Flags

This page lists every command of `voxchisel-cli` with every flag. It is printed by `voxchisel-cli flag-reference`, from
the same records as `--help`. [Command line](command-line.md) explains the commands.

Every command also takes `--help`, and `--threads N` to use fewer cores. The output never depends on their number.
)";
constexpr auto flagTableHead = "\n| Argument | Meaning |\n|---|---|\n";

std::string flagRow(const Argument& argument) {
    const std::string name = argument.name.substr(0, argument.name.find('?'));
    const std::string cells = '`' + name + (argument.value.empty() ? "" : ' ' + argument.value) + "`\t" + argument.help;
    std::string row = "| ";
    for (const char letter : cells) {
        row += letter == '|' ? "\\|" : (letter == '\t' ? " | " : std::string(1, letter == '\n' ? ' ' : letter));
    }
    return row + (argument.required ? " It is required. |\n" : " |\n");
}

std::string flagReference(std::span<const Command> commands) {
    std::map<std::string, std::vector<std::string>> takers;
    for (const Command& command : commands) {
        for (const Argument& argument : command.arguments) {
            takers[flagRow(argument)].push_back(command.name);
        }
    }
    std::string page = referenceHeading;
    // Flags that the same few commands take stand once, at the end.
    std::map<std::vector<std::string>, std::string> shared;
    for (const Command& command : commands) {
        page.append("\n## ")
            .append(command.name)
            .append("\n\n")
            .append(command.summary)
            .append("\n")
            .append(flagTableHead);
        bool sharesSome = false;
        for (const Argument& argument : command.arguments) {
            const std::string row = flagRow(argument);
            const std::vector<std::string>& names = takers.at(row);
            if (names.size() == 1 || !argument.name.starts_with('-')) {
                page += row;
            } else {
                shared[names] += names.front() == command.name ? row : "";
                sharesSome = true;
            }
        }
        page += sharesSome ? "\nIt also takes [shared flags](#shared-flags).\n" : "";
    }
    page += "\n## Shared flags\n";
    for (const auto& [names, rows] : shared) {
        for (const std::string& name : names) {
            page.append(&name == &names.front() ? "\n### For " : (&name == &names.back() ? " and " : ", "))
                .append(name);
        }
        page.append("\n").append(flagTableHead).append(rows);
    }
    return page;
}

} // namespace

Command flagReferenceCommand(const std::vector<Command>& commands) {
    return {"flag-reference",
            "Print every command with every flag, as Markdown.",
            "Examples:\n  voxchisel-cli flag-reference",
            {},
            [&commands](Terminal& terminal) {
                terminal.print(flagReference(std::span(commands).first(commands.size() - 1)));
                return Status::Done;
            }};
}

} // namespace vx
