#include "core/exchange/model_batch.h"

#include "core/placement/instances.h"
#include "core/placement/placing.h"

namespace vx {
namespace {

constexpr std::size_t modelsInARow = 8;

/// Moves the newcomers to `row` along z, and then along x by whole blocks until nothing else is in their way.
void standClear(Project& project, AssetId level, const InstanceIds& newcomers, std::optional<double> row) {
    std::vector<Bounds> others;
    InstanceMeasurer measurer(project);
    const InstanceTree tree(project, level);
    for (const int place : tree.childrenOf(-1)) {
        if (!tree.isMarker(place) && !newcomers.contains(tree[place].id)) {
            others.push_back(measurer.boundsOf(tree, place));
        }
    }
    std::ranges::sort(others, {}, [](const Bounds& other) { return other.low.x; });
    const Bounds own = boundsOfInstances(project, level, newcomers);
    glm::dvec3 shift(0, 0, row ? std::ceil(*row - own.low.z) : 0);
    for (const Bounds& other : others) {
        if (glm::all(glm::lessThan(own.low + shift, other.high)) &&
            glm::all(glm::lessThan(other.low, own.high + shift))) {
            shift.x = std::ceil(other.high.x - own.low.x) + 1;
        }
    }
    changeInstances(project, level, newcomers, [&](Instance& instance) { instance.position += shift; });
}

/// Its keys would undo a move of the instances themselves.
void groupIfAnimated(ModelImport& result) {
    const InstanceIds ids(result.instances.begin(), result.instances.end());
    const std::vector<const Instance*> placed = findInstances(result.project, result.shown, ids);
    if (std::ranges::any_of(placed, [](const Instance* each) { return !each->key.empty(); })) {
        result.instances = {groupInstances(result.project, result.shown, ids,
                                           std::string(result.project.findAsset(result.shown)->name))};
    }
}

} // namespace

void scaleImport(ModelImport& result, double scale) {
    if (scale == 1) {
        return;
    }
    groupIfAnimated(result);
    changeInstances(result.project, result.shown, {result.instances.begin(), result.instances.end()},
                    [&](Instance& instance) {
                        instance.position *= scale;
                        instance.scale *= scale;
                    });
}

Result<ModelImport> importModels(const Project& project, std::span<const ModelFile> files, const ImportChoices& choices,
                                 const ImportPlace& place, const Progress& progress) {
    std::optional<AssetId> level = place.level;
    ModelImport all{project};
    ImportChoices shared = choices;
    if (files.size() > 1 && shared.mapping.palette.empty()) {
        shared.mapping.palette = project.palettes.freeName("imported");
    }
    std::optional<double> row;
    for (std::size_t index = 0; index < files.size(); ++index) {
        VX_TRY_ASSIGN(ModelImport one, importModel(all.project, files[index], shared, level, progress));
        if (!one.instances.empty()) {
            level = one.shown;
            groupIfAnimated(one);
            scaleImport(one, place.scale);
            const InstanceIds newcomers(one.instances.begin(), one.instances.end());
            changeInstances(one.project, *level, newcomers,
                            [&](Instance& instance) { instance.position += place.at.value_or(glm::dvec3(0)); });
            if (index > 0 && index % modelsInARow == 0) {
                row = boundsOfInstances(one.project, *level, {all.instances.begin(), all.instances.end()}).high.z + 1;
            }
            standClear(one.project, *level, newcomers, row);
            if (place.at) {
                dropToGround(one.project, *level, newcomers);
            }
        }
        all.project = std::move(one.project);
        all.shown = one.shown;
        std::ranges::copy(one.objects, std::back_inserter(all.objects));
        std::ranges::copy(one.instances, std::back_inserter(all.instances));
        for (const std::string& warning : one.warnings) {
            all.warnings.push_back(files.size() > 1 ? files[index].name + ": " + warning : warning);
        }
    }
    return all;
}

} // namespace vx
