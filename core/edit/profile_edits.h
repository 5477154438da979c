#pragma once

#include "core/model/project.h"

#include <functional>
#include <map>

namespace vx {

/// One place for an image in a profile.
struct ImageSlot {
    FaceSlot face = FaceSlot::Side;
    MapKind map = MapKind::Color;

    auto operator<=>(const ImageSlot&) const = default;
};

/// Sets an image, or clears it with an empty reference. A face with no image left inherits the side again, and an
/// inherited face that gets another map than colour keeps the rest of what it showed.
void setProfileImage(Profile& profile, ImageSlot slot, const ImageRef& image);
/// Many at once, in such an order that faces inherit the new side images.
void setProfileImages(Profile& profile, std::span<const ImageSlot> places, std::span<const std::string> paths);

void forEachProfileImage(const Profile& profile, const std::function<void(ImageSlot, const ImageRef&)>& visit);
/// Points every use of each file at another, keeping the rectangles.
void relinkImages(Project& project, const std::map<std::string, std::string>& moves);

} // namespace vx
