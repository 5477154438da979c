#include "core/base/path_text.h"
#include "core/engine/engine_options.h"
#include "core/voxel/grid_builder.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/json_writer.h"
#include "exporters/engines/engine_scripts.h"
#include "exporters/engines/godot_text.h"
#include "exporters/mesh/gltf_writer.h"
#include "exporters/project/grid_regions.h"
#include "exporters/project/level_writer.h"

namespace vx {
namespace {

/// A level that places each kind of block, and each object, once at its origin.
class BlockLibrary {
public:
    explicit BlockLibrary(Project source, const std::string& name)
        : project(std::move(source)), level_(namedAsset<Level>(name + " blocks")) {
        names_.claim(level_.name);
    }

    /// The name of its node. Turns are left to the GridMap.
    const std::string& itemOf(Block block) {
        block.turn = 0;
        const auto [known, isNew] = items_.try_emplace(block);
        if (isNew) {
            const Asset* definition = project.findAsset(block.definition);
            const Asset* shape = project.findAsset(block.sharedShape);
            auto object = namedAsset<Object>(definition != nullptr ? definition->name : "block");
            object.name = shape != nullptr && shape->name.starts_with(object.name) ? shape->name : object.name;
            object.name += block.shape ? " carved" : "";
            GridBuilder grid;
            grid.set({0, 0, 0}, block);
            object.grid = grid.build();
            object.pivot = glm::dvec3(0.5);
            known->second = place(project.add(std::move(object)));
        }
        return known->second;
    }

    std::string place(AssetId object) {
        const std::string plain = asGodot3Has(project.findAsset(object)->name);
        return level_.instances.toChange()
            .emplace_back(Instance{.id = project.newId(), .name = names_.claim(plain), .object = object})
            .name;
    }

    AssetId finish() { return project.add(std::move(level_)); }

    Project project;

private:
    Level level_;
    GodotNames names_;
    std::unordered_map<Block, std::string, BlockHash> items_;
};

Result<> exportGridMap(const ExportJob& job) {
    VX_TRY(filledScene(job));
    Project project = job.project;
    const AssetId level = project.levels.find(job.asset) != nullptr ? job.asset : addStandInLevel(project, job.asset);
    LevelLinks links;
    VX_TRY_ASSIGN(links.flat, flattenLevel(project, level, job.progress.part(0, 0.1)));
    const std::string stem = withoutExtension(job.name);

    BlockLibrary library(project, std::string(stemOf(job.name)));
    for (const Definition& definition : project.definitions.all()) {
        library.itemOf({.definition = definition.id});
    }
    const Grid grid = withoutLoweredPlants(project, gridOf(project, level));
    JsonWriter description;
    description.object(JsonWriter::Lines, [&] {
        description.field("level", std::string(fileNameOf(stem)) + ".gridmap.json");
        const GridKey key(grid);
        description.key("items").list(JsonWriter::OneLine, key.blocks(),
                                      [&](const Block* block) { description.value(library.itemOf(*block)); });
        description.key("objects").object(JsonWriter::OneLine, [&] {
            std::set<AssetId> placed{AssetId::None};
            for (const FlatLevel::Entry& entry : links.flat->entries) {
                if (const AssetId object = entry.instance.object; placed.insert(object).second) {
                    description.field(project.findAsset(object)->name, library.place(object));
                }
            }
        });
    });

    const ExportOptions options{.mesh = job.options.mesh,
                                .arguments = {{engineOption.id, static_cast<double>(Engine::Godot)}}};
    const AssetId blocks = library.finish();
    ExportJob meshes = job.with(library.project, options);
    meshes.asset = blocks;
    meshes.name = stem + ".blocks.glb";
    meshes.progress = job.progress.part(0.1, 0.7);
    VX_TRY(exportGlbAlone(meshes));
    ExportJob json = job.with(project, options);
    json.asset = level;
    json.name = stem + ".gridmap.json";
    json.progress = job.progress.part(0.7, 1);
    VX_TRY(exportLevelJson(json, std::move(links)));
    return job.output.writeFile(
        job.name, godotScene(stemOf(job.name), fileNameOf(meshes.name), godotGridMapScript, description.text()));
}

} // namespace

ExportFormat gridMapExport() {
    return {"gridmap", "Godot GridMap", "tscn", ExportSubject::Scene, ExportBake, exportGridMap};
}

} // namespace vx
