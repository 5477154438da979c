#pragma once

#include <array>
#include <string_view>

/// What files and the command line call the values of the model's enums, in the order of each enum.
namespace vx::spelling {

template <class... Words>
constexpr auto words(Words... all) {
    return std::array{std::string_view(all)...};
}

inline constexpr int formatVersion = 2;
inline constexpr int mappingVersion = 1;
inline constexpr std::string_view littleJsFormat = "littlejs-voxelmap";

inline constexpr auto assetKinds = words("material", "palette", "profile", "shape", "definition", "object", "level");
inline constexpr auto routes = words("inherit", "primary", "secondary", "flat");
inline constexpr auto layouts = words("default", "slabs", "topCap");
inline constexpr auto renderModes = words("opaque", "cutout", "transparent", "billboard");
inline constexpr auto faceSlots = words("right", "left", "top", "bottom", "forward", "back", "side");
inline constexpr auto mapKinds =
    words("color", "normal", "displacement", "metallic", "smoothness", "occlusion", "emission");
inline constexpr auto channels = words("position", "rotation", "scale", "object");
inline constexpr auto easings = words("linear", "step", "eased");
inline constexpr auto pivots = words("keep", "bottomCenter", "center", "corner");
inline constexpr auto upAxes = words("y", "z", "x");
inline constexpr auto importModes = words("objects", "shape", "definitions", "blocks", "merged");
inline constexpr auto terrainSurfaces = words("blocks", "topCap", "slabs", "smooth");
inline constexpr auto lampKinds = words("point", "spot");
inline constexpr auto volumeForms = words("box", "sphere");
inline constexpr auto markerIcons = words("flag", "person", "star", "diamond", "cross", "arrow");
inline constexpr auto markerForms = words("point", "box", "sphere", "path", "light", "camera");
inline constexpr auto propertyTypes = words("text", "number", "whole", "switch", "choice", "color", "link");
/// A letter for each Neighbour.
inline constexpr std::string_view neighbours = ".JxSo";
inline constexpr auto skyKinds = words("even", "physical", "image");
inline constexpr auto backgrounds = words("sky", "color", "clear");
inline constexpr auto tones = words("natural", "filmic", "none");
inline constexpr auto meshModes = words("compact", "palette");

} // namespace vx::spelling
