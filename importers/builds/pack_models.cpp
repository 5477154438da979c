#include "importers/builds/pack_models.h"

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "importers/common/image_reader.h"
#include "importers/common/import_limits.h"
#include "importers/cubes/json_parts.h"

#include <glm/gtc/matrix_transform.hpp>

namespace vx {
namespace {

/// Of parents, or of names for a texture. It ends those that go round.
constexpr int longestPackChain = 32;

bool meetsCondition(const BlockState& state, const JsonValue& condition) {
    return std::ranges::all_of(membersOf(condition), [&](const auto& member) {
        const auto& [key, wanted] = member;
        const auto holds = std::bind_front(meetsCondition, std::cref(state));
        if (key == "OR" || key == "AND") {
            return key == "OR" ? std::ranges::any_of(wanted.items(), holds)
                               : std::ranges::all_of(wanted.items(), holds);
        }
        const std::string words = wanted.isString() ? wanted.text() : std::string(wanted.source());
        return (std::ranges::count(wordsOf(words, "!|"), state.value(key)) > 0) != words.starts_with('!');
    });
}

/// The game tints these by the biome, which a build does not have.
Color biomeTintOf(const BlockState& state) {
    if (state.isAny("cherry azalea pale bamboo stonecutter petals")) {
        return {};
    }
    return state.isAny("redstone") ? Color{200, 30, 12}
                                   : (state.isAny("water cauldron") ? Color{74, 127, 216} : Color{124, 184, 82});
}

glm::dmat4 turnAbout(glm::dvec3 centre, const glm::dmat4& turn) {
    return glm::translate(glm::translate(glm::dmat4(1), centre) * turn, -centre);
}

glm::dmat4 tiltOfElement(const std::optional<JsonValue>& rotation) {
    if (!rotation) {
        return glm::dmat4(1);
    }
    JsonObject fields(*rotation);
    double angle = 0;
    bool rescales = false;
    fields.read("angle", angle, -360, 360);
    fields.read("rescale", rescales);
    glm::dvec3 axis(0);
    const std::optional<JsonValue> letter = fields.take("axis");
    axis[letter ? letter->choice(std::array<std::string_view, 3>{"x", "y", "z"}) : 1] = 1;
    const double stretch = rescales ? 1 / std::max(std::abs(std::cos(glm::radians(angle))), 0.5) : 1;
    return turnAbout(numbersOr<3>(fields.take("origin"), 8) / 16.0,
                     glm::scale(glm::rotate(glm::dmat4(1), glm::radians(angle), axis),
                                glm::mix(glm::dvec3(stretch), glm::dvec3(1), axis)));
}

/// Two upright sheets across the block, as a flower has.
bool isCrossedSheets(std::span<const TexturedCube> cubes) {
    return cubes.size() == 2 && std::ranges::all_of(cubes, [](const TexturedCube& cube) {
               const glm::dvec3 size = cube.high - cube.low;
               return std::min(size.x, size.z) == 0 && size.y == 1 && std::max(size.x, size.z) > 0.8 &&
                      cube.toBlock[1].y > 0.99 && std::abs(cube.toBlock[0].x * cube.toBlock[0].z) > 0.4;
           });
}

} // namespace

std::optional<JsonValue> PackModels::json(std::string_view folder, const std::string& id) {
    lastFile_ = std::string(folder) + '/' + id + ".json";
    const auto [known, isNew] = documents_.try_emplace(lastFile_);
    if (const std::optional<std::string> bytes =
            isNew && bytesHeld_ < limits::fileBytes ? files_.read(folder, id, ".json") : std::nullopt) {
        std::string converted;
        Document& document = known->second.emplace(std::string(decodeText(*bytes, converted).value_or(Bytes())));
        bytesHeld_ += 4 * std::ssize(document.text);
        document.index = indexJson(document.text);
    }
    return known->second && !known->second->index.nodes.empty() ? std::optional(JsonValue(known->second->index))
                                                                : std::nullopt;
}

std::vector<JsonValue> PackModels::partsOf(const BlockState& state) {
    std::vector<JsonValue> parts;
    const std::optional<JsonValue> file = json("blockstates", state.name);
    if (!file) {
        return parts;
    }
    const auto add = [&](const JsonValue& choice) {
        const std::vector<JsonValue> all = choice.isList() ? choice.items() : std::vector{choice};
        parts.insert(parts.end(), all.begin(), all.begin() + (all.empty() ? 0 : 1));
    };
    JsonObject fields(*file);
    for (const auto& [key, choice] : membersOf(fields.take("variants"))) {
        const auto agrees = [&](const auto& wanted) {
            return !state.properties.contains(wanted.first) || state.value(wanted.first) == wanted.second;
        };
        if (parts.empty() && std::ranges::all_of(BlockState::of('[' + key, Game::Minecraft).properties, agrees)) {
            add(choice);
        }
    }
    for (const JsonValue& each : fields.list("multipart")) {
        JsonObject part(each);
        if (const std::optional<JsonValue> condition = part.take("when");
            !condition || meetsCondition(state, *condition)) {
            add(part.require("apply"));
        }
    }
    return parts;
}

PackModels::Model PackModels::modelNamed(std::string id) {
    Model model;
    for (int step = 0; step < longestPackChain && !id.empty(); ++step) {
        const std::optional<JsonValue> file = json("models", std::exchange(id, {}));
        if (!file) {
            break;
        }
        JsonObject fields(*file);
        fields.read("parent", id);
        model.elements = model.elements ? model.elements : fields.take("elements");
        for (const auto& [name, texture] : membersOf(fields.take("textures"))) {
            model.textures.try_emplace(name,
                                       (texture.isObject() ? JsonObject(texture).require("sprite") : texture).text());
        }
    }
    return model;
}

ImagePtr PackModels::textureOf(const Model& model, std::string id) {
    id.insert(0, id.starts_with('#') ? "" : "#");
    for (int step = 0; step < longestPackChain && id.starts_with('#') && model.textures.contains(id.substr(1));
         ++step) {
        id = model.textures.at(id.substr(1));
    }
    const auto [known, isNew] = textures_.try_emplace(id);
    lastFile_ = "textures/" + id + ".png";
    if (const std::optional<std::string> bytes =
            isNew && bytesHeld_ < limits::fileBytes ? files_.read("textures", id, ".png") : std::nullopt) {
        Result<Image> image = decodeImage(*bytes);
        if (!image) {
            refuse(image.error().cause);
        }
        bytesHeld_ += 4 * std::ssize(image->pixels);
        Image first(image->width, std::min(image->width, image->height)); // The rest are further frames.
        std::copy_n(image->pixels.begin(), first.pixels.size(), first.pixels.begin());
        known->second = std::make_shared<const Image>(std::move(first));
    }
    return known->second;
}

bool PackModels::addCubes(const JsonValue& part, Color tint, std::vector<TexturedCube>& cubes) {
    JsonObject applied(part);
    glm::dvec2 angles(0);
    bool locksImages = false;
    applied.read("x", angles.x, -720, 720);
    applied.read("y", angles.y, -720, 720);
    applied.read("uvlock", locksImages);
    const glm::dmat4 turn =
        turnAbout(glm::dvec3(0.5), glm::rotate(glm::rotate(glm::dmat4(1), -glm::radians(angles.y), {0, 1, 0}),
                                               -glm::radians(angles.x), {1, 0, 0}));
    const Model model = modelNamed(applied.require("model").text());
    for (const JsonValue& each : model.elements ? model.elements->items() : std::vector<JsonValue>()) {
        JsonObject element(each);
        const glm::dvec3 from = numbersOr<3>(element.require("from"), 0) / 16.0;
        const glm::dvec3 to = numbersOr<3>(element.require("to"), 0) / 16.0;
        TexturedCube& cube = cubes.emplace_back(TexturedCube{glm::min(from, to),
                                                             glm::max(from, to),
                                                             {},
                                                             turn * tiltOfElement(element.take("rotation")),
                                                             locksImages && angles != glm::dvec2(0)});
        JsonObject faces(element.require("faces"));
        for (const Direction side : allDirections) {
            if (const std::optional<JsonValue> given = faces.take(cubeFaceNames[indexOf(side)])) {
                JsonObject face(*given);
                const std::optional<JsonValue> area = face.take("uv");
                int tintIndex = -1;
                face.read("tintindex", tintIndex, -1000, 1000);
                cube.faces[indexOf(side)] = {textureOf(model, face.require("texture").text()),
                                             area ? numbersOr<4>(area, 0) / 16.0 : cube.areaUnder(side),
                                             quarterTurnsOf(face), tintIndex >= 0 ? tint : Color{}};
                if (!cube.faces[indexOf(side)]->image) {
                    return false;
                }
            }
        }
        if (std::ranges::none_of(cube.faces, [](const auto& face) { return face.has_value(); })) {
            cubes.pop_back();
        } else if (constexpr std::size_t mostCubes = 1024; cubes.size() > mostCubes) {
            refuse(say("it has more than the limit of %1", counted(mostCubes, "element")));
        }
    }
    return model.elements.has_value();
}

std::optional<Definition> PackModels::lookOf(const BlockState& state) {
    const std::vector<JsonValue> parts = partsOf(state);
    std::string key = hexColor(biomeTintOf(state));
    std::ranges::for_each(parts, [&](const JsonValue& part) { key += part.source(); });
    const auto [known, isNew] = looks_.try_emplace(key);
    std::vector<TexturedCube> cubes;
    if (isNew &&
        std::ranges::all_of(parts, [&](const JsonValue& part) { return addCubes(part, biomeTintOf(state), cubes); })) {
        known->second =
            isCrossedSheets(cubes)
                ? blocks_.plantOf(state.title(), **std::ranges::find(cubes[0].faces, true,
                                                                     [](const auto& face) { return face.has_value(); }))
                : blocks_.definitionOf(state.title(), cubes);
    }
    return known->second;
}

std::optional<Definition> PackModels::definitionOf(const BlockState& state) {
    const auto look = unlessRefused([&]() -> Result<std::optional<Definition>> { return lookOf(state); });
    if (constexpr std::size_t mostFaults = 10; !look && faults_.size() < mostFaults) {
        faults_.insert(say("in the resource pack, %1: %2", validUtf8(lastFile_), look.error().message()));
    }
    if (!look || !*look) {
        lacking_.insert(validUtf8(state.name));
    }
    return look.value_or(std::nullopt);
}

std::vector<std::string> PackModels::warnings() const {
    std::vector<std::string> all(faults_.begin(), faults_.end());
    if (!lacking_.empty()) {
        all.push_back(say("the resource pack has no model for %1 of block, such as %2; those keep their plain look",
                          counted(std::ssize(lacking_), "kind"), inQuotes(*lacking_.begin())));
    }
    return all;
}

} // namespace vx
