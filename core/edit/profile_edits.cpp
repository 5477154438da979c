#include "core/edit/profile_edits.h"

#include "core/edit/project_walk.h"
#include "core/model/image_refs.h"

#include <map>

namespace vx {

void setProfileImage(Profile& profile, ImageSlot slot, const ImageRef& image) {
    std::optional<ProfileFace>& face = profile.face(slot.face);
    if (!face && image.empty()) {
        return;
    }
    if (!face) {
        const std::optional<ProfileFace>& side = profile.face(FaceSlot::Side);
        face = side && slot.map != MapKind::Color ? ProfileFace{side->maps} : ProfileFace{};
    }
    face->map(slot.map) = image;
    if (*face == ProfileFace{}) {
        face.reset();
    }
}

void setProfileImages(Profile& profile, std::span<const ImageSlot> places, std::span<const std::string> paths) {
    std::map<std::pair<bool, ImageSlot>, std::string> ordered;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        ordered[{places[index].face != FaceSlot::Side, places[index]}] = paths[index];
    }
    for (const auto& [place, path] : ordered) {
        setProfileImage(profile, place.second, {path});
    }
}

void forEachProfileImage(const Profile& profile, const std::function<void(ImageSlot, const ImageRef&)>& visit) {
    for (int face = 0; face < faceSlotCount; ++face) {
        for (int map = 0; profile.faces[face] && map < mapKindCount; ++map) {
            if (const ImageRef& image = profile.faces[face]->maps[map]; !image.empty()) {
                visit({static_cast<FaceSlot>(face), static_cast<MapKind>(map)}, image);
            }
        }
    }
}

void relinkImages(Project& project, const std::map<std::string, std::string>& moves) {
    const auto relinkReferences = [&](auto& table) {
        for (const auto assets = table; const GridAsset& asset : assets.all()) {
            for (std::size_t index = 0; index < asset.references.size(); ++index) {
                if (const auto move = moves.find(asset.references[index].path); move != moves.end()) {
                    table.update(asset.id, [&](GridAsset& changed) { changed.references[index].path = move->second; });
                }
            }
            if (const auto move = moves.find(skyImageOf(asset)); move != moves.end() && asset.lighting) {
                table.update(asset.id,
                             [&](GridAsset& changed) { changed.lighting->toChange().sky.image = move->second; });
            }
        }
    };
    relinkReferences(project.objects);
    relinkReferences(project.levels);
    updateEach(project.profiles, [&](Profile& profile) {
        forEachProfileImage(profile, [&](ImageSlot slot, const ImageRef& image) {
            if (const auto move = moves.find(image.path); move != moves.end()) {
                profile.face(slot.face)->map(slot.map).path = move->second;
            }
        });
    });
}

} // namespace vx
