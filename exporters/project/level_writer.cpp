#include "exporters/project/level_writer.h"

#include "core/base/path_text.h"
#include "core/edit/asset_links.h"
#include "core/edit/soundness.h"
#include "core/model/image_refs.h"
#include "exporters/common/file_names.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/png_writer.h"
#include "exporters/project/blend_writer.h"

#include <set>

namespace vx {
namespace {

/// The same size, so that rectangles still fit, but clear outside them.
Image pixelsInUse(const ImageLibrary& images, std::span<const ImageRef* const> uses) {
    const Image& whole = *images.find(uses[0]->path)->pixels;
    Image used(whole.width, whole.height);
    std::set<PixelRect> rects;
    for (const ImageRef* use : uses) {
        rects.insert(images.texture(*use).rect);
    }
    for (const PixelRect& rect : rects) {
        for (int y = rect.y; y < rect.y + rect.height; ++y) {
            std::copy_n(&whole.at(rect.x, y), rect.width, &used.at(rect.x, y));
        }
    }
    return used;
}

/// Only a file that was decoded as an image is copied, so a project cannot have other files carried into an export.
Result<std::string> copyImage(const ExportJob& job, std::span<const ImageRef* const> uses, const std::string& stem) {
    const bool isOnDisk = job.readOwnImage && !job.project.images.painted().contains(uses[0]->path);
    std::optional<std::string> bytes = isOnDisk ? job.readOwnImage(uses[0]->path) : std::nullopt;
    const bool jpeg = bytes && bytes->starts_with("\xFF\xD8\xFF");
    const bool hdr = bytes && !job.project.images.find(uses[0]->path)->pixels->radiance.empty();
    if (!jpeg && !hdr && !(bytes && bytes->starts_with("\x89PNG"))) {
        VX_TRY_ASSIGN(bytes, encodePng(pixelsInUse(job.project.images, uses)));
    }
    std::string link = safeFileStem(stemOf(job.name)) + "/images/" + stem + (jpeg ? ".jpg" : (hdr ? ".hdr" : ".png"));
    VX_TRY(job.output.writeFile(link, *bytes));
    return link;
}

} // namespace

Result<> exportProject(const ExportJob& job) {
    VX_TRY(validate(job.project));
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    return writeProject(job.asset == AssetId::None ? job.project : cutDownTo(job.project, job.asset), job.folder, *file,
                        job.progress);
}

Result<> exportLevelJson(const ExportJob& job, LevelLinks links) {
    Project level =
        cutDownTo(job.project, job.asset, links.flat ? std::span(links.flat->objects) : std::span<AssetId>());
    if (level.levels.empty()) {
        addStandInLevel(level, job.asset);
        links.files[level.levels[0].id] = links.files[job.asset];
    }
    if (!links.flat) {
        VX_TRY_ASSIGN(links.flat, flattenLevel(level, level.levels[0].id, job.progress.part(0, 0)));
    }
    VX_TRY(validate(level));
    VX_TRY(requireImages(level));
    std::vector<const ImageRef*> references = imageRefsOf(level);
    std::vector<ImageRef> skies{{skyImageOf(level.levels[0])}};
    std::ranges::transform(level.objects.all(), std::back_inserter(skies),
                           [](const Object& object) { return ImageRef{skyImageOf(object)}; });
    std::erase_if(skies, std::mem_fn(&ImageRef::empty));
    for (const ImageRef& sky : skies) {
        VX_TRY(requireImage(level, sky));
        references.push_back(&sky);
    }
    std::map<std::string, std::vector<const ImageRef*>> uses;
    for (const ImageRef* reference : references) {
        uses[reference->path].push_back(reference);
    }
    FileNames names;
    for (const ImageRef* reference : references) {
        if (const std::string& path = reference->path; !links.images.contains(path)) {
            VX_TRY_ASSIGN(links.images[path], copyImage(job, uses[path], names.claim(stemOf(path))));
        }
    }
    VX_TRY_ASSIGN(const Fields blends, writeBlends(job, level));
    level.levels.update(level.levels[0].id, [&](Level& own) {
        own.unknown.insert(own.unknown.end(), blends.begin(), blends.end());
        own.grid = withoutLoweredPlants(level, own.grid);
    });
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    return writeProject(level, job.folder, *file, job.progress, &links);
}

ExportFormat levelExport() {
    return {"json",     "Voxchisel level",
            "json",     ExportSubject::Scene,
            ExportBake, [](const ExportJob& job) { return exportLevelJson(job); }};
}

ExportFormat projectExport() {
    return {"vxp", "Voxchisel project", "vxp", ExportSubject::Project, ExportBake, exportProject};
}

} // namespace vx
