#include "core/exchange/model_import.h"

#include "core/base/text.h"
#include "core/exchange/loose_cells.h"
#include "core/model/fingerprint.h"
#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "core/placement/object_making.h"
#include "core/placement/rotations.h"
#include "core/voxel/grid_builder.h"

namespace vx {
namespace {

constexpr std::size_t mostDefinitions = 2048;

/// Makes the assets of one file with one set of choices.
class ModelImporter {
public:
    ModelImporter(ModelImport& result, const ModelFile& file, const ImportChoices& choices)
        : result_(result), project_(result.project), file_(file), content_(file.content), choices_(choices),
          resolution_(project_.settings.resolution), mapper_(project_, choices.mapping, file.name),
          turn_(importTurn(choices)) {
        choices_.mapping.palette = mapper_.paletteName();
    }

    /// One model of the file.
    Object part(const Object& model) {
        LooseCells cells(content_, mapper_, resolution_);
        cells.add(model.grid, glm::dmat4(turn_));
        Object object = objectOf(&model);
        object.grid = cells.asCells();
        object.pivot = pivotOf(cells.bounds(), choices_.pivot, resolution_, pointOf(model.pivot));
        colorsLost_ += cells.colorsLost();
        return object;
    }

    /// An instance of the file, so that `object` stands where `model` did.
    Instance placed(Instance instance, const Object& model, const Object& object) const {
        const glm::dvec3 axis = turn_ * glm::dvec3(instance.rotation.x, instance.rotation.y, instance.rotation.z);
        instance.rotation = glm::dquat(instance.rotation.w, axis * glm::determinant(turn_) + 0.0);
        instance.scale = glm::matrixCompMult(turn_, turn_) * instance.scale;
        instance.position = pointOf(instance.position);
        instance.position = instance.transform(pointOf(model.pivot)) * glm::dvec4(object.pivot, 1);
        instance.object = object.id;
        return instance;
    }

    /// The whole file: as it is, with a block for each voxel or a definition for each block.
    /// Definitions that have the names it wants are replaced when `again`, and else left alone.
    Result<Object> whole(bool again) {
        Object object = objectOf(nullptr);
        LooseCells cells = flattened(choices_.mode != ImportMode::Blocks && choices_.pivot != PivotChoice::Keep);
        if (choices_.mode == ImportMode::Blocks) {
            object.grid = cells.asBlocks();
            object.pivot = pivotOf(cells.bounds(), choices_.pivot, 1);
        } else {
            object.grid = cells.asCells();
            if (choices_.mode == ImportMode::Definitions) {
                VX_TRY_ASSIGN(object.grid, withDefinitions(object.grid, again));
            }
            object.pivot = pivotOf(cells.bounds(), choices_.pivot, resolution_);
        }
        colorsLost_ += cells.colorsLost();
        return object;
    }

    NamedShape shape() {
        LooseCells cells = flattened(false);
        const glm::ivec3 size = cells.bounds().size();
        if (const int longest = std::max({size.x, size.y, size.z}); longest > resolution_) {
            result_.warnings.push_back("the model is " + std::to_string(longest) +
                                       " cells long, and was scaled down to " + std::to_string(resolution_));
        }
        NamedShape shape = namedAsset<NamedShape>(project_.shapes.freeName(file_.name));
        shape.shape = cells.asShape(choices_.pivot);
        colorsLost_ += cells.colorsLost();
        return shape;
    }

    void finish() {
        std::ranges::move(mapper_.finish(), std::back_inserter(result_.warnings));
        if (colorsLost_ > 0) {
            result_.warnings.push_back("a block holds at most 255 colours, so " + std::to_string(colorsLost_) +
                                       " were merged with their nearest");
        }
    }

private:
    glm::dvec3 pointOf(glm::dvec3 inFile) const {
        return turn_ * inFile * static_cast<double>(content_.settings.resolution) / static_cast<double>(resolution_) +
               0.0;
    }

