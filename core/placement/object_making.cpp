#include "core/placement/object_making.h"

#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "core/voxel/grid_builder.h"

namespace vx {

glm::dvec3 pivotOf(const Box& cells, PivotChoice choice, int resolution, glm::dvec3 kept) {
    glm::ivec3 cell = cells.low + cells.size() / 2;
    switch (choice) {
    case PivotChoice::Keep: return kept;
    case PivotChoice::BottomCenter: cell.y = cells.low.y; break;
    case PivotChoice::Corner: cell = cells.low; break;
    case PivotChoice::Center: break;
    }
    return glm::dvec3(cell) / static_cast<double>(resolution);
}

AssetId objectOfBlock(Project& project, AssetId definition) {
    Object wanted = namedAsset<Object>(project.objects.freeName(project.findAsset(definition)->name));
    wanted.grid = gridOf(project, definition);
    wanted.pivot = {0.5, 0, 0.5};
    for (const Object& object : project.objects.all()) {
        if (object.pivot == wanted.pivot && object.grid == wanted.grid && object.instances->empty()) {
            return object.id;
        }
    }
    return project.add(std::move(wanted));
}

AssetId blocksToObject(Project& project, AssetId level, const Grid& blocks, const Grid& rest, const std::string& name) {
    if (blocks.empty()) {
        return AssetId::None;
    }
    const glm::ivec3 corner = blocks.bounds().low;
    GridBuilder moved;
    blocks.forEachBlock([&](glm::ivec3 at, const Block& block) { moved.set(at - corner, block); });
    Object object = namedAsset<Object>(project.objects.freeName(name));
    object.grid = moved.build();
    object.pivot = pivotOf(cellBounds(project, object.grid), PivotChoice::BottomCenter, project.settings.resolution);
    const glm::dvec3 position = glm::dvec3(corner) + object.pivot;
    project.levels.update(level, [&](Level& edited) { edited.grid = rest; });
    return addInstance(project, level, {.object = project.add(std::move(object)), .position = position});
}

} // namespace vx
