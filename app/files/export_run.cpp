#include "app/files/export_run.h"

#include "app/files/utf8_path.h"
#include "core/edit/bake.h"
#include "core/placement/instances.h"
#include "exporters/voxels/colored_cells.h"

namespace vx {

namespace fs = std::filesystem;

ExportRun::ExportRun(Project source, const fs::path& folder, const fs::path& home, const ExportRequest& request)
    : project(std::move(source)), output(folder), folder_(toUtf8(home)), projectFile_(request.origin.file),
      withPhysics_(request.options.layout.collision || request.options.layout.pickBoxes) {
    output.confineLinks(home);
    project.settings.blendDensity = request.options.blendDensity.value_or(project.settings.blendDensity);
}

Result<> ExportRun::bake(AssetId level, std::span<const ExportFormat* const> formats, const Progress& progress) {
    if (project.levels.find(level) == nullptr) {
        return {};
    }
    if (std::ranges::any_of(formats, [](const ExportFormat* each) { return (each->shared & ExportEachCell) != 0; })) {
        VX_TRY(requireStorableCells(project, sceneOf(project, level), true));
    }
    const auto wanted = [&](const Instance& instance) { return !withPhysics_ || !isLoosePlant(project, instance); };
    VX_TRY_ASSIGN(Edited baked, bakeInstances(project, level, progress, wanted));
    project = std::move(baked.project);
    std::ranges::move(baked.warnings, std::back_inserter(warnings));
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
