#include "core/mesh/view_mesh_builder.h"

namespace vx {
namespace {

/// Joins patches that meet end to end along `along` (0 for u, 1 for v).
void joinPatches(std::vector<Patch>& patches, int along) {
    const auto lane = [along](const Patch& patch) {
        return std::tuple(patch.direction, patch.depth, patch.rect.low[1 - along], patch.rect.high[1 - along],
                          patch.key);
    };
    std::ranges::sort(patches, {}, [&](const Patch& patch) { return std::pair(lane(patch), patch.rect.low[along]); });
    std::size_t kept = 0;
    for (const Patch& patch : patches) {
        if (kept > 0 && lane(patches[kept - 1]) == lane(patch) &&
            patches[kept - 1].rect.high[along] == patch.rect.low[along]) {
            patches[kept - 1].rect.high[along] = patch.rect.high[along];
        } else {
            patches[kept++] = patch;
        }
    }
    patches.resize(kept);
}

} // namespace

std::uint32_t ViewMeshBuilder::lookIndex(const FaceLook& look) {
    const auto [known, isNew] = lookIndices_.try_emplace(look, static_cast<std::uint32_t>(mesh_.looks.size()));
    if (isNew) {
        mesh_.looks.push_back(look);
    }
    return known->second;
}

void ViewMeshBuilder::add(const Patch& patch) {
    ViewQuad& quad = mesh_.quads.emplace_back();
    quad.direction = patch.direction;
    quad.look = patch.key >> 8;
    const std::array corners = patch.rect.corners();
    for (int corner = 0; corner < 4; ++corner) {
        const int place = keepsWinding(patch.direction) ? corner : 3 - corner;
        quad.corners[place] = pointInPlane(axisOf(patch.direction), patch.depth, corners[corner].x, corners[corner].y);
        quad.occlusion[place] = patch.key >> 2 * corner & 3;
    }
}

ViewMesh ViewMeshBuilder::finish() {
    joinPatches(joinable_, 0);
    joinPatches(joinable_, 1);
    for (const Patch& patch : joinable_) {
        add(patch);
    }
    return std::move(mesh_);
}

} // namespace vx
