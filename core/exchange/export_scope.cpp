#include "core/exchange/export_scope.h"

#include "core/edit/asset_links.h"
#include "core/model/measure.h"
#include "core/model/scene.h"

namespace vx {

bool hasVoxels(const Project& project, AssetId asset) {
    return countFilledCells(project, sceneOf(project, asset)) > 0;
}

AssetId exportScopeWith(const Project& project, AssetId edited) {
    const auto holdsEdited = [&](AssetId asset) {
        return std::ranges::binary_search(dependenciesOf(project, asset), edited);
    };
    const AssetId only = project.exportChoices->only;
    if (!hasVoxels(project, edited) ||
        (only != AssetId::None ? holdsEdited(only)
                               : std::ranges::any_of(project.levels.all(), holdsEdited, &Level::id))) {
        return only;
    }
    return project.levels.find(edited) != nullptr && project.levels.find(only) == nullptr ? AssetId::None : edited;
}

} // namespace vx
