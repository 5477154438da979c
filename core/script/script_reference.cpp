#include "core/script/script_reference.h"

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/operations/argument_text.h"
#include "core/operations/operation.h"
#include "core/script/script_functions.h"

namespace vx {
namespace {

std::string withReplaced(std::string text, char letter, std::string_view by) {
    for (std::size_t at = 0; (at = text.find(letter, at)) != std::string::npos; at += by.size()) {
        text.replace(at, 1, by);
    }
    return text;
}

std::string luaTypeOf(const Parameter& parameter) {
    using enum Parameter::Type;
    switch (parameter.type) {
    case Switch: return "boolean";
    case Whole:
    case Color:
    case Seed: return "integer";
    case Number:
    case Share: return "number";
    case Choice: return '"' + withReplaced(choicesText(parameter), '|', "\"|\"") + '"';
    case Triple: return "integer[]";
    case Assets: return "string[]";
    case Image:
    case Models:
    case Mapping: return "userdata";
    default: return "string";
    }
}

std::string helpOf(const Parameter& parameter) {
    using enum Parameter::Type;
    std::string help = withReplaced(
        std::string(parameter.flagHelp.empty() || parameter.type == Switch ? parameter.help : parameter.flagHelp), '\n',
        " ");
    help += help.ends_with('.') ? "" : ".";
    if (parameter.type == Whole || parameter.type == Number || parameter.type == Share) {
        help += " From " + numberText(parameter.low) + " to " + numberText(parameter.high) + '.';
    }
    const std::string standard = parameter.type == Switch
                                     ? (parameter.standard[0] != 0 ? "true" : "false")
                                     : (parameter.currentLevel ? "the level under edit" : standardText(parameter));
    return help + (standard.empty() ? "" : " Default: " + standard + '.');
}

/// "x, y" for "x number, y? number", or with `marked`, "x, y?".
std::string namesOfParameters(const ScriptFunction& function, bool marked) {
    std::string names;
    for (const std::string_view each : wordsOf(function.parameters, ",")) {
        names.append(names.empty() ? "" : ", ").append(wordsOf(each, marked ? " " : " ?")[0]);
    }
    return names;
}

std::string tableOfFunctions(std::span<const ScriptFunction> functions, std::string_view owner) {
    std::string text = "| Function | What it does |\n|---|---|\n";
    for (const ScriptFunction& function : functions) {
        text.append("| `")
            .append(owner)
            .append(function.name)
            .append("(" + namesOfParameters(function, true) + ")` | ")
            .append(function.help)
            .append(" |\n");
    }
    return text;
}

std::string stubsOfFunctions(std::span<const ScriptFunction> functions, std::string_view owner) {
    std::string text;
    for (const ScriptFunction& function : functions) {
        text.append("\n---").append(function.help).append("\n");
        for (const std::string_view each : wordsOf(function.parameters, ",")) {
            text.append("---@param ").append(trimmed(each)).append("\n");
        }
        for (const std::string_view each : wordsOf(function.returns, ",")) {
            text.append("---@return ").append(trimmed(each)).append("\n");
        }
        text.append("function ")
            .append(owner)
            .append(function.name)
            .append("(" + namesOfParameters(function, false) + ") end\n");
    }
    return text;
}

} // namespace

std::string describeParameters(const Parameters& parameters) {
    std::string text = "| Parameter | Type | Meaning |\n|---|---|---|\n";
    for (const Parameter* parameter : parameters) {
        if (parameter->type != Parameter::Type::Given) {
            text += "| `" + luaNameOf(*parameter) + "` | " + withReplaced(luaTypeOf(*parameter), '|', ", ") + " | " +
                    helpOf(*parameter) + " |\n";
        }
    }
    return text;
}

std::string scriptReference() {
    std::string text = R"(# Script reference

This page is the output of `voxchisel-cli script-reference`. [Scripts](scripts.md) says how to write one.

A colour is a whole number such as `0xff8000`. A `paint` is a colour, `false` to empty the cells, or a function of x, y and z that returns
either, or nil to leave that cell. `vx.unpainted` is a colour that shows the block's own images, and `vx.resolution` the cells along a block.
A `kind` is material, palette, profile, shape, definition, object or level. Parameters with a ? may be left out.

## Colours and noise

)" + tableOfFunctions(colorFunctions(), "vx.") +
                       "\n## Models\n\nPositions are in cells unless it says blocks.\n\n" +
                       tableOfFunctions(modelFunctions(), "model:") + "\n## The project\n\n" +
                       tableOfFunctions(projectFunctions(), "vx.") + R"(
## Operations

Each takes a table of parameters and returns a line that says what it did. They are commands too, and the library's `World::run` calls them.
A value may also be text, as on the command line. In a script, one of the type userdata must be a file parameter of the script's own.
)";
    for (const Operation& operation : operations()) {
        text.append("\n### vx.")
            .append(operation.id)
            .append("\n\n")
            .append(operation.help)
            .append("\n\n" + describeParameters(operation.parameters));
    }
    return text;
}

std::string scriptTypeStubs() {
    std::string text = R"(---@meta
---@alias vx.Kind "material"|"palette"|"profile"|"shape"|"definition"|"object"|"level"
---@alias vx.Paint integer|false|fun(x: integer, y: integer, z: integer): integer|false|nil
---@alias vx.Visitor fun(x: integer, y: integer, z: integer, color: integer, is_top: boolean, open_sides: integer): integer|false|nil
---@alias vx.Instance {id: integer, name: string, object: string, kind: string, x: number, y: number, z: number}

vx = { resolution = 16, unpainted = -2 }

---@class vx.Model
local Model = {}
)" + stubsOfFunctions(colorFunctions(), "vx.") +
                       stubsOfFunctions(projectFunctions(), "vx.") + stubsOfFunctions(modelFunctions(), "Model:");
    for (const Operation& operation : operations()) {
        const std::string id(operation.id);
        text += "\n---@class vx." + id + "\n";
        for (const Parameter* parameter : operation.parameters) {
            if (parameter->type != Parameter::Type::Given) {
                text += "---@field " + luaNameOf(*parameter) + (parameter->required ? " " : "? ") +
                        luaTypeOf(*parameter) + ' ' + helpOf(*parameter) + '\n';
            }
        }
        text.append("\n---")
            .append(operation.help)
            .append("\n---@param parameters? vx.")
            .append(id)
            .append("\n---@return string\nfunction vx.")
            .append(id)
            .append("(parameters) end\n");
    }
    return text;
}

} // namespace vx
