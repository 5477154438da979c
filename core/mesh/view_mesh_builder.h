#pragma once

#include "core/mesh/view_mesh.h"
#include "core/model/plants.h"

namespace vx {

/// A rectangle of faces with one look and one pattern of occlusion.
struct Patch {
    PlaneRect rect;
    int depth = 0;
    Direction direction = Direction::Top;
    /// The look above the lowest byte, and two bits of occlusion for each corner in it.
    std::uint32_t key = 0;
};

class ViewMeshBuilder {
public:
    std::uint32_t lookIndex(const FaceLook& look);

    void add(const Patch& patch);
    /// It will be joined with any equal patches that it meets end to end.
    void addJoinable(const Patch& patch) { joinable_.push_back(patch); }
    void addBillboard(glm::ivec3 block, const ResolvedBlock& plant) {
        mesh_.billboards.push_back({block, lookIndex(billboardLook(plant)), plantDrop(plant)});
    }

    ViewMesh finish();

private:
    ViewMesh mesh_;
    std::map<FaceLook, std::uint32_t> lookIndices_;
    std::vector<Patch> joinable_;
};

} // namespace vx
