#include "exporters/project/marking_writer.h"

#include "core/base/limits.h"
#include "core/model/spelling.h"
#include "exporters/project/choices_writer.h"
#include "exporters/project/tree_writer.h"

namespace vx {
namespace {

void writeLamp(JsonWriter& json, const Lamp& lamp) {
    json.field("kind", spelling::lampKinds[static_cast<int>(lamp.kind)]);
    json.field("color", hexColor(lamp.color));
    json.field("strength", lamp.strength);
    json.fieldUnless("radius", lamp.radius);
    json.fieldUnless("angle", lamp.angle, Lamp{}.angle);
    json.fields(lamp.unknown);
}

void writeCamera(JsonWriter& json, const SceneCamera& camera) {
    json.fieldUnless("fov", camera.fov, camera.height > 0 ? SceneCamera{}.fov : 0);
    json.fieldUnless("height", camera.height);
    json.fieldUnless("aperture", camera.aperture);
    json.fieldUnless("focus", camera.focus, SceneCamera{}.focus);
    json.fields(camera.unknown);
}

void writeMarkerProperty(JsonWriter& json, const MarkerProperty& property) {
    json.field("name", property.name);
    json.field("type", spelling::propertyTypes[static_cast<int>(property.type)]);
    if (!property.standard.empty()) {
        json.key("default").raw(property.standard);
    }
    if (!property.choices.empty()) {
        json.key("choices").values(property.choices);
    }
    json.fields(property.unknown);
}

} // namespace

void writeMarking(JsonWriter& json, const Marking& marking) {
    json.fieldUnless("markerKind", marking.kind);
    if (marking.light) {
        json.key("light").object(JsonWriter::OneLine, [&] { writeLamp(json, *marking.light); });
    }
    if (marking.camera) {
        json.key("camera").object(JsonWriter::OneLine, [&] { writeCamera(json, *marking.camera); });
    }
    if (marking.volume) {
        json.key("volume").object(JsonWriter::OneLine, [&] {
            json.field("form", spelling::volumeForms[static_cast<int>(marking.volume->form)]);
            writeTriple(json, "size", marking.volume->size);
            json.fields(marking.volume->unknown);
        });
    }
    if (!marking.path.empty()) {
        json.key("pathPoints").list(JsonWriter::OneLine, marking.path, [&](glm::dvec3 point) {
            point = glm::clamp<3, double>(point, -limits::blockCoordinate, limits::blockCoordinate);
            json.value({point.x, point.y, point.z});
        });
    }
}

void writeMarkerKinds(JsonWriter& json, std::span<const MarkerKind> kinds) {
    if (kinds.empty()) {
        return;
    }
    json.key("markerKinds").list(JsonWriter::Framed, kinds, [&](const MarkerKind& kind) {
        json.object(JsonWriter::OneLine, [&] {
            json.field("name", kind.name);
            writeChoice(json, "icon", kind.icon, spelling::markerIcons);
            json.field("color", hexColor(kind.color));
            writeChoice(json, "form", kind.form, spelling::markerForms);
            json.fields(kind.unknown);
            if (!kind.properties.empty()) {
                json.key("properties").list(JsonWriter::Framed, kind.properties, [&](const MarkerProperty& property) {
                    json.object(JsonWriter::OneLine, [&] { writeMarkerProperty(json, property); });
                });
            }
        });
    });
}

} // namespace vx
