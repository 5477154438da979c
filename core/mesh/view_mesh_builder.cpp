#include "core/mesh/view_mesh_builder.h"

namespace vx {
namespace {

/// Joins quads that meet end to end along `along` (0 for u, 1 for v).
void joinQuads(std::vector<ViewQuad>& quads, int along) {
    const auto bits = [](std::int16_t value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
    const auto lane = [&](const ViewQuad& quad) {
        return bits(quad.depth) << 48 | bits(quad.low[1 - along]) << 32 | bits(quad.high[1 - along]) << 16 |
               indexOf(quad.direction) << 8 | quad.occlusion;
    };
    std::ranges::sort(quads, {}, [&](const ViewQuad& quad) { return std::pair(lane(quad), quad.low[along]); });
    std::size_t kept = 0;
    for (const ViewQuad& quad : quads) {
        ViewQuad* last = kept > 0 ? &quads[kept - 1] : nullptr;
        if (last != nullptr && lane(*last) == lane(quad) && last->look == quad.look &&
            last->high[along] == quad.low[along]) {
            last->high[along] = quad.high[along];
        } else {
            quads[kept++] = quad;
        }
    }
    quads.resize(kept);
}

} // namespace

std::uint32_t ViewMeshBuilder::lookIndex(const FaceLook& look) {
    const auto [known, isNew] = lookIndices_.try_emplace(look, static_cast<std::uint32_t>(mesh_.looks.size()));
    if (isNew) {
        mesh_.looks.push_back(look);
    }
    return known->second;
}

ViewMesh ViewMeshBuilder::finish() {
    joinQuads(joinable_, 0);
    joinQuads(joinable_, 1);
    add(joinable_);
    return std::move(mesh_);
}

} // namespace vx
