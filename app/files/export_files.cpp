#include "files/export_files.h"

#include "base/parallel.h"
#include "base/text.h"
#include "edit/asset_links.h"
#include "edit/bake.h"
#include "file_names.h"
#include "files/image_files.h"
#include "files/mesh_helper.h"
#include "files/read_file.h"
#include "files/staged_output.h"
#include "files/utf8_path.h"
#include "level/instances.h"
#include "model/measure.h"
#include "project/level_writer.h"

namespace vx {
namespace {

namespace fs = std::filesystem;

/// The files of one export, from the first one staged to their commit.
class ExportRun {
public:
    /// `home` is where the main file really lies. It differs from `folder` when the user named a symbolic link.
    ExportRun(Project source, const fs::path& folder, const fs::path& home, const ExportRequest& request)
        : project(std::move(source)), folder_(toUtf8(home)), output_(folder, protectedFiles(project, request)),
          withPhysics_(request.options.layout.collision || request.options.layout.pickBoxes) {
        output_.confineLinks(home);
        project.settings.blendDensity = request.options.blendDensity.value_or(project.settings.blendDensity);
    }

    /// Nothing happens to an asset that is not a level.
    Result<> bake(AssetId level, const Progress& progress) {
        if (project.levels.find(level) != nullptr) {
            const auto wanted = [&](const Instance& instance) {
                return !withPhysics_ || !isLoosePlant(project, instance);
            };
            VX_TRY_ASSIGN(Baked baked, bakeInstances(project, level, progress, wanted));
            project = std::move(baked.project);
            std::ranges::move(baked.warnings, std::back_inserter(warnings));
        }
        return {};
    }

    ExportJob job(AssetId asset, const std::string& name, const ExportOptions& options, std::vector<std::string>& heard,
                  const Progress& progress) {
        const auto read = [](const std::string& path) { return readFile(findInAnyCase(pathFromUtf8(path))); };
        return {project, asset, name, folder_, options, output_, heard, progress, read, meshHelper(progress)};
    }

    Result<ExportReport> commit(const Progress& progress) {
        if (progress.cancelled()) {
            return failCancelled();
        }
        VX_TRY_ASSIGN(std::vector<fs::path> files, output_.commit());
        progress.report(1);
        return ExportReport{std::move(files), std::move(warnings)};
    }

    Project project;
    std::vector<std::string> warnings;

private:
    static std::vector<fs::path> protectedFiles(const Project& source, const ExportRequest& request) {
        std::vector<fs::path> files = request.inputs;
        std::ranges::transform(imagePathsOf(source), std::back_inserter(files), pathFromUtf8);
        return files;
    }

