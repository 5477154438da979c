#include "exporters/common/job_subject.h"

#include "core/base/text.h"
#include "core/edit/asset_links.h"
#include "core/model/image_refs.h"
#include "core/model/measure.h"

#include <set>

namespace vx {

Project cutDownTo(const Project& project, AssetId asset, std::span<const AssetId> more) {
    std::set<AssetId> needed;
    for (const std::span<const AssetId> some : {std::span<const AssetId>(&asset, 1), more}) {
        for (const AssetId each : some) {
            std::ranges::copy(dependenciesOf(project, each), std::inserter(needed, needed.end()));
        }
    }
    Project cut = project;
    cut.exportChoices = {};
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        std::vector<T> kept;
        for (const AssetId id : needed) {
            if (const T* found = (project.*table).find(id)) {
                kept.push_back(*found);
            }
        }
        cut.*table = {};
        (cut.*table).addAll(std::move(kept));
    });
    return cut;
}

Result<> requireImage(const Project& project, const ImageRef& reference) {
    if (std::string problem = project.images.problemWith(reference); !problem.empty()) {
        return std::unexpected(Error{.cause = std::move(problem), .file = reference.path});
    }
    return {};
}

Result<> requireImages(const Project& project) {
    for (const ImageRef* reference : imageRefsOf(project)) {
        VX_TRY(requireImage(project, *reference));
    }
    return {};
}

Result<Scene> filledScene(const ExportJob& job) {
    Scene scene = sceneOf(job.project, job.asset);
    if (countFilledCells(job.project, scene) == 0) {
        const Asset* asset = job.project.findAsset(job.asset);
        return fail(say("%1 is empty: it has no visible voxels",
                        asset != nullptr ? inQuotes(asset->name) : say("the project")));
    }
    return scene;
}

Result<Scene> drawableScene(const ExportJob& job) {
    if (!requireImages(job.project)) {
        VX_TRY(requireImages(cutDownTo(job.project, job.asset)));
    }
    return filledScene(job);
}

} // namespace vx
