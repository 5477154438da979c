#include "app/cli/command.h"

#include "core/base/text.h"
#include "core/base/text_file.h"

#include <algorithm>
#include <cmath>

namespace vx {

Argument flagArgument(std::string name, std::string help, bool& target) {
    return {std::move(name), "", std::move(help), [&target](const std::string&) -> Result<> {
                target = true;
                return {};
            }};
}

Argument textArgument(std::string name, std::string value, std::string help, std::string& target) {
    return {std::move(name), std::move(value), std::move(help), [&target](const std::string& text) -> Result<> {
                if (text.empty()) {
                    return fail("it cannot be empty");
                }
                target = text;
                return {};
            }};
}

Argument integerArgument(std::string name, std::string value, std::string help, int& target, int low, int high) {
    return {std::move(name), std::move(value), std::move(help), [=, &target](const std::string& text) -> Result<> {
                VX_TRY_ASSIGN(target, parseInteger(text, low, high));
                return {};
            }};
}

Argument numberArgument(std::string name, std::string value, std::string help, double& target, double low,
                        double high) {
    return {std::move(name), std::move(value), std::move(help), [=, &target](const std::string& text) -> Result<> {
                VX_TRY_ASSIGN(target, parseNumberWithin(text, low, high));
                return {};
            }};
}

Argument choiceArgument(std::string name, std::string help, std::span<const std::string_view> words,
                        std::function<void(int)> store) {
    std::string all;
    for (const std::string_view word : words) {
        all += (all.empty() ? "" : "|") + std::string(word);
    }
    return {std::move(name), all.size() > 32 ? "NAME" : all, std::move(help),
            [=, store = std::move(store)](const std::string& text) -> Result<> {
                VX_TRY_ASSIGN(const int index, parseChoice(text, all));
                store(index);
                return {};
            }};
}

Status reportFailure(Terminal& terminal, const Error& error, const std::string& file) {
    if (error.cancelled) {
        terminal.note("Interrupted.");
        return Status::Interrupted;
    }
    terminal.error((error.file == file || file.empty() ? "" : file + ": ") + error.message());
    return Status::Failed;
}

} // namespace vx
