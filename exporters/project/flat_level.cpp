#include "exporters/project/flat_level.h"

#include "core/edit/bake.h"
#include "core/model/block_facts.h"
#include "core/placement/instances.h"
#include "core/placement/markers.h"
#include "core/placement/rotations.h"
#include "core/voxel/grid_builder.h"

namespace vx {
namespace {

bool isLoweredPlant(const Project& project, const Block& block) {
    return block.drop != 0 && isBillboard(project, block);
}

class Flattener {
public:
    Flattener(Project& project, const Progress& progress)
        : project_(project), progress_(progress), objectNames_(project.objects.takenNames()) {}

    Result<> add(const PlacedNode& node) {
        const Instance& source = node.instance();
        const bool nested = node.path.size() > 1 || source.depth > 0;
        const bool hasParts = node.object != nullptr && !node.object->instances->empty();
        if (!nested) {
            const std::string& name = displayName(project_, source);
            group_ = node.hasChildren || hasParts ? groupNames_.claim(name.empty() ? "group" : name) : "";
        }
        flat.isWhole = flat.isWhole && group_.empty() && (source.hidden || !node.hidden);
        if (node.object == nullptr ? node.hasChildren : hasParts && node.object->grid.empty()) {
            return {};
        }
        Instance& entry = flat.entries.emplace_back(source, group_).instance;
        entry.hidden = node.hidden;
        entry.vox = {};
        entry.properties = propertiesWithDefaults(project_, source);
        entry.key = node.path.size() > 1 ? "" : entry.key;
        if (node.object != nullptr && isSheared(node.frame)) {
            entry.setPose(Pose{glm::floor(glm::dvec3(node.frame[3]))});
            VX_TRY_ASSIGN(entry.object, baked(node, entry.position));
            return {};
        }
        if (nested) {
            entry.setPose(Pose::of(node.frame, source.scale).tidied());
        }
        if (hasParts) {
            AssetId& own = ownCells_[node.object->id];
            entry.object = own = own != AssetId::None
                                     ? own
                                     : addObject(node.object->name + " own", node.object->grid, node.object->pivot);
        }
        return {};
    }

    /// Games know no plant that stands lower than its block, so each is an instance of an object of that one block.
    void addPlants(const Grid& grid) {
        std::map<AssetId, AssetId> objects;
        for (const PlacedChunk& placed : grid.chunks()) {
            if (std::ranges::none_of(placed.chunk->key(), std::bind_front(isLoweredPlant, project_))) {
                continue;
            }
            placed.chunk->bounds().moved(placed.position * chunkSide).forEach([&](glm::ivec3 at) {
                const Block* plant = placed.chunk->at(at);
                if (plant == nullptr || !isLoweredPlant(project_, *plant)) {
                    return;
                }
                AssetId& object = objects[plant->definition];
                if (object == AssetId::None) {
                    object = addObject(project_.findAsset(plant->definition)->name, gridOf(project_, plant->definition),
                                       {0.5, 0, 0.5});
                    project_.objects.update(object, [](Object& own) { own.unknown = {{"loweredPlant", "true"}}; });
                }
                const double drop = static_cast<double>(plant->drop) / project_.settings.resolution;
                flat.entries.push_back({{.object = object,
                                         .position = glm::dvec3(at) + glm::dvec3(0.5, -drop, 0.5),
                                         .rotation = quarterTurns(plant->turn)}});
            });
        }
    }

    FlatLevel flat;

private:
    AssetId addObject(const std::string& name, Grid grid, glm::dvec3 pivot) {
        Object object = namedAsset<Object>(objectNames_.claim(name));
        object.grid = std::move(grid);
        object.pivot = pivot;
        return flat.objects.emplace_back(project_.add(std::move(object)));
    }

    Result<AssetId> baked(const PlacedNode& node, glm::dvec3 origin) {
        Scene scene{.models = {{node.object->id, node.object->grid}}, .placements = {{0, node.transform()}}};
        scene.placements[0].transform[3] -= glm::dvec4(origin, 0);
        VX_TRY_ASSIGN(Grid grid, bakeScene(project_, scene, progress_));
        return addObject(node.object->name + " sheared", std::move(grid), {});
    }

    Project& project_;

    const Progress& progress_;
    UniqueNames objectNames_;
    UniqueNames groupNames_;
    std::string group_;
    std::map<AssetId, AssetId> ownCells_;
};

} // namespace

Grid withoutLoweredPlants(const Project& project, const Grid& grid) {
    return grid.transformed(
        [&](const Block& block) { return isLoweredPlant(project, block) ? std::nullopt : std::optional(block); });
}

Result<FlatLevel> flattenLevel(Project& project, AssetId level, const Progress& progress) {
    const Project source = project;
    Flattener flattener(project, progress);
    Result<> outcome;
    forEachPlaced(source, level, [&](const PlacedNode& node) { outcome = outcome ? flattener.add(node) : outcome; });
    VX_TRY(outcome);
    flattener.addPlants(gridOf(source, level));
    return std::move(flattener.flat);
}

AssetId addStandInLevel(Project& project, AssetId asset) {
    auto level = namedAsset<Level>(project.findAsset(asset)->name);
    if (project.objects.find(asset) != nullptr) {
        level.instances = std::vector{Instance{.id = project.newId(), .object = asset}};
    } else {
        level.grid = gridOf(project, asset);
    }
    return project.add(std::move(level));
}

} // namespace vx
