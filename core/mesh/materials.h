#pragma once

#include "core/mesh/face_groups.h"

namespace vx {

inline Color greyOf(std::uint8_t level) {
    return {level, level, level};
}

/// MeshMaterial::emissionPower for a material whose strongest face has this glow.
inline double powerFor(std::uint16_t glow) {
    return std::max(std::round(glowStrength(glow) * 100.0) / 100, 1.0);
}

/// The light that a colour gives off, as a texel of an emission map that is multiplied by `power`.
inline Color glowOf(Color color, std::uint16_t glow, double power) {
    const auto channel = [&](std::uint8_t value) {
        return srgbFromLinear(linearFromSrgb(value) * glowStrength(glow) / static_cast<float>(power));
    };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

/// Lower-case letters and digits, with "_" for whatever else lay between them.
std::string plainName(std::string_view wanted);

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
