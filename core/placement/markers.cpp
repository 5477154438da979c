#include "core/placement/markers.h"

#include "core/base/text.h"
#include "core/edit/project_walk.h"
#include "core/json/json_text.h"

namespace vx {
namespace {

/// The old and the new name, if one property has another and all else is the same.
std::optional<std::pair<std::string, std::string>> renamedProperty(const MarkerKind& old, const MarkerKind& now) {
    const auto [was, is] =
        std::ranges::mismatch(old.properties, now.properties, {}, &MarkerProperty::name, &MarkerProperty::name);
    const bool renamed = old.properties.size() == now.properties.size() && was != old.properties.end() &&
                         std::equal(was + 1, old.properties.end(), is + 1);
    return renamed ? std::optional(std::pair(was->name, is->name)) : std::nullopt;
}

} // namespace

std::string defaultOf(const MarkerProperty& property) {
    if (!property.standard.empty()) {
        return property.standard;
    }
    switch (property.type) {
    case MarkerProperty::Type::Number:
    case MarkerProperty::Type::Whole: return "0";
    case MarkerProperty::Type::Switch: return "false";
    case MarkerProperty::Type::Color: return jsonString(hexColor({}));
    case MarkerProperty::Type::Choice: return jsonString(property.choices.empty() ? "" : property.choices.front());
    default: return jsonString("");
    }
}

Fields propertiesWithDefaults(const Project& project, const Instance& instance) {
    Fields all = instance.properties;
    if (const MarkerKind* kind = project.findMarkerKind(instance.marking->kind)) {
        for (const MarkerProperty& property : kind->properties) {
            if (std::ranges::count(all, property.name, &Field::name) == 0) {
                all.push_back({property.name, defaultOf(property)});
            }
        }
    }
    return all;
}

bool isSpawn(const Instance& marker) {
    return lowerCase(marker.name).contains("spawn") || lowerCase(marker.marking->kind).contains("spawn");
}

MarkerForm formOf(const Marking& marking) {
    if (marking.light || marking.camera) {
        return marking.light ? MarkerForm::Light : MarkerForm::Camera;
    }
    if (marking.volume) {
        return marking.volume->form == Volume::Form::Box ? MarkerForm::Box : MarkerForm::Sphere;
    }
    return marking.path.empty() ? MarkerForm::Point : MarkerForm::Path;
}

void setForm(Marking& marking, MarkerForm form) {
    if (form == formOf(marking)) {
        return;
    }
    const double width = marking.volume.value_or(Volume{}).size.x;
    marking = {marking.kind};
    if (form == MarkerForm::Box || form == MarkerForm::Sphere) {
        marking.volume = {form == MarkerForm::Box ? Volume::Form::Box : Volume::Form::Sphere, glm::dvec3(width)};
    } else if (form == MarkerForm::Path) {
        marking.path = {{0, 0, 0}, {0, 0, -3}};
    } else if (form == MarkerForm::Light) {
        marking.light = {.color = {255, 214, 160}, .strength = 20};
    } else if (form == MarkerForm::Camera) {
        marking.camera.emplace();
    }
}

void replaceMarkerKind(Project& project, const std::string& name, const std::optional<MarkerKind>& kind) {
    std::vector<MarkerKind>& kinds = project.markerKinds.toChange();
    const auto old = std::ranges::find(kinds, name, &MarkerKind::name);
    if (old == kinds.end()) {
        kinds.insert(kinds.end(), kind ? 1 : 0, kind.value_or(MarkerKind{}));
        return;
    }
    const auto renamed = kind ? renamedProperty(*old, *kind) : std::nullopt;
    const std::string newName = kind ? kind->name : "";
    const auto follow = [&](GridAsset& asset) {
        for (std::size_t place = 0; (renamed || newName != name) && place < asset.instances->size(); ++place) {
            if ((*asset.instances)[place].marking->kind != name) {
                continue;
            }
            Instance& marker = asset.instances.toChange()[place];
            marker.marking.toChange().kind = newName;
            if (renamed && std::ranges::count(marker.properties, renamed->second, &Field::name) == 0) {
                for (Field& field : marker.properties) {
                    field.name = field.name == renamed->first ? renamed->second : field.name;
                }
            }
        }
    };
    updateEach(project.levels, follow);
    updateEach(project.objects, follow);
    if (kind) {
        *old = *kind;
    } else {
        kinds.erase(old);
    }
}

std::map<std::string, int> linkTargets(const GridAsset& asset) {
    std::map<std::string, int> places;
    for (int place = 0; place < std::ssize(*asset.instances); ++place) {
        if (const std::string& key = (*asset.instances)[place].key; !key.empty()) {
            places.emplace(jsonString(key), place);
        }
    }
    return places;
}

std::vector<int> linksOf(const Project& project, const Instance& instance,
                         const std::map<std::string, int>& placeOfLink) {
    std::vector<int> places;
    const MarkerKind* kind = project.findMarkerKind(instance.marking->kind);
    for (const MarkerProperty& property : kind != nullptr ? kind->properties : std::vector<MarkerProperty>()) {
        const auto value = std::ranges::find(instance.properties, property.name, &Field::name);
        if (property.type == MarkerProperty::Type::Link && value != instance.properties.end() &&
            placeOfLink.contains(value->json)) {
            places.push_back(placeOfLink.at(value->json));
        }
    }
    return places;
}

} // namespace vx
