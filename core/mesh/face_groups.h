#pragma once

#include "core/mesh/export_mesh.h"
#include "core/model/surface.h"

#include <set>

namespace vx {

/// Faces of one group in one plane may merge.
struct FaceGroup {
    AlphaMode alpha = AlphaMode::Opaque;
    /// Texels a cell for faces of any look, whose colours go into the atlas. 0 when all have `look`.
    int density = 0;
    /// A plain colour, which takes one texel of the atlas, or an image that repeats. With a density, only
    /// its refraction counts, which no texel can hold.
    FaceLook look;
    /// Its charts hold the normal and occlusion maps of a layered material too.
    bool hasRelief = false;
    /// Which stretch of a very large plane it lies in, so that no chart outgrows an atlas page.
    std::array<int, 2> stretch{};
    /// Set only where see-through cells must form a closed surface of their own.
    bool glass = false;

    bool repeats() const { return density == 0 && look.face != nullptr; }
    auto operator<=>(const FaceGroup&) const = default;
};

/// Decides which faces may merge. Texture size must follow the content: so only painted shapes, whose every cell is
/// content, go into the atlas, and the wide plain or textured ground around them does not.
class FaceGrouper {
public:
    FaceGrouper(const Project& project, MeshMode mode);

    FaceGroup groupOf(FaceLook look, bool painted) const;
    /// True when all faces of one kind of cell (see-through or not) fall into one group, so that none needs a look.
    bool groupsWhole(const ResolvedBlock& block, bool glass) const {
        return mode_ == MeshMode::Compact && !(glass && block.hasOddGlass) && block.looksAlikeAllOver() &&
               block.shape->painted();
    }
    /// The first image of this face that cannot be shown.
    Result<> checkImages(const ProfileFace* face) const;

private:
    struct FaceFacts {
        /// The first face with the same images, or null when it has none.
        const ProfileFace* canonical = nullptr;
        /// The fewest texels a cell that show it exactly; 0 if it does not suit the atlas.
        int density = 0;
    };

    const Project& project_;
    MeshMode mode_;
    std::map<const ProfileFace*, FaceFacts> faces_;
    std::set<const Profile*> withRelief_;
};

} // namespace vx
