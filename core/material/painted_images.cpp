#include "core/material/painted_images.h"

#include "core/base/unique_names.h"
#include "core/edit/image_names.h"
#include "core/model/spelling.h"
#include "core/model/surface.h"

namespace vx {

ImageRef imageAt(const Project& project, const TexturePlace& place) {
    const Profile* profile = project.profiles.find(place.profile);
    if (profile == nullptr) {
        return {};
    }
    const auto& face = profile->face(profile->face(place.slot.face) ? place.slot.face : FaceSlot::Side);
    return face ? face->map(place.slot.map) : ImageRef{};
}

void startImage(Project& project, const TexturePlace& place, std::optional<int> side) {
    constexpr Color black{0, 0, 0};
    constexpr std::array<Color, mapKindCount> blanks{{{200, 200, 200}, {128, 128, 255}, {}, black, black, {}, black}};
    const Texture shown = project.images.texture(imageAt(project, place));
    const Texture color = project.images.texture(imageAt(project, {place.profile, {place.slot.face, MapKind::Color}}));
    const glm::ivec2 size = side || !color ? glm::ivec2(side.value_or(project.settings.resolution))
                                           : glm::ivec2(color.rect.width, color.rect.height);
    const Image image = shown && !side ? shown.copy() : Image(size.x, size.y, blanks[static_cast<int>(place.slot.map)]);

    // Named so that dropping the files on a profile would put each in its place.
    std::string name = project.profiles.find(place.profile)->name;
    std::ranges::replace_if(name, [](char letter) { return letter == '/' || letter == '\\'; }, '_');
    name += place.slot.face != FaceSlot::Side
                ? '_' + std::string(spelling::faceSlots[static_cast<int>(place.slot.face)])
                : "";
    name +=
        place.slot.map != MapKind::Color ? '_' + std::string(spelling::mapKinds[static_cast<int>(place.slot.map)]) : "";
    const std::string wanted = std::string(unsavedImageFolder) + name + ".png";
    const std::string path = firstThatSuits(
        wanted, [&](int number) { return numberedImageName(wanted, number); },
        [&](const std::string& each) { return !project.images.painted().contains(each); });
    project.images.paint(path, std::make_shared<const Image>(image));
    project.profiles.update(place.profile, [&](Profile& profile) {
        // It keeps the other maps that it showed.
        if (const auto& inherited = profile.face(FaceSlot::Side); inherited && !profile.face(place.slot.face)) {
            profile.face(place.slot.face) = ProfileFace{inherited->maps};
        }
        setProfileImage(profile, place.slot, {path});
    });
}

AssetId addPaintedBlock(Project& project, const std::string& name) {
    auto definition = namedAsset<Definition>(project.definitions.freeName(name));
    definition.profile = project.add(namedAsset<Profile>(project.profiles.freeName(name)));
    startImage(project, {definition.profile}, {});
    return project.add(std::move(definition));
}

std::optional<TextureHit> textureUnder(const Project& project, const Grid& grid, const Ray& ray,
                                       const RayOptions& options, MapKind map) {
    const auto hit = raycast(project, grid, ray, options);
    if (!hit) {
        return std::nullopt;
    }
    const BlockResolver resolver(project);
    const ResolvedBlock block = resolver.resolve(*grid.blockAt(hit->block));
    const FaceLook look = faceLook(block, hit->value, hit->cell.y & (project.settings.resolution - 1), hit->face);
    for (const Profile* profile : {block.primaryProfile, block.secondaryProfile}) {
        for (int slot = 0; profile != nullptr && look.layered == nullptr && slot < faceSlotCount; ++slot) {
            if (profile->faces[slot] && &*profile->faces[slot] == look.face) {
                const glm::dvec3 at = ray.at(hit->distance);
                const glm::dvec2 point = imagePoint(look, hit->face, at);
                const auto change = [&](glm::dvec3 step) { return imagePoint(look, hit->face, at + step) - point; };
                return TextureHit{
                    {profile->id, {static_cast<FaceSlot>(slot), map}},
                    hit->face,
                    point,
                    at,
                    glm::transpose(glm::dmat3x2(change({1, 0, 0}), change({0, 1, 0}), change({0, 0, 1})))};
            }
        }
    }
    return std::nullopt;
}

} // namespace vx