    /// Its name may be taken.
    Object objectOf(const Object* model) const {
        Object object = namedAsset<Object>(model != nullptr ? model->name : file_.name);
        if (!file_.path.empty()) {
            object.source = {.path = file_.path,
                             .part = model != nullptr ? model->name : "",
                             .digest = file_.digest,
                             .choices = choices_,
                             .modelFingerprint = fingerprintOfModel(file_, model),
                             .companions = file_.companions};
        }
        return object;
    }

    LooseCells flattened(bool toOrigin) {
        const Scene scene = sceneOf(content_, content_.levels[0].id);
        glm::dmat4 turn(turn_);
        if (toOrigin) {
            turn[3] = glm::dvec4(-transformedCells(cellBounds(content_, scene), turn, 1).low, 1);
        }
        LooseCells cells(content_, mapper_, resolution_);
        cells.add(scene.grid, turn);
        for (const Placement& placement : scene.placements) {
            glm::dmat4 inCells = placement.transform;
            inCells[3] = glm::dvec4(glm::dvec3(inCells[3]) * static_cast<double>(content_.settings.resolution), 1);
            cells.add(scene.models[placement.model].grid, turn * inCells);
        }
        return cells;
    }

    Result<Grid> withDefinitions(const Grid& grid, bool again) {
        // Equal shapes share one pointer here, and so get one definition.
        std::map<ShapePtr, AssetId> definitions;
        grid.forEachBlock([&](glm::ivec3, const Block& block) { definitions[block.shape]; });
        if (definitions.size() > mostDefinitions) {
            return fail("the model has " + std::to_string(definitions.size()) + " different blocks, and at most " +
                        std::to_string(mostDefinitions) + " can become definitions; import it as objects");
        }
        GridBuilder defined;
        UniqueNames names = project_.definitions.takenNames();
        grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
            AssetId& id = definitions[block.shape];
            if (id == AssetId::None) {
                const std::string name =
                    file_.name + ' ' + std::to_string(at.x) + ',' + std::to_string(at.y) + ',' + std::to_string(at.z);
                const Definition* old = again ? project_.definitions.findByName(name) : nullptr;
                id = old != nullptr ? old->id : project_.add(namedAsset<Definition>(names.claim(name)));
                project_.definitions.update(id, [&](Definition& definition) {
                    if (!sameShape(definition.shape, block.shape)) {
                        definition.sharedShape = AssetId::None;
                        definition.shape = block.shape;
                    }
                });
            }
            defined.set(at, {.definition = id});
        });
        return defined.build();
    }

    ModelImport& result_;
    Project& project_;
    const ModelFile& file_;
    const Project& content_;
    ImportChoices choices_;
    int resolution_;
    ColorMapper mapper_;
    glm::dmat3 turn_;
    std::int64_t colorsLost_ = 0;
};

/// Call it once the object's colours are in the project.
void sealImport(const Project& project, Object& object) {
    if (object.source) {
        object.source->objectFingerprint = fingerprintOf(project, object.grid);
    }
}

Result<std::vector<Instance>> addParts(ModelImport& result, ModelImporter& importer, const Project& content,
                                       const Progress& progress) {
    std::map<AssetId, AssetId> objectOf;
    UniqueNames names = result.project.objects.takenNames();
    for (const Object& model : content.objects.all()) {
        if (progress.cancelled()) {
            return failCancelled();
        }
        progress.report(static_cast<double>(objectOf.size()) / static_cast<double>(content.objects.size()));
        Object object = importer.part(model);
        object.name = names.claim(object.name);
        result.objects.push_back(objectOf[model.id] = result.project.add(std::move(object)));
    }
    std::vector<Instance> instances;
    for (const Instance& instance : *content.levels[0].instances) {
        if (const Object* model = content.objects.find(instance.object)) {
            instances.push_back(importer.placed(instance, *model, *result.project.objects.find(objectOf[model->id])));
        }
    }
    return instances;
}

