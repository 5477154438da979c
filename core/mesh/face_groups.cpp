#include "core/mesh/face_groups.h"

#include "core/material/blend.h"

namespace vx {
namespace {

int atlasDensity(const Project& project, const ProfileFace& face) {
    // Past this, a tinted copy of the image for each colour is smaller than a chart for each painted face.
    constexpr int densest = 4;
    const Texture color = project.images.texture(face.map(MapKind::Color));
    if (!color || std::ranges::count_if(face.maps, &ImageRef::empty) != mapKindCount - 1 ||
        !project.images.problemWith(face.map(MapKind::Color)).empty()) {
        return 0;
    }
    for (int density = 1; density <= densest; ++density) {
        const int texels = density * project.settings.resolution;
        if (texels % color.rect.width == 0 && texels % color.rect.height == 0) {
            return density;
        }
    }
    return 0;
}

} // namespace

FaceGrouper::FaceGrouper(const Project& project, MeshMode mode) : project_(project), mode_(mode) {
    using Images = std::array<std::pair<std::string_view, std::optional<PixelRect>>, mapKindCount>;
    std::map<Images, const ProfileFace*> firstWith{{Images{}, nullptr}};
    for (const Profile& profile : project.profiles.all()) {
        if (profile.layering && hasRelief(project, *profile.layering)) {
            withRelief_.insert(&profile);
        }
        for (const std::optional<ProfileFace>& face : profile.faces) {
            if (face) {
                Images images;
                std::ranges::transform(face->maps, images.begin(),
                                       [](const ImageRef& map) { return Images::value_type(map.path, map.rect); });
                faces_[&*face] = {firstWith.try_emplace(images, &*face).first->second, atlasDensity(project, *face)};
            }
        }
    }
}

FaceGroup FaceGrouper::groupOf(FaceLook look, bool painted) const {
    const FaceFacts facts = look.face != nullptr ? faces_.at(look.face) : FaceFacts{};
    FaceGroup group;
    if (look.layered != nullptr) {
        const AlphaMode solid = look.render == RenderMode::Opaque ? AlphaMode::Opaque : AlphaMode::Mask;
        return {look.render == RenderMode::Transparent ? AlphaMode::Blend : solid,
                std::max(project_.settings.blendDensity / project_.settings.resolution, 1),
                {.layered = look.layered},
                withRelief_.contains(look.layered)};
    }
    look.face = facts.canonical;
    if (look.face == nullptr) {
        look = {.tint = look.tint,
                .glow = look.glow,
                .metallic = look.metallic,
                .smoothness = look.smoothness,
                .refraction = look.refraction};
        group.alpha = look.tint.a < 255 ? AlphaMode::Blend : AlphaMode::Opaque;
    } else if (look.render == RenderMode::Transparent) {
        group.alpha = AlphaMode::Blend;
    } else if (look.render != RenderMode::Opaque) {
        look.render = RenderMode::Cutout;
        group.alpha = AlphaMode::Mask;
    }
    if (painted && mode_ == MeshMode::Compact) {
        group.density = look.face != nullptr ? facts.density : 1;
    }
    group.look = group.density == 0 ? look : FaceLook{.refraction = look.refraction};
    return group;
}

Result<> FaceGrouper::checkImages(const ProfileFace* face) const {
    for (int map = 0; face != nullptr && map < mapKindCount; ++map) {
        if (std::string problem = project_.images.problemWith(face->maps[map]); !problem.empty()) {
            return fail(problem, face->maps[map].path);
        }
    }
    return {};
}

} // namespace vx
