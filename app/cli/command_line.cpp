// The only file that includes CLI11, which is slow to compile.

#include "app/cli/command.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace vx {
namespace {

constexpr auto overview = R"(Examples:
  voxchisel-cli convert castle.vox castle.glb
  voxchisel-cli export world.vxp --out build/levels
  voxchisel-cli info castle.vox --json

`voxchisel-cli COMMAND --help` describes one command.
Exit status: 0 done, 1 bad input or a failed read or write, 2 wrong usage.)";

void addArgument(CLI::App& parser, const Argument& argument) {
    const bool positional = !argument.name.starts_with('-');
    const bool many = argument.name.ends_with("...");
    const auto accept = [&argument](const CLI::results_t& values) {
        for (const std::string& value : values) {
            if (const Result<> accepted = argument.accept(value); !accepted) {
                throw CLI::ValidationError(argument.name, accepted.error().cause);
            }
        }
        return true;
    };
    if (!positional && argument.value.empty()) {
        parser.add_flag_callback(argument.name, [accept] { accept({""}); }, argument.help);
        return;
    }
    CLI::Option* option =
        parser.add_option(argument.name.substr(0, argument.name.find_first_of(".?")), accept, argument.help);
    option->type_name(argument.value)->required((positional && !argument.name.ends_with('?')) || argument.required);
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (many) {
        option->expected(1, -1)->allow_extra_args();
    }
}

} // namespace

Status runCommandLine(std::span<const Command> commands, const std::vector<std::string>& words, Terminal& terminal) {
    CLI::App parser("Converts and exports voxel models and Voxchisel projects, without a display.", "voxchisel-cli");
    parser.allow_windows_style_options(false); // Or "//server/a.vox" would be an option.
    parser.set_version_flag("--version", "voxchisel-cli " VOXCHISEL_VERSION);
    parser.require_subcommand(0, 1)->footer(overview);
    parser.get_formatter()->column_width(32);
    parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
    const std::string first = words.size() > 1 ? words[1] : "";
    int threads = 0;
    const Argument threadCount = integerArgument(
        "--threads", "N", "Threads to use. Default: every core. The output never depends on it.", threads, 1, 4096);
    for (const Command& command : commands) {
        CLI::App& verb =
            *parser.add_subcommand(command.name, command.summary)->footer(command.notes)->group("Commands");
        // Setting up the other commands' options would only slow the start.
        if (first == command.name) {
            for (const Argument& argument : command.arguments) {
                addArgument(verb, argument);
            }
            addArgument(verb, threadCount);
        }
    }
    const auto chosen = std::ranges::find(commands, first, &Command::name);
    const std::string hint = "See `voxchisel-cli " + (chosen != commands.end() ? chosen->name + ' ' : "") + "--help`.";
    try {
        parser.parse(
            std::vector(words.rbegin(), words.rend() - (words.empty() ? 0 : 1))); // CLI11 takes them in reverse.
    } catch (const CLI::CallForVersion& version) {
        terminal.print(std::string(version.what()) + '\n');
        return Status::Done;
    } catch (const CLI::Success&) {
        terminal.print(parser.help());
        return Status::Done;
    } catch (const CLI::ParseError& problem) {
        const bool noSuchCommand = chosen == commands.end() && !first.empty() && !first.starts_with('-');
        terminal.error(noSuchCommand ? "there is no command " + inQuotes(first) : problem.what());
        terminal.note(hint);
        return Status::WrongUsage;
    }
    if (chosen == commands.end()) {
        terminal.error("name a command");
        terminal.note(hint);
        return Status::WrongUsage;
    }
    if (threads > 0) {
        limitThreads(threads);
    }
    return chosen->run(terminal);
}

} // namespace vx
