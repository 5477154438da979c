#include "app/files/export_run.h"

#include "app/files/utf8_path.h"
#include "core/edit/bake.h"
#include "core/edit/planting.h"
#include "core/exchange/still_pose.h"
#include "core/placement/instances.h"
#include "exporters/engines/engine_scripts.h"
#include "exporters/voxels/colored_cells.h"

namespace vx {

namespace fs = std::filesystem;

ExportRun::ExportRun(Project source, const fs::path& folder, const fs::path& home, const ExportRequest& request)
    : project(std::move(source)), output(folder), folder_(toUtf8(home)), projectFile_(request.origin.file),
      withPhysics_(request.options.layout.collision || request.options.layout.pickBoxes) {
    output.confineLinks(home);
    project.settings.blendDensity = request.options.blendDensity.value_or(project.settings.blendDensity);
}

Result<> ExportRun::pose(AssetId asset, std::span<const ExportFormat* const> formats, const ExportOptions& options) {
    const bool moves =
        std::ranges::any_of(formats, [](const ExportFormat* each) { return (each->shared & ExportMotion) != 0; });
    if (moves && !options.time && !options.bake) {
        return requireAnimation(project, asset, options.animation);
    }
    VX_TRY_ASSIGN(project, standingStill(project, asset, options.animation, options.time.value_or(0)));
    return {};
}

Result<> ExportRun::bake(AssetId level, std::span<const ExportFormat* const> formats, const Progress& progress) {
    if (project.findGridAsset(level) == nullptr) {
        return {};
    }
    if (std::ranges::any_of(formats, [](const ExportFormat* each) { return (each->shared & ExportEachCell) != 0; })) {
        VX_TRY(requireStorableCells(project, sceneOf(project, level), true));
    }
    const auto wanted = [&](const InstanceTree& tree, int place) {
        return !withPhysics_ || !isLoosePlant(project, gridOf(project, level), tree, place);
    };
    VX_TRY_ASSIGN(Edited baked, bakeInstances(project, level, progress, wanted));
    project = std::move(baked.project);
    std::ranges::move(baked.warnings, std::back_inserter(warnings));
    return {};
}

Result<> ExportRun::addScripts(const ExportFormat& format, const ExportOptions& options) {
    for (const std::string_view name : scriptsFor(format, options)) {
        if (scripts.emplace(name).second) {
            VX_TRY(output.writeFile(std::string(name),
                                    std::ranges::find(engineScripts(), name, &EmbeddedText::name)->text));
        }
    }
    return {};
}

std::optional<std::string> ExportRun::readOwnImage(const std::string& path) {
    const fs::path image = realPath(finder_.find(pathFromUtf8(path)));
    if (projectFile_.empty() || !liesWithin(realPath(projectFile_).parent_path(), image)) {
        return std::nullopt;
    }
    Result<std::string> bytes = readFile(image);
    return bytes ? std::optional(*std::move(bytes)) : std::nullopt;
}

ExportJob ExportRun::job(const Project& subject, AssetId asset, const std::string& name, const ExportOptions& options,
                         Output& files, std::vector<std::string>& heard, const Progress& progress) {
    return {subject,
            asset,
            name,
            folder_,
            options,
            files,
            heard,
            progress,
            std::bind_front(&ExportRun::readOwnImage, this),
            toUtf8(projectFile_)};
}

} // namespace vx