/// Moves instances together, so that the chosen point of them all lies at the origin.
void moveToOrigin(Project project, std::vector<Instance>& instances, PivotChoice pivot) {
    Level layout;
    layout.instances = instances;
    const Scene scene = sceneOf(project, project.add(std::move(layout)));
    const glm::dvec3 origin = pivotOf(cellBounds(project, scene), pivot, project.settings.resolution);
    for (Instance& instance : instances) {
        instance.position -= origin;
    }
}

} // namespace

glm::dmat3 importTurn(const ImportChoices& choices) {
    glm::dmat3 turn = uprightTurn(choices.up);
    for (int axis = 0; axis < 3; ++axis) {
        glm::dmat3 mirror(1);
        mirror[axis][axis] = choices.mirror[axis] ? -1 : 1;
        turn = mirror * turn;
    }
    return turn;
}

std::string fingerprintOfModel(const ModelFile& file, const Object* model) {
    if (model != nullptr) {
        return fingerprintOf(file.content, model->grid);
    }
    const Scene scene = sceneOf(file.content, file.content.levels[0].id);
    std::uint64_t hash = hashValues<char>(fingerprintOf(file.content, scene.grid));
    for (const SceneModel& each : scene.models) {
        hash = hashValues<char>(fingerprintOf(file.content, each.grid), hash);
    }
    for (const Placement& placement : scene.placements) {
        hash = hashValues<glm::dmat4>({&placement.transform, 1}, mixHash(hash, placement.model));
    }
    return hexText(hash);
}

Result<> requireVoxels(const ModelFile& file) {
    if (file.content.levels.empty() ||
        countFilledCells(file.content, sceneOf(file.content, file.content.levels[0].id)) == 0) {
        return std::unexpected(Error{.cause = "the model is empty", .file = file.path});
    }
    return {};
}

Result<ModelImport> importModel(const Project& project, const ModelFile& file, const ImportChoices& choices,
                                std::optional<AssetId> level, const Progress& progress) {
    VX_TRY(requireVoxels(file));
    ModelImport result{project};
    ModelImporter importer(result, file, choices);
    std::vector<Instance> instances;
    if (choices.mode == ImportMode::Shape) {
        result.shown = result.project.add(importer.shape());
        importer.finish();
        return result;
    }
    if (choices.mode == ImportMode::Objects) {
        VX_TRY_ASSIGN(instances, addParts(result, importer, file.content, progress));
        moveToOrigin(result.project, instances, choices.pivot);
    } else {
        VX_TRY_ASSIGN(Object object, importer.whole(false));
        object.name = project.objects.freeName(object.name);
        result.objects.push_back(result.project.add(std::move(object)));
        instances.push_back({.object = result.objects.back()});
    }
    importer.finish();
    for (const AssetId id : result.objects) {
        result.project.objects.update(id, [&](Object& object) { sealImport(result.project, object); });
    }

    if (!level) {
        result.shown = result.objects.front();
        return result;
    }
    const bool isNew = project.levels.find(*level) == nullptr;
    result.shown = isNew ? result.project.add(namedAsset<Level>(project.levels.freeName(file.name))) : *level;
    for (Instance& instance : instances) {
        result.instances.push_back(instance.id = result.project.newId());
    }
    result.project.levels.update(result.shown, [&](Level& edited) {
        instances.insert(instances.begin(), edited.instances->begin(), edited.instances->end());
        edited.instances = std::move(instances);
    });
    if (!isNew && result.instances.size() > 1) {
        groupInstances(result.project, *level, {result.instances.begin(), result.instances.end()}, file.name);
    }
    return result;
}

Result<Object> importAgain(ModelImport& result, const ModelFile& file, const ImportChoices& choices,
                           const Object* model) {
    ModelImporter importer(result, file, choices);
    VX_TRY_ASSIGN(Object object, model != nullptr ? importer.part(*model) : importer.whole(true));
    importer.finish();
    sealImport(result.project, object);
    return object;
}

} // namespace vx
