#pragma once

#include "core/mesh/face_groups.h"

namespace vx {

inline Color greyOf(std::uint8_t level) {
    return {level, level, level};
}

/// The light that a colour gives off.
inline Color glowOf(Color color, std::uint8_t emission) {
    return Color{color.r, color.g, color.b} * greyOf(emission);
}

/// The materials of a mesh: atlas pages, and one for each image and tint that repeats.
class MaterialList {
public:
    MaterialList(const Project& project, std::vector<MeshMaterial> pages);

    /// The place of a repeating group's material, which is made at its first use.
    int placeOf(const FaceGroup& group);

    const std::vector<MeshMaterial>& materials() const { return materials_; }
    std::vector<MeshMaterial> take() && { return std::move(materials_); }

private:
    MeshMaterial repeatingMaterial(const FaceGroup& group);
    std::string freeName(std::string_view wanted);

    const Project& project_;
    std::map<const ProfileFace*, std::string> faceNames_;
    UniqueNames names_{'_'};
    std::vector<MeshMaterial> materials_;
    std::map<FaceLook, int> places_;
    std::map<Texture, ImagePtr> copies_;
};

} // namespace vx
