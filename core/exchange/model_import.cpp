#include "core/exchange/model_import.h"

#include "core/base/text.h"
#include "core/edit/merge_projects.h"
#include "core/edit/references.h"
#include "core/edit/tree_edits.h"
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
        return object;
    }

    /// An instance of the file in the project's axes and units.
    Instance turned(Instance instance) const {
        const glm::dvec3 axis = turn_ * glm::dvec3(instance.rotation.x, instance.rotation.y, instance.rotation.z);
        instance.rotation = glm::dquat(instance.rotation.w, axis * glm::determinant(turn_) + 0.0);
        instance.scale = glm::matrixCompMult(turn_, turn_) * instance.scale;
        instance.position = pointOf(instance.position);
        return instance;
    }

    glm::dvec3 pointOf(glm::dvec3 inFile) const {
        return turn_ * inFile * static_cast<double>(content_.settings.resolution) / static_cast<double>(resolution_) +
               0.0;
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
        return object;
    }

    NamedShape shape() {
        LooseCells cells = flattened(false);
        const glm::ivec3 size = cells.bounds().size();
        if (const int longest = std::max({size.x, size.y, size.z}); longest > resolution_) {
            result_.warnings.push_back(
                say("the model is %1 cells long, and was scaled down to %2", longest, resolution_));
        }
        NamedShape shape = namedAsset<NamedShape>(project_.shapes.freeName(file_.name));
        shape.shape = cells.asShape(choices_.pivot);
        return shape;
    }

    void finish() { std::ranges::move(mapper_.finish(), std::back_inserter(result_.warnings)); }

private:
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
            return fail(
                say("the model has %1 different blocks, and at most %2 can become definitions; import it as objects",
                    definitions.size(), mostDefinitions));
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
};

/// Call it once the object's colours are in the project.
void sealImport(const Project& project, Object& object) {
    if (object.source) {
        object.source->objectFingerprint = fingerprintOf(project, object.grid);
    }
}

/// Returns the file's level, with the new objects.
Result<Level> addParts(ModelImport& result, ModelImporter& importer, const Project& content, const Progress& progress) {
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
    Level layout = content.levels[0];
    layout.grid = {};
    Relinker([&](AssetId id, AssetKind) { return objectOf[id]; }).relink(layout);
    for (Instance& instance : layout.instances.toChange()) {
        instance = importer.turned(instance);
    }
    for (Animation& animation : layout.animations.toChange()) {
        for (Track& track : animation.tracks) {
            for (Keyframe& key : track.keys) {
                Instance keyed;
                keyed.set(track.channel, key);
                key.value = importer.turned(keyed).valueOf(track.channel).value;
            }
        }
    }
    PivotShifts shifts;
    for (const Object& model : content.objects.all()) {
        shifts[objectOf[model.id]] =
            result.project.objects.find(objectOf[model.id])->pivot - importer.pointOf(model.pivot);
    }
    const PivotShifts own = shifts;
    shareAmongFrames(layout, shifts);
    for (const auto& [id, shift] : shifts) {
        result.project.objects.update(id, [&, by = shift - own.at(id)](Object& object) { object.pivot += by; });
    }
    followPivots(layout, shifts);
    return layout;
}

/// Moves instances together, so that the chosen point of them all lies at the origin.
void moveToOrigin(Project project, Level& layout, PivotChoice pivot) {
    const Scene scene = sceneOf(project, project.add(layout));
    const glm::dvec3 origin = pivotOf(cellBounds(project, scene), pivot, project.settings.resolution);
    std::set<std::string> moved;
    for (Instance& instance : layout.instances.toChange()) {
        if (instance.depth == 0) {
            instance.position -= origin;
            moved.insert(instance.key);
        }
    }
    for (Animation& animation : layout.animations.toChange()) {
        for (Track& track : animation.tracks) {
            for (Keyframe& key : track.keys) {
                key.value -= glm::dvec4(
                    track.channel == Channel::Position && moved.contains(track.node) ? origin : glm::dvec3(0), 0);
            }
        }
    }
}

/// What moves becomes one object, which keeps the animation wherever it is placed.
void wrapAnimation(ModelImport& result, Level& layout, const std::string& name) {
    Object whole = namedAsset<Object>(result.project.objects.freeName(name + " animated"));
    whole.instances = layout.instances;
    whole.animations = layout.animations;
    whole.layers = layout.layers;
    const std::string plays = layout.animations->front().name;
    layout = {};
    layout.instances = std::vector{
        Instance{.id = result.project.newId(), .object = result.project.add(std::move(whole)), .plays = plays}};
    result.objects.insert(result.objects.begin(), layout.instances->front().object);
}

/// The level has layers of its own, so what the file's layers hide is hidden by itself.
void joinLevel(ModelImport& result, const Level& layout, const std::string& name) {
    InstanceIds outermost;
    result.project.levels.update(result.shown, [&](Level& edited) {
        for (Instance instance : *layout.instances) {
            const NamedLayer* layer = layout.findLayer(std::exchange(instance.layer, {}));
            instance.hidden = instance.hidden || (layer != nullptr && layer->hidden);
            if (instance.depth == 0) {
                outermost.insert(instance.id);
            }
            edited.instances.toChange().push_back(std::move(instance));
        }
    });
    result.instances = {outermost.size() > 1 ? groupInstances(result.project, result.shown, outermost, name)
                                             : *outermost.begin()};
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
        return std::unexpected(Error{.cause = say("the model is empty"), .file = file.path});
    }
    return {};
}

Result<ModelImport> importModel(const Project& project, const ModelFile& file, const ImportChoices& choices,
                                std::optional<AssetId> level, const Progress& progress) {
    VX_TRY(requireVoxels(file));
    if (!file.content.definitions.empty()) {
        VX_TRY_ASSIGN(Edited merged, mergeProjects(project, file.content));
        merged.warnings.emplace_back(say("it is made of blocks, so it came in as it is, with a level of its own"));
        merged.shown = merged.project.levels[merged.project.levels.size() - 1].id;
        return ModelImport{std::move(merged)};
    }
    ModelImport result{project};
    ModelImporter importer(result, file, choices);
    Level layout;
    if (choices.mode == ImportMode::Shape) {
        result.shown = result.project.add(importer.shape());
        importer.finish();
        return result;
    }
    if (choices.mode == ImportMode::Objects) {
        VX_TRY_ASSIGN(layout, addParts(result, importer, file.content, progress));
        moveToOrigin(result.project, layout, choices.pivot);
    } else {
        VX_TRY_ASSIGN(Object object, importer.whole(false));
        object.name = project.objects.freeName(object.name);
        result.objects.push_back(result.project.add(std::move(object)));
        layout.instances = std::vector{Instance{.object = result.objects.back()}};
    }
    importer.finish();
    for (const AssetId id : result.objects) {
        result.project.objects.update(id, [&](Object& object) { sealImport(result.project, object); });
    }

    for (Instance& instance : layout.instances.toChange()) {
        instance.id = result.project.newId();
    }
    const bool isNew = level && project.levels.find(*level) == nullptr;
    if (!isNew && !layout.animations->empty()) {
        wrapAnimation(result, layout, file.name);
    }
    if (isNew) {
        for (const Instance& instance : *layout.instances) {
            result.instances.insert(result.instances.end(), instance.depth == 0 ? 1 : 0, instance.id);
        }
        layout.name = project.levels.freeName(file.name);
        result.shown = result.project.add(std::move(layout));
    } else if (level) {
        result.shown = *level;
        joinLevel(result, layout, file.name);
    } else {
        result.shown = result.objects.front();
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
