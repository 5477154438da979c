#include "app/files/level_files.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edit/asset_links.h"
#include "core/engine/engine_options.h"
#include "core/exchange/export_scope.h"
#include "core/model/measure.h"
#include "exporters/common/file_names.h"
#include "exporters/common/job_subject.h"
#include "exporters/project/level_writer.h"

#include <deque>

namespace vx {
namespace {

/// One call of an exporter. It passes the files on, and notes their names.
class PlannedFile : public Output {
public:
    PlannedFile(Output& target, AssetId subject, const ExportFormat& kind, std::string path)
        : asset(subject), format(kind), stem(std::move(path)), target_(target) {}

    Result<std::unique_ptr<OutputFile>> create(const std::string& file) override {
        {
            const std::scoped_lock lock(mutex_);
            names.push_back(file);
        }
        return target_.create(file);
    }
    std::string name() const { return stem + '.' + std::string(format.extension); }

    AssetId asset;
    const ExportFormat& format;
    std::string stem;
    std::vector<std::string> names;
    std::vector<std::string> warnings;
    Result<> outcome;

private:
    Output& target_;
    std::mutex mutex_;
};

/// Meshes and thumbnails are made of each part too, and the JSON links the first of each.
std::deque<PlannedFile> planLevel(ExportRun& run, AssetId level, const std::string& stem,
                                  const std::vector<const ExportFormat*>& formats, const std::set<std::string>& avoided,
                                  bool withParts, LevelLinks& links) {
    std::deque<PlannedFile> files;
    const auto plan = [&](AssetId asset, const std::string& path) {
        for (const ExportFormat* format : formats) {
            const std::string link =
                (format->shared & ExportMesh) != 0 ? "mesh" : (format->id == "png" ? "thumbnail" : "");
            if (asset == level || !link.empty()) {
                files.emplace_back(run.output, asset, *format, path);
            }
            auto& linked = links.files[asset];
            if (!link.empty() && std::ranges::count(linked, link, &std::pair<std::string, std::string>::first) == 0) {
                linked.emplace_back(link, files.back().name());
            }
        }
    };
    plan(level, stem);
    if (!withParts) {
        return files;
    }
    FileNames names;
    std::vector<AssetId> used = dependenciesOf(run.project, level);
    if (links.flat) {
        std::ranges::copy(links.flat->objects, std::back_inserter(used));
    }
    for (const AssetKind kind : {AssetKind::Object, AssetKind::Definition}) {
        for (const AssetId part : used) {
            if (part != level && run.project.kindOf(part) == kind && hasVoxels(run.project, part)) {
                std::string path;
                do {
                    path = stem + '/' + names.claim(run.project.findAsset(part)->name);
                } while (avoided.contains(path));
                plan(part, path);
            }
        }
    }
    return files;
}

void writePlanned(ExportRun& run, std::deque<PlannedFile>& files, AssetId level, const ExportRequest& request,
                  const LevelLinks& links, const Progress& progress) {
    ExportOptions partOptions = request.options;
    partOptions.animation.clear();
    partOptions.layout.chunkSize = 0;
    partOptions.arguments.setNumber(bakedLightOption, 0);
    const auto write = [&](PlannedFile& file, const Progress& share) {
        // Exporters look through all that they are given, so each gets only what it needs.
        const Project subject =
            file.format.id == "json" || file.format.id == "gridmap" ? run.project : cutDownTo(run.project, file.asset);
        const ExportJob job = run.job(subject, file.asset, file.name(),
                                      file.asset == level ? request.options : partOptions, file, file.warnings, share);
        file.outcome = file.format.id == "json" ? exportLevelJson(job, links) : file.format.write(job);
    };
    // The level's own files can be huge, so they take turns; its parts are many and small.
    const std::size_t own = std::ranges::count(files, level, &PlannedFile::asset);
    for (std::size_t index = 0; index < own; ++index) {
        const auto along = [own](std::size_t done) { return static_cast<double>(done) / static_cast<double>(own); };
        write(files[index], progress.part(0, 0.75).part(along(index), along(index + 1)));
        if (!files[index].outcome) {
            return;
        }
    }
    parallelFor(files.size() - own, [&](std::size_t index) { write(files[own + index], {}); }, progress.part(0.75, 1));
}

} // namespace

Result<std::vector<const ExportFormat*>> levelFormats(const std::vector<std::string>& ids) {
    std::vector<const ExportFormat*> formats;
    for (const std::string& id : ids) {
        const ExportFormat* format = findExportFormat("", id);
        if (format == nullptr || format->subject != ExportSubject::Scene) {
            return fail(say("levels cannot be exported as %1", inQuotes(id)));
        }
        const auto same = std::ranges::find(formats, format->extension, &ExportFormat::extension);
        if (same == formats.end()) {
            formats.push_back(format);
        } else if (*same != format) {
            return fail(say("%1 and %2 would write the same file", inQuotes(id), inQuotes((*same)->id)));
        }
    }
    return formats;
}

LevelFiles stageLevel(ExportRun& run, AssetId level, const std::string& stem, const ExportRequest& request,
                      const std::set<std::string>& avoided, const Progress& progress) {
    const Result<std::vector<const ExportFormat*>> formats = levelFormats(request.formats);
    if (!formats) {
        return {.outcome = std::unexpected(formats.error())};
    }
    if (request.options.arguments.choice<Engine>(engineOption) == Engine::Godot &&
        std::ranges::count_if(*formats, [](const ExportFormat* each) {
            return each->id == "glb" || each->id == "gltf" || each->id == "gridmap";
        }) > 1) {
        return {.outcome = fail("for Godot, choose one of glb, gltf and gridmap: each writes NAME.tscn")};
    }
    LevelFiles staged{.outcome = run.pose(level, *formats, request.options)};
    if (staged.outcome && request.options.bake) {
        staged.outcome = run.bake(level, *formats, progress.part(0, 0.2));
    }
    if (!staged.outcome) {
        return staged;
    }
    LevelLinks links;
    if (std::ranges::count(request.formats, "json") > 0) {
        const AssetId shown = run.project.levels.find(level) != nullptr ? level : addStandInLevel(run.project, level);
        Result<FlatLevel> flat = flattenLevel(run.project, shown, progress.part(0.2, 0.2));
        if (!flat) {
            return {.outcome = std::unexpected(flat.error())};
        }
        links.flat = *std::move(flat);
    }
    std::deque<PlannedFile> files =
        planLevel(run, level, stem, *formats, avoided, !request.options.arguments.isOn(engineOption), links);
    for (const ExportFormat* format : *formats) {
        if (const Result<> added = run.addScripts(*format, request.options); !added) {
            return {.outcome = added};
        }
    }
    writePlanned(run, files, level, request, links, progress.part(0.2, 1));
    std::map<std::string, const PlannedFile*> makers;
    for (PlannedFile& file : files) {
        for (const std::string& name : file.names) {
            const PlannedFile* first = makers.try_emplace(foldedCase(name), &file).first->second;
            if (first->asset != file.asset &&
                !staged.clashingPart) { // The longer stem is the one that looks like a file.
                staged.clashingPart = first->stem.size() > file.stem.size() ? first->stem : file.stem;
            }
            staged.names.push_back(name);
        }
        staged.outcome = staged.outcome ? file.outcome : staged.outcome;
        std::ranges::move(file.warnings, std::back_inserter(run.warnings));
    }
    return staged;
}

} // namespace vx
