#include "core/placement/arranging.h"

#include "core/placement/rotations.h"

namespace vx {

void turnInstancesAQuarter(Project& project, AssetId level, const InstanceIds& ids) {
    const double cells = project.settings.resolution;
    const Bounds all = boundsOfInstances(project, level, ids);
    const InstanceTree tree(project, level);
    const std::vector<int> found = tree.outermostOf(ids);
    const glm::dvec3 middle = found.size() == 1 ? tree.poseInAsset(found[0]).position
                                                : glm::round((all.low + all.high) / 2.0 * cells) / cells;
    moveInstances(project, level, ids, [middle](Pose& each) {
        each.position = middle + turnedVector(each.position - middle, 1);
        each.rotation = glm::normalize(fromEulerAngles({0, 90, 0}) * each.rotation);
    });
}

InstanceIds duplicateBeside(Project& project, AssetId level, const InstanceIds& ids) {
    const Bounds all = boundsOfInstances(project, level, ids);
    return duplicateInstances(project, level, ids, {std::ceil(all.high.x - all.low.x), 0, 0});
}

} // namespace vx
