#include "app/files/export_files.h"

#include "app/files/data_folder.h"
#include "app/files/export_run.h"
#include "app/files/folder_export.h"
#include "app/files/utf8_path.h"
#include "core/engine/engine_options.h"
#include "exporters/pictures/render_writer.h"

namespace vx {

namespace fs = std::filesystem;

namespace {

Result<ExportReport> landNamedFile(StagedOutput& output, const fs::path& path, std::string_view format,
                                   ProtectedFiles& inputs, const std::set<std::string>& scripts = {}) {
    // The user asked for a file, not for a folder of ours, so the record of those beside it lies with our own data.
    const fs::path records = dataFolder("exports");
    const std::string name = toUtf8(path.filename());
    OutputLedger ledger(path.parent_path(), records.empty() ? records : records / (keyOfPath(path) + ".json"));
    const OutputLedger::Delivery delivery{
        {.formats = std::string(format)}, output, [](const std::string&) { return ""; }, name};
    VX_TRY_ASSIGN(ExportReport report, ledger.land(delivery, inputs));
    ledger.record().files.erase(name);
    for (const std::string& script : scripts) { // Other files there may need them, so they are never removed.
        ledger.record().files.erase(script);
    }
    if (!records.empty()) {
        std::ignore = ledger.store(); // Without it, the next export only keeps more copies.
    }
    return report;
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
        return fail(say("cannot write %1: no format has this extension", toUtf8(path)));
    }
    const AssetId asset = request.asset != AssetId::None ? request.asset : defaultAsset(project, format->subject);
    if (format->subject == ExportSubject::Palette && project.palettes.find(asset) == nullptr) {
        return fail("there is no palette to write");
    }
    if (format->subject == ExportSubject::Scene && project.findAsset(asset) == nullptr) {
        return fail("the project is empty: it has no level, object, definition or shape");
    }
    if (std::ranges::count(format->options, &engineOption) == 0 &&
        !request.options.arguments.areStandard(engineParameters())) {
        return fail(
            say("cannot write %1: only .glb and .gltf files are made for an engine or have a lightmap", toUtf8(path)));
    }
    ProtectedFiles inputs(project, request.origin.inputs);
    VX_TRY(inputs.requireOther(path)); // Before the work, since it is the likeliest mistake.
    ExportRun run(project, path.parent_path(), realPath(path).parent_path(), request);
    VX_TRY(run.pose(asset != AssetId::None ? asset : defaultAsset(project), {&format, 1}, request.options));
    const bool bake = request.options.bake && (format->shared & ExportBake) != 0;
    for (const Level& level : project.levels.all()) {
        if (bake && asset == AssetId::None) {
            VX_TRY(run.bake(level.id, {&format, 1}, progress.part(0, 0.3)));
        }
    }
    if (bake) {
        VX_TRY(run.bake(asset, {&format, 1}, progress.part(0, 0.3)));
    }
    const std::string name = toUtf8(path.filename());
    VX_TRY(format->write(run.job(run.project, asset, name, request.options, run.output, run.warnings,
                                 progress.part(bake ? 0.3 : 0, 1))));
    VX_TRY(run.addScripts(*format, request.options));
    if (progress.cancelled()) {
        return failCancelled();
    }
    VX_TRY_ASSIGN(ExportReport report, landNamedFile(run.output, path, format->id, inputs, run.scripts));
    report.warnings.insert(report.warnings.begin(), run.warnings.begin(), run.warnings.end());
    progress.report(1);
    return report;
}

Result<ExportReport> renderFile(const Project& project, const fs::path& path, const RenderRequest& request,
                                std::span<const fs::path> inputs, const Progress& progress) {
    if (project.findAsset(request.asset) == nullptr) {
        return fail("the project is empty: it has no level, object, definition or shape");
    }
    ProtectedFiles kept(project, inputs);
    VX_TRY(kept.requireOther(path));
    const std::string name = toUtf8(path.filename());
    // A folder that takes no file should not be found out only after the work.
    VX_TRY(StagedOutput(path.parent_path()).writeFile(name, ""));
    StagedOutput output(path.parent_path());
    output.confineLinks(realPath(path).parent_path());
    VX_TRY(writeRender(project, request, name, output, progress));
    return landNamedFile(output, path, request.motion == RenderMotion::Still ? "render" : "frames", kept);
}

Result<ExportReport> exportLevels(const Project& project, const fs::path& folder, const ExportRequest& request,
                                  const Progress& progress) {
    const FolderInput input{
        .file = request.origin.file,
        .formerFiles = request.origin.formerFiles,
        .open = [&](const Progress&) -> Result<OpenedInput> { return OpenedInput{project, request}; }};
    return std::move(exportToFolder(folder, {&input, 1}, progress).front());
}

} // namespace vx
