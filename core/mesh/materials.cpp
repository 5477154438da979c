#include "core/mesh/materials.h"

namespace vx {
namespace {

template <class Change>
ImagePtr recolored(Image image, const Change& change) {
    std::ranges::transform(image.pixels, image.pixels.begin(), change);
    return std::make_shared<const Image>(std::move(image));
}

/// Such as "grass_top".
std::map<const ProfileFace*, std::string> namesOfFaces(const Project& project) {
    constexpr std::array<std::string_view, faceSlotCount> endings{"_right",   "_left", "_top", "_bottom",
                                                                  "_forward", "_back", ""};
    std::map<const ProfileFace*, std::string> names;
    for (const Profile& profile : project.profiles.all()) {
        for (int slot = 0; slot < faceSlotCount; ++slot) {
            if (profile.faces[slot]) {
                names[&*profile.faces[slot]] = profile.name.substr(0, 40) + std::string(endings[slot]);
            }
        }
    }
    return names;
}

} // namespace

MaterialList::MaterialList(const Project& project, std::vector<MeshMaterial> pages)
    : project_(project), faceNames_(namesOfFaces(project)) {
    for (MeshMaterial& page : pages) {
        page.name =
            freeName(page.alpha == AlphaMode::Opaque ? "colors" : (page.alpha == AlphaMode::Mask ? "cutout" : "glass"));
        materials_.push_back(std::move(page));
    }
}

int MaterialList::placeOf(const FaceGroup& group) {
    // Turns and top caps only move texture coordinates.
    FaceLook look = group.look;
    look.turn = 0;
    look.raised = false;
    const auto [known, isNew] = places_.try_emplace(look, static_cast<int>(materials_.size()));
    if (isNew) {
        materials_.push_back(repeatingMaterial(group));
    }
    return known->second;
}

MeshMaterial MaterialList::repeatingMaterial(const FaceGroup& group) {
    const FaceLook& look = group.look;
    const std::string tint = look.tint == Color{} ? "" : '_' + hexColor(look.tint).substr(1);
    MeshMaterial material{freeName(faceNames_[look.face] + tint), group.alpha, true};
    const auto mapOf = [&](MapKind map) -> ImagePtr& { return material.maps[static_cast<int>(map)]; };

    const Texture color = colorTexture(project_, look);
    mapOf(MapKind::Color) =
        recolored(color ? color.copy() : Image(1, 1, Color{}), [&](Color texel) { return tintedTexel(look, texel); });
    for (int map = 1; map < mapKindCount; ++map) {
        if (const Texture texture = project_.images.texture(look.face->maps[map])) {
            ImagePtr& copy = copies_[texture];
            material.maps[map] = copy = copy ? copy : std::make_shared<const Image>(texture.copy());
        }
    }
    // A palette colour's own finish replaces the profile's.
    material.refraction = look.refraction / 100.0;
    if (look.glow != 0) {
        material.emissionPower = powerFor(look.glow);
        mapOf(MapKind::Emission) = recolored(
            *mapOf(MapKind::Color), [&](Color texel) { return glowOf(texel, look.glow, material.emissionPower); });
    }
    for (const auto& [map, level] :
         {std::pair(MapKind::Metallic, look.metallic), std::pair(MapKind::Smoothness, look.smoothness)}) {
        if (level != 0) {
            mapOf(map) = std::make_shared<const Image>(1, 1, greyOf(level));
        }
    }
    return material;
}

std::string plainName(std::string_view wanted) {
    std::string plain;
    for (const char letter : wanted) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        if (upper || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            plain += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
        } else if (!plain.empty() && plain.back() != '_') {
            plain += '_';
        }
    }
    return plain;
}

/// Names end up in file names, so they are plain, and unique even where letter case is ignored.
std::string MaterialList::freeName(std::string_view wanted) {
    const std::string plain = plainName(wanted);
    return names_.claim(plain.empty() ? "material" : plain);
}

} // namespace vx
