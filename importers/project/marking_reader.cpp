#include "importers/project/marking_reader.h"

#include "core/base/limits.h"
#include "importers/project/tree_reader.h"

#include <set>

namespace vx {
namespace {

Lamp readLamp(JsonObject fields) {
    Lamp lamp;
    fields.read("kind", lamp.kind, spelling::lampKinds);
    fields.read("color", lamp.color);
    fields.read("strength", lamp.strength, 0, Lamp::strongest);
    fields.read("radius", lamp.radius, 0, limits::blockCoordinate);
    fields.read("angle", lamp.angle, 1, 180);
    lamp.unknown = fields.rest();
    return lamp;
}

SceneCamera readCamera(JsonObject fields) {
    SceneCamera camera;
    fields.read("fov", camera.fov, 1, 179);
    fields.read("height", camera.height, 0, limits::blockCoordinate);
    fields.read("aperture", camera.aperture, 0, limits::blockCoordinate);
    fields.read("focus", camera.focus, 0, 16.0 * limits::blockCoordinate);
    camera.unknown = fields.rest();
    return camera;
}

Volume readVolume(JsonObject fields) {
    Volume volume;
    fields.read("form", volume.form, spelling::volumeForms);
    volume.size = glm::abs(readTriple(fields.take("size"), 2));
    volume.unknown = fields.rest();
    return volume;
}

std::vector<glm::dvec3> readPath(const JsonValue& value) {
    const std::vector<JsonValue> items = value.items();
    if (items.size() > limits::pathPoints) {
        value.refuse(say("a path can have at most %1 points", limits::pathPoints));
    }
    std::vector<glm::dvec3> points;
    points.reserve(items.size());
    for (const JsonValue& item : items) {
        points.push_back(readTriple(item, 0));
    }
    return points;
}

/// Older files were free to use these names, so one whose `field` is none of our words stays the user's own.
std::optional<JsonValue> takeIfOurs(JsonObject& instance, std::string_view name, std::string_view field,
                                    std::span<const std::string_view> words, bool mayLack) {
    const auto value = JsonObject(instance).takeIf(name, &JsonValue::isObject);
    const auto word = value ? JsonObject(*value).take(field) : std::nullopt;
    const bool ours = word ? word->isString() && std::ranges::count(words, word->text()) > 0 : value && mayLack;
    return ours ? instance.take(name) : std::nullopt;
}

std::string uniqueName(JsonObject& fields, std::set<std::string>& taken, const std::string& what) {
    const JsonValue name = fields.require("name");
    if (name.text().empty() || !taken.insert(name.text()).second) {
        name.refuse(say("%1 needs a name of its own", what));
    }
    return name.text();
}

MarkerProperty readMarkerProperty(JsonObject fields, std::set<std::string>& taken) {
    MarkerProperty property{uniqueName(fields, taken, "a property")};
    fields.read("type", property.type, spelling::propertyTypes);
    if (const auto standard = fields.take("default")) {
        property.standard = standard->oneLine();
    }
    for (const JsonValue& choice : fields.list("choices")) {
        property.choices.push_back(choice.text());
    }
    property.unknown = fields.rest();
    return property;
}

} // namespace

Shared<Marking> readMarking(JsonObject& instance) {
    Marking marking;
    if (const auto kind = instance.takeIf("markerKind", &JsonValue::isString)) {
        marking.kind = kind->text();
    }
    if (const auto light = takeIfOurs(instance, "light", "kind", spelling::lampKinds, true)) {
        marking.light = readLamp(JsonObject(*light));
    }
    if (const auto camera = instance.takeIf("camera", &JsonValue::isObject)) {
        marking.camera = readCamera(JsonObject(*camera));
    }
    if (const auto volume = takeIfOurs(instance, "volume", "form", spelling::volumeForms, false)) {
        marking.volume = readVolume(JsonObject(*volume));
    }
    if (const auto path = instance.takeIf("pathPoints", &JsonValue::isList)) {
        marking.path = readPath(*path);
    }
    return marking != Marking{} ? Shared(std::move(marking)) : Shared<Marking>();
}

std::vector<MarkerKind> readMarkerKinds(JsonObject& project) {
    std::vector<MarkerKind> kinds;
    std::set<std::string> names;
    const auto list = project.takeIf("markerKinds", &JsonValue::isList);
    for (const JsonValue& item : list ? list->items() : std::vector<JsonValue>()) {
        JsonObject fields(item);
        MarkerKind& kind = kinds.emplace_back(uniqueName(fields, names, "a kind of marker"));
        fields.read("icon", kind.icon, spelling::markerIcons);
        fields.read("color", kind.color);
        fields.read("form", kind.form, spelling::markerForms);
        std::set<std::string> properties;
        for (const JsonValue& property : fields.list("properties")) {
            kind.properties.push_back(readMarkerProperty(JsonObject(property), properties));
        }
        kind.unknown = fields.rest();
    }
    return kinds;
}

} // namespace vx
