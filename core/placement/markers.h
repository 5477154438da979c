#pragma once

#include "core/model/project.h"

namespace vx {

/// One JSON value: the property's default, or else the neutral value of its type.
std::string defaultOf(const MarkerProperty& property);
/// Its own properties, and after them the default of each of its kind's that it does not give.
Fields propertiesWithDefaults(const Project& project, const Instance& instance);

/// By its name or its kind.
bool isSpawn(const Instance& marker);

MarkerForm formOf(const Marking& marking);
/// Leaves it a volume, a path, a light or a camera, or none of them. What it already is stays as it is.
void setForm(Marking& marking, MarkerForm form);

/// Puts `kind` in the place of the one with this name; or adds it, or with nullopt removes that one. Markers follow a
/// new name, and the values of a property follow it when that alone is renamed.
void replaceMarkerKind(Project& project, const std::string& name, const std::optional<MarkerKind>& kind);

/// The places of the instances that the links of one lead to.
std::vector<int> linksOf(const Project& project, const Instance& instance,
                         const std::map<std::string, int>& placeOfLink);
/// The places of an asset's instances, by the JSON value with which a link names each.
std::map<std::string, int> linkTargets(const GridAsset& asset);

} // namespace vx