    std::string folder_;
    StagedOutput output_;
    bool withPhysics_;
};

bool hasVoxels(const Project& project, AssetId asset) {
    return countFilledCells(project, sceneOf(project, asset)) > 0;
}

Result<std::vector<const ExportFormat*>> levelFormats(const std::vector<std::string>& ids) {
    std::vector<const ExportFormat*> formats;
    for (const std::string& id : ids) {
        const ExportFormat* format = findExportFormat("", id);
        if (format == nullptr || format->subject != ExportSubject::Scene) {
            return fail("levels cannot be exported as " + inQuotes(id));
        }
        const auto same = std::ranges::find(formats, format->extension, &ExportFormat::extension);
        if (same == formats.end()) {
            formats.push_back(format);
        } else if (*same != format) {
            return fail(inQuotes(id) + " and " + inQuotes((*same)->id) + " would write the same file");
        }
    }
    return formats;
}

struct PlannedFile {
    AssetId asset = AssetId::None;
    const ExportFormat* format = nullptr;
    std::string name;
    std::vector<std::string> warnings;
    Result<> outcome;
};

/// Meshes and thumbnails are made of each part too, and the JSON links the first of each.
std::vector<PlannedFile> planLevel(const Project& project, AssetId level, const std::string& stem,
                                   const std::vector<const ExportFormat*>& formats, LevelLinks& links) {
    std::vector<PlannedFile> files;
    const auto plan = [&](AssetId asset, const std::string& path) {
        for (const ExportFormat* format : formats) {
            const std::string link =
                (format->options & ExportMesh) != 0 ? "mesh" : (format->id == "png" ? "thumbnail" : "");
            if (asset == level || !link.empty()) {
                files.push_back({asset, format, path + '.' + std::string(format->extension)});
            }
            auto& linked = links.files[asset];
            if (!link.empty() && std::ranges::count(linked, link, &std::pair<std::string, std::string>::first) == 0) {
                linked.emplace_back(link, files.back().name);
            }
        }
    };
    plan(level, stem);
    FileNames names;
    const std::vector<AssetId> used = dependenciesOf(project, level);
    for (const AssetKind kind : {AssetKind::Object, AssetKind::Definition}) {
        for (const AssetId part : used) {
            if (part != level && project.kindOf(part) == kind && hasVoxels(project, part)) {
                plan(part, stem + '/' + names.claim(project.findAsset(part)->name));
            }
        }
    }
    return files;
}

Result<> writeLevelFiles(ExportRun& run, AssetId level, const std::string& stem, const ExportRequest& request,
                         const Progress& progress) {
    VX_TRY_ASSIGN(const auto formats, levelFormats(request.formats));
    if (request.options.bake) {
        VX_TRY(run.bake(level, progress.part(0, 0.2)));
    }
    LevelLinks links;
    std::vector<PlannedFile> files = planLevel(run.project, level, stem, formats, links);
    ExportOptions partOptions = request.options;
    partOptions.layout.chunkSize = 0;
    const auto write = [&](PlannedFile& file, const Progress& share) {
        const ExportOptions& options = file.asset == level ? request.options : partOptions;
        const ExportJob job = run.job(file.asset, file.name, options, file.warnings, share);
        file.outcome = file.format->id == "json" ? exportLevelJson(job, links) : file.format->write(job);
        return file.outcome;
    };
    // The level's own files can be huge, so they take turns; its parts are many and small.
    const auto own = static_cast<double>(formats.size());
    for (int index = 0; index < own; ++index) {
        VX_TRY(write(files[index], progress.part(0.2, 0.8).part(index / own, (index + 1) / own)));
    }
    parallelFor(
        files.size() - formats.size(),
        [&](std::size_t index) { std::ignore = write(files[formats.size() + index], {}); }, progress.part(0.8, 1));
    for (PlannedFile& file : files) {
        VX_TRY(file.outcome);
        std::ranges::move(file.warnings, std::back_inserter(run.warnings));
    }
    return {};
}

} // namespace

AssetId defaultAsset(const Project& project, ExportSubject subject) {
    const auto first = [](const auto&... tables) {
        AssetId id = AssetId::None;
        ((id = id == AssetId::None && !tables.empty() ? tables[0].id : id), ...);
        return id;
    };
    switch (subject) {
    case ExportSubject::Scene: return first(project.levels, project.objects, project.definitions, project.shapes);
    case ExportSubject::Palette: return first(project.palettes);
    default: return AssetId::None;
    }
}

Result<ExportReport> exportFile(const Project& project, const fs::path& path, const ExportRequest& request,
                                const Progress& progress) {
    const ExportFormat* format = findExportFormat(toUtf8(path), request.options.format);
    if (format == nullptr) {
        return fail("cannot write " + toUtf8(path) + ": no format has this extension");
    }
    const AssetId asset = request.asset != AssetId::None ? request.asset : defaultAsset(project, format->subject);
    if (format->subject == ExportSubject::Palette && project.palettes.find(asset) == nullptr) {
        return fail("there is no palette to write");
    }
    if (format->subject == ExportSubject::Scene && project.findAsset(asset) == nullptr) {
        return fail("the project is empty: it has no level, object, definition or shape");
    }
    ExportRun run(project, path.parent_path(), realPath(path).parent_path(), request);
    const bool bake = request.options.bake && (format->options & ExportBake) != 0;
    for (const Level& level : project.levels.all()) {
        if (bake && (asset == AssetId::None || asset == level.id)) {
            VX_TRY(run.bake(level.id, progress.part(0, 0.3)));
        }
    }
    VX_TRY(format->write(
        run.job(asset, toUtf8(path.filename()), request.options, run.warnings, progress.part(bake ? 0.3 : 0, 1))));
    return run.commit(progress);
}

Result<ExportReport> exportLevels(const Project& project, const fs::path& folder, const ExportRequest& request,
                                  const Progress& progress) {
    std::vector<const Asset*> levels;
    if (const Asset* only = project.findAsset(request.asset)) {
        levels.push_back(only);
    }
    for (const Level& level : project.levels.all()) {
        if (request.asset == AssetId::None) {
            levels.push_back(&level);
        }
    }
    ExportRun run(project, folder, realPath(folder.empty() ? "." : folder), request);
    if (levels.empty()) {
        run.warnings.emplace_back("there is no level to export");
    }
    FileNames names;
    const auto count = static_cast<double>(levels.size());
    for (int index = 0; index < count && !progress.cancelled(); ++index) {
        const Asset& level = *levels[index];
        const std::string stem = request.stemOf ? request.stemOf(level.name) : names.claim(level.name);
        if (hasVoxels(project, level.id)) {
            VX_TRY(writeLevelFiles(run, level.id, stem, request, progress.part(index / count, (index + 1) / count)));
        } else {
            run.warnings.push_back(inQuotes(level.name) + " is empty, so it was skipped");
        }
    }
    return run.commit(progress);
}

} // namespace vx
