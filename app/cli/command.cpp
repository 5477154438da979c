#include "app/cli/command.h"

#include "core/base/text.h"
#include "core/base/text_file.h"

#include <algorithm>
#include <cmath>

namespace vx {

Result<int> parseInteger(std::string_view text, int low, int high) {
    const auto number = parseNumber(text);
    if (!number || *number < low || *number > high || *number != std::trunc(*number)) {
        return fail("expected a whole number from " + std::to_string(low) + " to " + std::to_string(high) + ", not " +
                    inQuotes(text));
    }
    return static_cast<int>(*number);
}

Result<double> parseNumberWithin(std::string_view text, double low, double high) {
    const auto number = parseNumber(text);
    if (!number || *number < low || *number > high) {
        return fail("expected a number from " + numberText(low) + " to " + numberText(high) + ", not " +
                    inQuotes(text));
    }
    return *number;
}

Result<int> parseChoice(std::string_view text, const std::string& words) {
    const std::string lower = lowerCase(words);
    const std::vector<std::string_view> all = wordsOf(lower, "|");
    const auto found = std::ranges::find(all, lowerCase(text));
    if (found == all.end()) {
        return fail("expected one of " + words + ", not " + inQuotes(text));
    }
    return static_cast<int>(found - all.begin());
}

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
