#pragma once

#include "core/mesh/view_mesh.h"
#include "core/model/plants.h"

namespace vx {

class ViewMeshBuilder {
public:
    std::uint32_t lookIndex(const FaceLook& look);

    void add(std::span<const ViewQuad> quads) { mesh_.quads.insert(mesh_.quads.end(), quads.begin(), quads.end()); }
    /// It will be joined with any equal quads that it meets end to end.
    void addJoinable(const ViewQuad& quad) { joinable_.push_back(quad); }
    void addBillboard(glm::ivec3 block, const ResolvedBlock& plant) {
        mesh_.billboards.push_back({block, lookIndex(billboardLook(plant)), plantDrop(plant)});
    }

    ViewMesh finish();

private:
    ViewMesh mesh_;
    std::map<FaceLook, std::uint32_t> lookIndices_;
    std::vector<ViewQuad> joinable_;
};

} // namespace vx
