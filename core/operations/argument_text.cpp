#include "core/operations/argument_text.h"

#include "core/base/parsing.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/edit/asset_lookup.h"

namespace vx {
namespace {

using Type = Parameter::Type;

Result<glm::ivec3> parseTriple(const Parameter& parameter, const std::string& text) {
    const std::vector<std::string_view> words = wordsOf(text, ",xX");
    if (words.size() != 3) {
        return fail(say("expected three whole numbers, not %1", inQuotes(text)));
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
            return fail(say("expected letters among x, y and z, not %1", inQuotes(text)));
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
            return fail(say("the number in %1 must be above 0 and at most a million", inQuotes(word)));
        }
        shares.emplace_back(number ? word.substr(0, colon) : word, number.value_or(1));
    }
    if (shares.empty()) {
        return fail("name at least one");
    }
    return shares;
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

Result<> resolveNamesOf(const Parameter& parameter, Arguments& arguments, const Project& project) {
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

} // namespace

std::string choicesText(const Parameter& parameter) {
    std::string all;
    for (const Parameter::Choice& choice : parameter.choices) {
        all.append(all.empty() ? "" : "|").append(choice.word);
    }
    return all;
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
    case Type::Color: return hexColor(colorOfTriple(glm::dvec3(x, y, z)));
    case Type::Triple: return numberText(x) + ',' + numberText(y) + ',' + numberText(z);
    default: return "";
    }
}

Result<const Parameter*> parameterNamed(const Parameters& parameters, std::string name) {
    std::ranges::replace(name, '_', '-');
    std::string known;
    for (const Parameter* parameter : parameters) {
        if (parameter->id == name) {
            return parameter;
        }
        known += parameter->type != Type::Given
                     ? (known.empty() ? say("; there are ") : ", ") + std::string(parameter->id)
                     : "";
    }
    return fail(say("there is no parameter %1%2", inQuotes(name), known));
}

Result<> acceptText(const Parameter& parameter, const std::string& text, Arguments& target) {
    const auto number = [&](double value) { target.setNumber(parameter, value); };
    const auto triple = [&](glm::ivec3 value) { target.setTriple(parameter, value); };
    const auto store = [](const auto& parsed, const auto& into) -> Result<> {
        VX_TRY_ASSIGN(const auto value, parsed);
        into(value);
        return {};
    };
    switch (parameter.type) {
    case Type::Switch: return store(parseChoice(text, "false|true"), number);
    case Type::Color:
        if (const std::optional<Color> color = parseHexColor(text)) {
            triple({color->r, color->g, color->b});
            return {};
        }
        return fail(say("expected a colour such as #ff8000, not %1", inQuotes(text)));
    case Type::Given: return fail("it cannot be given as text");
    case Type::Whole:
    case Type::Seed:
        return store(parseInteger(text, static_cast<int>(parameter.low), static_cast<int>(parameter.high)), number);
    case Type::Number:
    case Type::Share: return store(parseNumberWithin(text, parameter.low, parameter.high), number);
    case Type::Choice: return store(parseChoice(text, choicesText(parameter)), number);
    case Type::Triple: return store(parseTriple(parameter, text), triple);
    case Type::Axes: return store(parseAxes(text, target.triple(parameter)), triple);
    case Type::Assets:
        return store(parseShares(text, target.get<NamedShares>(parameter)),
                     [&](const NamedShares& shares) { target.set(parameter, shares); });
    case Type::Paths:
    case Type::Models: {
        FilePaths paths = target.get<FilePaths>(parameter);
        paths.push_back(text);
        target.set(parameter, std::move(paths));
        return {};
    }
    default: target.set(parameter, text); return text.empty() ? fail("it cannot be empty") : Result<>();
    }
}

Result<Arguments> resolveAssets(const Parameters& parameters, Arguments arguments, const Project& project,
                                AssetId level) {
    for (const Parameter* parameter : parameters) {
        const bool given = arguments.has(*parameter);
        if (!given && parameter->required) {
            return fail(say("%1 must be given", inQuotes(parameter->id)));
        }
        if (!given && parameter->currentLevel && project.levels.find(level) != nullptr) {
            arguments.set(*parameter, level);
        } else if ((given || parameter->currentLevel) &&
                   (parameter->type == Type::Asset || parameter->type == Type::Assets)) {
            VX_TRY(resolveNamesOf(*parameter, arguments, project));
        }
    }
    return arguments;
}

} // namespace vx
