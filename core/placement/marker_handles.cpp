#include "core/placement/marker_handles.h"

#include "core/base/limits.h"
#include "core/placement/gizmo.h"

namespace vx {

std::vector<MarkerHandle> handlesOfMarker(const InstanceTree& tree, int place) {
    const Marking& marking = *tree[place].marking;
    const glm::dmat4 frame = tree.frameOf(place);
    std::vector<MarkerHandle> handles;
    const auto add = [&](MarkerHandle::Kind kind, std::size_t index, glm::dvec3 at) {
        handles.push_back({kind, static_cast<int>(index), frame * glm::dvec4(at, 1)});
    };
    if (glm::determinant(frame) == 0) {
        return handles;
    }
    for (std::size_t side = 0; marking.volume && side < allDirections.size(); ++side) {
        add(MarkerHandle::Kind::Side, side, glm::dvec3(normalOf(allDirections[side])) * marking.volume->size / 2.0);
    }
    const std::vector<glm::dvec3>& path = marking.path;
    for (std::size_t index = 0; index < path.size(); ++index) {
        add(MarkerHandle::Kind::Point, index, path[index]);
        if (path.size() == limits::pathPoints) {
            continue;
        }
        const glm::dvec3 onward = index > 0 ? path[index] - path[index - 1] : glm::dvec3(0, 0, -1);
        add(MarkerHandle::Kind::NewPoint, index + 1,
            index + 1 < path.size() ? (path[index] + path[index + 1]) / 2.0
                                    : path[index] + onward / std::max(glm::length(onward), 1e-9));
    }
    return handles;
}

Instance withSideAt(const InstanceTree& tree, int place, const MarkerHandle& handle, const Ray& ray, double step) {
    constexpr double thinnest = 1.0 / 16;
    Instance marker = tree[place];
    Volume& volume = *marker.marking.toChange().volume;
    const glm::dvec3 outward = normalOf(allDirections[handle.index]);
    const int axis = axisOf(allDirections[handle.index]);
    // The point of that axis which is nearest to the ray.
    const Ray own = ray.transformed(glm::inverse(tree.frameOf(place)));
    const glm::dvec3 across = glm::cross(own.direction, glm::cross(outward, own.direction));
    if (std::abs(glm::dot(across, outward)) < 1e-9 * glm::dot(own.direction, own.direction)) {
        return marker;
    }
    const double reach = glm::dot(own.origin, across) / glm::dot(outward, across);
    const double old = volume.size[axis];
    if (volume.form == Volume::Form::Sphere) {
        volume.size = glm::dvec3(std::clamp<double>(snapped(2 * reach, step), thinnest, limits::blockCoordinate));
    } else {
        volume.size[axis] = std::clamp<double>(snapped(reach + old / 2, step), thinnest, limits::blockCoordinate);
        marker.position = marker.pose().matrix() * glm::dvec4(outward * (volume.size[axis] - old) / 2.0, 1);
    }
    return marker;
}

Instance withPointAt(const InstanceTree& tree, int place, const MarkerHandle& handle, glm::dvec3 point) {
    Instance marker = tree[place];
    std::vector<glm::dvec3>& path = marker.marking.toChange().path;
    path.insert(path.begin() + handle.index, handle.kind == MarkerHandle::Kind::NewPoint ? 1 : 0, {});
    path[handle.index] = Pose{glm::inverse(tree.frameOf(place)) * glm::dvec4(point, 1)}.tidied().position;
    return marker;
}

} // namespace vx
