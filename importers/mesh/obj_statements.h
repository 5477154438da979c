#pragma once

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/text_file.h"

namespace vx {

/// One line of an OBJ or MTL file, with those that continue it.
struct ObjStatement {
    std::size_t line = 0;
    /// In lower case.
    std::string keyword;
    /// Names may hold "#", as 3ds Max's do, so a comment is still in here.
    std::string_view rest;

    [[noreturn]] void refuse(const std::string& cause) const { vx::refuse(cause, say("line %1", line)); }
    std::vector<std::string_view> words() const { return wordsOf(rest.substr(0, rest.find('#'))); }

    double number(std::string_view word) const {
        const auto value = parseNumber(word.substr(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0));
        if (!value) {
            refuse(say("%1 is not a number%2", inQuotes(word),
                       word.contains(',') ? say("; decimals need a point, not a comma") : ""));
        }
        return *value;
    }
    std::vector<double> numbers() const {
        std::vector<double> all;
        for (const std::string_view word : words()) {
            all.push_back(number(word));
        }
        return all;
    }

    /// The comment with which Blender starts its files.
    bool isBlenderSignature() const { return line <= 2 && keyword == "#" && rest.starts_with("Blender"); }
};

template <class Visit>
void forEachObjStatement(std::string_view text, const Visit& visit) {
    const std::vector<std::string_view> lines = linesOf(text);
    std::string joined;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::size_t end = std::min(lines[index].find_first_of(" \t"), lines[index].size());
        ObjStatement statement{index + 1, lowerCase(lines[index].substr(0, end)), trimmed(lines[index].substr(end))};
        if (statement.rest.ends_with('\\') && !lines[index].contains('#')) {
            for (joined = statement.rest; joined.ends_with('\\') && index + 1 < lines.size();) {
                joined.back() = ' ';
                joined += lines[++index];
            }
            statement.rest = trimmed(joined);
        }
        visit(statement);
    }
}

} // namespace vx
