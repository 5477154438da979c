#pragma once

#include "app/cli/terminal.h"
#include "core/base/parsing.h"

#include <functional>
#include <span>
#include <vector>

namespace vx {

/// A flag, an option with a value, or a positional argument.
struct Argument {
    /// "--scale", or "INPUT" for a positional one. "INPUT..." takes one or more, and "INPUT?" may be left out.
    std::string name;
    /// What the help calls its value; empty for a flag or a positional argument.
    std::string value;
    std::string help;
    /// Hears each value, or "" for a flag. An error is wrong usage.
    std::function<Result<>(const std::string&)> accept;
    bool required = false;
};

/// The exit status.
enum class Status : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2, Interrupted = 130 };

/// One verb of the command line. Its functions share the values that were parsed.
struct Command {
    std::string name;
    std::string summary;
    /// Shown after the options: examples, and what else helps.
    std::string notes;
    std::vector<Argument> arguments;
    std::function<Status(Terminal&)> run;
};

// Each of these stores into `target`, which must live as long as the command.

Argument flagArgument(std::string name, std::string help, bool& target);
Argument textArgument(std::string name, std::string value, std::string help, std::string& target);
Argument integerArgument(std::string name, std::string value, std::string help, int& target, int low, int high);
Argument numberArgument(std::string name, std::string value, std::string help, double& target, double low, double high);
/// Stores the place of the given word among `words`.
Argument choiceArgument(std::string name, std::string help, std::span<const std::string_view> words,
                        std::function<void(int)> store);
template <class Enum>
    requires std::is_enum_v<Enum>
Argument choiceArgument(std::string name, std::string help, std::span<const std::string_view> words, Enum& target) {
    return choiceArgument(std::move(name), std::move(help), words,
                          [&target](int index) { target = static_cast<Enum>(index); });
}

/// Prints the error, naming `file` first if it is not about that file already, and gives the status for it.
Status reportFailure(Terminal& terminal, const Error& error, const std::string& file);

/// Parses the arguments and runs the command that they name. The first word is the program.
Status runCommandLine(std::span<const Command> commands, const std::vector<std::string>& words, Terminal& terminal);

} // namespace vx
