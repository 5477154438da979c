#pragma once

#include "core/model/instance_tree.h"
#include "core/voxel/ray_walk.h"

namespace vx {

/// Something to drag on a marker: a side of its volume, or a point of its path.
struct MarkerHandle {
    enum class Kind : std::uint8_t { Side, Point, NewPoint };

    Kind kind = Kind::Side;
    /// A Direction, or a place in the path: for a new point, the one that it will have.
    int index = 0;
    /// In the holder's coordinates.
    glm::dvec3 at{0};

    bool operator==(const MarkerHandle&) const = default;
};

std::vector<MarkerHandle> handlesOfMarker(const InstanceTree& tree, int place);

/// The marker with that side moved to where the ray passes it, in multiples of `step`. A box's other side stays.
Instance withSideAt(const InstanceTree& tree, int place, const MarkerHandle& handle, const Ray& ray, double step);
/// The marker with that point moved or added. `point` is in the holder's coordinates.
Instance withPointAt(const InstanceTree& tree, int place, const MarkerHandle& handle, glm::dvec3 point);

} // namespace vx
