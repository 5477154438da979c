#include "core/exchange/reimport.h"

#include "core/base/text.h"
#include "core/exchange/model_matching.h"
#include "core/model/fingerprint.h"
#include "core/model/measure.h"
#include "core/placement/object_making.h"

namespace vx {
namespace {

ImportChoices choicesFor(const Project& project, const Object& object) {
    ImportChoices choices = object.source->choices;
    if (const auto chunks = object.grid.chunks(); !chunks.empty()) { // The palette may have been renamed since.
        const ShapePtr& shape = project.shapeOf(chunks[0].chunk->key()[0]);
        if (const Palette* palette = shape ? project.palettes.find(shape->style().palette) : nullptr) {
            choices.mapping.palette = palette->name;
        }
    }
    return choices;
}

bool hasItsImportedPivot(const Project& project, const Object& object) {
    const ImportChoices& choices = object.source->choices;
    const int unit = choices.mode == ImportMode::Blocks ? 1 : project.settings.resolution;
    const Box filled = unit == 1 ? object.grid.bounds() : cellBounds(project, object.grid);
    return object.pivot == pivotOf(filled, choices.pivot, unit, object.pivot);
}

class Reimporter {
public:
    Reimporter(const Project& project, HandEdits edits) : result{{project}}, before_(project), edits_(edits) {}

    /// `model` is null for an object that holds the whole file.
    Result<> renew(const Object& old, const ModelFile& file, const Object* model) {
        ObjectSource source = *old.source;
        source.digest = file.digest;
        source.companions = file.companions;
        source.part = model != nullptr ? model->name : "";
        source.modelFingerprint = fingerprintOfModel(file, model);
        if (source.modelFingerprint == old.source->modelFingerprint) {
            putSource(old, source);
            return {};
        }
        const std::string cells = fingerprintOf(before_, old.grid);
        const ImportChoices choices = choicesFor(before_, old);
        if (cells != source.objectFingerprint) {
            ModelImport trial{before_}; // Only the tables that it changes are copied.
            VX_TRY_ASSIGN(const Object offered, importAgain(trial, file, choices, model));
            if (offered.source->objectFingerprint == cells) {
                source.objectFingerprint = cells;
                putSource(old, source);
                return {};
            }
            result.edited.push_back(old.id);
            if (edits_ == HandEdits::Keep) {
                putSource(old, source);
                return {};
            }
        }
        VX_TRY_ASSIGN(const Object fresh, importAgain(result, file, choices, model));
        result.project.objects.update(old.id, [&](Object& object) {
            object.pivot = hasItsImportedPivot(before_, old) ? fresh.pivot : old.pivot;
            object.grid = fresh.grid;
            object.source = fresh.source;
            object.source->unknown = old.source->unknown;
        });
        result.objects.push_back(old.id);
        return {};
    }

    void keepLost(const Object& old, const ModelFile& file) {
        result.warnings.push_back(
            say("the model of the object %1 is no longer in the file, so the object was kept as it is",
                inQuotes(old.name)));
        result.project.objects.update(old.id, [&](Object& object) { object.source->digest = file.digest; });
    }

    Reimport result;

private:
    void putSource(const Object& old, const ObjectSource& source) {
        result.project.objects.update(old.id, [&](Object& object) { object.source = source; });
    }

    const Project& before_;
    HandEdits edits_;
};

} // namespace

std::map<std::string, std::vector<std::string>> sourceDigests(const Project& project) {
    std::map<std::string, std::vector<std::string>> digests;
    for (const Object& object : project.objects.all()) {
        if (object.source) {
            std::vector<std::string>& known = digests[object.source->path];
            if (std::ranges::find(known, object.source->digest) == known.end()) {
                known.push_back(object.source->digest);
            }
        }
    }
    return digests;
}

std::vector<std::string> sourcePaths(const Project& project) {
    std::vector<std::string> paths;
    for (const auto& [path, digests] : sourceDigests(project)) {
        paths.push_back(path);
    }
    return paths;
}

Result<Reimport> reimportModels(const Project& project, std::span<const ModelFile> files, HandEdits edits,
                                const Progress& progress) {
    std::map<std::string_view, std::vector<const Object*>> byPath;
    for (const Object& object : project.objects.all()) {
        if (object.source) {
            byPath[object.source->path].push_back(&object);
        }
    }
    Reimporter reimporter(project, edits);
    for (const ModelFile& file : files) {
        VX_TRY(requireVoxels(file));
        std::vector<const Object*> parts;
        for (const Object* object : byPath[file.path]) {
            if (object->source->digest == file.digest) {
                continue;
            }
            if (object->source->choices.mode == ImportMode::Objects) {
                parts.push_back(object);
            } else {
                VX_TRY(reimporter.renew(*object, file, nullptr));
            }
        }
        const std::vector<const Object*> models = matchModels(project, parts, file);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (progress.cancelled()) {
                return failCancelled();
            }
            if (models[index] != nullptr) {
                VX_TRY(reimporter.renew(*parts[index], file, models[index]));
            } else {
                reimporter.keepLost(*parts[index], file);
            }
        }
    }
    return std::move(reimporter.result);
}

} // namespace vx
