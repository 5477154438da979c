#include "app/cli/parameter_flags.h"

#include "app/files/image_files.h"
#include "app/files/model_files.h"
#include "app/files/utf8_path.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/edit/asset_lookup.h"

namespace vx {
namespace {

using Type = Parameter::Type;
using NamedShares = std::vector<std::pair<std::string, double>>;
using Paths = std::vector<std::string>;

std::string wordsOfChoices(const Parameter& parameter) {
    std::string all;
    for (const Parameter::Choice& choice : parameter.choices) {
        all.append(all.empty() ? "" : "|").append(choice.word);
    }
    return all;
}

std::string valueNameOf(const Parameter& parameter) {
    if (!parameter.valueName.empty()) {
        return std::string(parameter.valueName);
    }
    switch (parameter.type) {
    case Type::Switch:
    case Type::Models: return "";
    case Type::Share: return "0..1";
    case Type::Choice: return wordsOfChoices(parameter).size() > 32 ? "NAME" : wordsOfChoices(parameter);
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

std::string standardText(const Parameter& parameter) {
    const auto& [x, y, z] = parameter.standard;
    if (parameter.currentLevel) {
        return "the first level";
    }
    if (!parameter.none.empty()) {
        return parameter.type == Type::Assets ? "" : lowerCase(parameter.none);
    }
    switch (parameter.type) {
    case Type::Whole:
    case Type::Number:
    case Type::Share:
    case Type::Seed: return numberText(x);
    case Type::Choice: return std::string(parameter.choices[static_cast<int>(x)].word);
    case Type::Triple: return numberText(x) + ',' + numberText(y) + ',' + numberText(z);
    default: return "";
    }
}

Result<glm::ivec3> parseTriple(const Parameter& parameter, const std::string& text) {
    const std::vector<std::string_view> words = wordsOf(text, ",xX");
    if (words.size() != 3) {
        return fail("expected three whole numbers, not " + inQuotes(text));
    }
    glm::ivec3 triple(0);
    for (int axis = 0; axis < 3; ++axis) {
        VX_TRY_ASSIGN(triple[axis],
                      parseInteger(words[axis], static_cast<int>(parameter.low), static_cast<int>(parameter.high)));
    }
    return triple;
}

Result<glm::ivec3> parseAxes(const std::string& text, glm::ivec3 axes) {
    for (const char letter : lowerCase(text)) {
        if (letter < 'x' || letter > 'z') {
            return fail("expected letters among x, y and z, not " + inQuotes(text));
        }
        axes[letter - 'x'] = 1;
    }
    return axes;
}

/// "NAME:NUMBER,NAME,...", where a number that is left out is 1.
Result<NamedShares> parseShares(const std::string& text, NamedShares shares) {
    for (const std::string_view word : wordsOf(text, ",")) {
        const std::size_t colon = word.rfind(':');
        const auto number = colon != std::string_view::npos ? parseNumber(word.substr(colon + 1)) : std::nullopt;
        if (number && !(*number > 0 && *number <= 1e6)) {
            return fail("the number in " + inQuotes(word) + " must be above 0 and at most a million");
        }
        shares.emplace_back(number ? word.substr(0, colon) : word, number.value_or(1));
    }
    if (shares.empty()) {
        return fail("name at least one");
    }
    return shares;
}

Result<> acceptFlag(const Parameter& parameter, const std::string& text, Arguments& target) {
    const auto number = [&](double value) { target.setNumber(parameter, value); };
    const auto triple = [&](glm::ivec3 value) { target.setTriple(parameter, value); };
    const auto store = [](const auto& parsed, const auto& into) -> Result<> {
        VX_TRY_ASSIGN(const auto value, parsed);
        into(value);
        return {};
    };
    switch (parameter.type) {
    case Type::Switch: number(1 - parameter.standard[0]); return {};
    case Type::Whole:
    case Type::Seed:
        return store(parseInteger(text, static_cast<int>(parameter.low), static_cast<int>(parameter.high)), number);
    case Type::Number:
    case Type::Share: return store(parseNumberWithin(text, parameter.low, parameter.high), number);
    case Type::Choice: return store(parseChoice(text, wordsOfChoices(parameter)), number);
    case Type::Triple: return store(parseTriple(parameter, text), triple);
    case Type::Axes: return store(parseAxes(text, target.triple(parameter)), triple);
    case Type::Assets:
        return store(parseShares(text, target.get<NamedShares>(parameter)),
                     [&](const NamedShares& shares) { target.set(parameter, shares); });
    case Type::Models: {
        Paths paths = target.get<Paths>(parameter);
        paths.push_back(text);
        target.set(parameter, std::move(paths));
        return {};
    }
    default: target.set(parameter, text); return text.empty() ? fail("it cannot be empty") : Result<>();
    }
}

Result<AssetId> definitionOrObjectNamed(const Project& project, const std::string& name) {
    constexpr std::string_view prefix = "object:";
    const Result<AssetId> definition = assetNamed(project, AssetKind::Definition, name);
    if (!definition && name.starts_with(prefix)) {
        return assetNamed(project, AssetKind::Object, name.substr(prefix.size()));
    }
    const Object* object = project.objects.findByName(name);
    return !definition && object != nullptr ? object->id : definition;
}

Result<> resolveAssets(const Parameter& parameter, Arguments& arguments, const Project& project) {
    if (parameter.type == Type::Assets) {
        std::vector<AssetShare> shares;
        for (const auto& [name, number] : arguments.get<NamedShares>(parameter)) {
            VX_TRY_ASSIGN(const AssetId asset, parameter.kind == AssetKind::Object
                                                   ? definitionOrObjectNamed(project, name)
                                                   : assetNamed(project, parameter.kind, name));
            shares.push_back({asset, number});
        }
        arguments.set(parameter, std::move(shares));
    } else if (const Result<AssetId> asset =
                   assetNamed(project, parameter.kind, arguments.get<std::string>(parameter))) {
        arguments.set(parameter, *asset);
    } else if (!parameter.mayBeNew) {
        return std::unexpected(asset.error());
    }
    return {};
}

Result<> readNamedFiles(const Parameter& parameter, Arguments& arguments, Terminal& terminal) {
    const std::string path = arguments.get<std::string>(parameter);
    if (parameter.type == Type::Image) {
        const ImageFile image = loadImageFile(toUtf8(realPath(pathFromUtf8(path))));
        if (!image.pixels) {
            return std::unexpected(Error{.cause = image.problem, .file = path});
        }
        arguments.set(parameter, ImagePtr(image.pixels));
    } else if (parameter.type == Type::Mapping) {
        VX_TRY_ASSIGN(ColorMapping mapping, loadMapping(pathFromUtf8(path)));
        arguments.set(parameter, std::move(mapping));
    } else if (parameter.type == Type::Models) {
        std::vector<ModelFile> files;
        for (const std::string& each : arguments.get<Paths>(parameter)) {
            VX_TRY_ASSIGN(OpenedModel model, openModel(pathFromUtf8(each), {}, terminal.progress().part(0, 0.3)));
            terminal.warnings(each, model.warnings);
            files.push_back(std::move(model.file));
        }
        arguments.set(parameter, std::move(files));
    }
    return {};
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
             [parameter, &target](const std::string& text) { return acceptFlag(*parameter, text, target); },
             parameter->required});
    }
}

Result<Arguments> resolveNames(const Parameters& parameters, Arguments arguments, const Project& project,
                               Terminal& terminal) {
    for (const Parameter* parameter : parameters) {
        if (arguments.has(*parameter) || parameter->currentLevel) {
            const bool isAsset = parameter->type == Type::Asset || parameter->type == Type::Assets;
            VX_TRY(isAsset ? resolveAssets(*parameter, arguments, project)
                           : readNamedFiles(*parameter, arguments, terminal));
        }
    }
    return arguments;
}

} // namespace vx
