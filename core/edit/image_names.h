#pragma once

#include "core/edit/profile_edits.h"

namespace vx {

/// What a file's name says about its place, as in "grass_top_normal.png" or "GrassTop-N.png".
struct ImageNameHints {
    /// The name without those words and its extension: "grass".
    std::string subject;
    std::optional<FaceSlot> face;
    std::optional<MapKind> map;
};
ImageNameHints readImageName(std::string_view path);

/// Where each of a set of files goes when it is dropped on `target`: where its name says, else on the target.
/// A single file goes to the target's face whatever its name, if `aimed` says that the user pointed at that face.
std::vector<ImageSlot> slotsForImages(std::span<const std::string> paths, ImageSlot target, bool aimed);

/// The number goes first, because the last words of a name say which face and map it is for.
inline std::string numberedImageName(const std::string& name, int number) {
    return std::to_string(number) + '_' + name;
}

} // namespace vx
