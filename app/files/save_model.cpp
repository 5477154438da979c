#include "app/files/save_model.h"

#include "app/files/earlier_versions.h"
#include "app/files/staged_output.h"
#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "exporters/export_formats.h"
#include "importers/import_formats.h"

namespace vx {
namespace {

/// Holds the one file of an export.
class ModelBytes : public Output {
public:
    Result<std::unique_ptr<OutputFile>> create(const std::string& /*name*/) override {
        return std::make_unique<File>(bytes);
    }

    std::string bytes;

private:
    struct File : OutputFile {
        explicit File(std::string& target) : text(target) {}
        Result<> write(std::string_view more) override {
            text += more;
            return {};
        }

        std::string& text;
    };
};

/// Beside what the writers warn of.
std::vector<std::string> lossesOf(const Project& project, bool isVox) {
    std::set<std::string> losses;
    const auto note = [&](bool lost, const char* what) {
        if (lost) {
            losses.insert(say(what));
        }
    };
    note(project.levels.size() != 1, "any number of levels but one");
    note(!project.definitions.empty() || !project.profiles.empty() || !project.shapes.empty(),
         "block definitions, profiles and shapes");
    note(!project.materials.empty(), "physical materials");
    note(project.palettes.size() > 1, "more than one palette");
    note(project.settings.blockSize != 1 || project.settings.resolution != Settings{}.resolution,
         "the project's settings");
    const std::map<AssetId, int> uses = countPlacedObjects(project);
    const auto check = [&](const GridAsset& asset) {
        const InstanceTree tree(&asset);
        note(!asset.properties.empty(), "properties");
        note(!asset.references.empty(), "reference images");
        note(asset.lighting.has_value(), "lighting");
        note(!isVox && !asset.animations->empty(), "animations");
        note(!isVox && !asset.layers.empty(), "layers");
        for (int place = 0; place < tree.size(); ++place) {
            note(tree.isMarker(place), "markers");
            note(!tree[place].properties.empty(), "properties");
            note(!isVox && tree[place].hidden, "hidden parts");
            note(!isVox && tree[place].depth > 0, "groups, and parts within parts");
        }
    };
    std::ranges::for_each(project.levels.all(), check);
    for (const Object& object : project.objects.all()) {
        check(object);
        note(!uses.contains(object.id) && (!isVox || object.voxName.empty() || !object.instances->empty()),
             "objects that are not placed");
        note(!isVox && !object.instances->empty(), "groups, and parts within parts");
        note(!isVox && uses.contains(object.id) && uses.at(object.id) > 1, "copies that share their voxels");
    }
    return {losses.begin(), losses.end()};
}

} // namespace

bool isSavableModel(const std::filesystem::path& path) {
    const std::string extension = extensionOf(toUtf8(path));
    return extension == "vox" || extension == "qb";
}

Result<ModelSave> saveModel(const Project& project, const std::filesystem::path& path, const Progress& progress,
                            const SaveOptions& options) {
    const std::string name = toUtf8(path);
    ModelSave save{lossesOf(project, extensionOf(name) == "vox")};
    if (project.levels.empty()) {
        return save;
    }
    const AssetId level = project.levels[0].id;
    ModelBytes file;
    const ExportOptions plain;
    const Result<> written = findExportFormat(name, "")->write(
        {project, level, "model", {}, plain, file, save.losses, progress.part(0, 0.7), {}, name});
    if (progress.cancelled()) {
        return failCancelled();
    }
    if (!written) {
        save.losses.push_back(written.error().cause);
    }
    if (!save.losses.empty()) {
        return save;
    }
    VX_TRY_ASSIGN(const Imported again,
                  findImportFormat(name)->read({file.bytes, {}, name}, {}, progress.part(0.7, 1)));
    if (countFilledCells(again.project, sceneOf(again.project, again.project.levels[0].id)) !=
        countFilledCells(project, sceneOf(project, level))) {
        return ModelSave{{"some of the voxels"}};
    }
    VX_TRY_ASSIGN(save.report, replaceFile(path, file.bytes, options));
    return save;
}

} // namespace vx
