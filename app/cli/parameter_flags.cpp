#include "app/cli/parameter_flags.h"

#include "core/operations/argument_text.h"

namespace vx {
namespace {

using Type = Parameter::Type;

std::string valueNameOf(const Parameter& parameter) {
    if (!parameter.valueName.empty()) {
        return std::string(parameter.valueName);
    }
    switch (parameter.type) {
    case Type::Switch:
    case Type::Models: return "";
    case Type::Share: return "0..1";
    case Type::Choice: return choicesText(parameter).size() > 32 ? "NAME" : choicesText(parameter);
    case Type::Triple: return "X,Y,Z";
    case Type::Axes: return "AXES";
    case Type::Asset: return "NAME";
    case Type::Assets: return "NAME,...";
    case Type::Text: return "TEXT";
    case Type::Image: return "IMAGE";
    case Type::Mapping: return "FILE";
    default: return "N";
    }
}

} // namespace

void addFlags(Command& command, const Parameters& parameters, Arguments& target) {
    for (const Parameter* parameter : parameters) {
        if (parameter->type == Type::Given) {
            continue;
        }
        std::string help(parameter->flagHelp.empty() ? parameter->help : parameter->flagHelp);
        if (const std::string standard = standardText(*parameter); !standard.empty()) {
            help += " Default: " + standard + '.';
        }
        command.arguments.push_back(
            {parameter->flag.empty() ? "--" + std::string(parameter->id) : std::string(parameter->flag),
             valueNameOf(*parameter), help,
             [parameter, &target](const std::string& text) {
                 return acceptText(
                     *parameter,
                     parameter->type != Type::Switch ? text : (parameter->standard[0] != 0 ? "false" : "true"), target);
             },
             parameter->required});
    }
}

} // namespace vx
