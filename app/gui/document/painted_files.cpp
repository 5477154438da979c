#include "app/gui/document/painted_files.h"

#include "app/files/image_files.h"
#include "app/files/read_file.h"
#include "app/files/save_project.h"
#include "app/files/utf8_path.h"
#include "app/gui/bundled/bundled_art.h"
#include "core/base/path_text.h"
#include "core/edit/image_names.h"
#include "core/material/painted_images.h"
#include "exporters/common/file_names.h"
#include "exporters/common/png_writer.h"

namespace vx {

Result<PaintedFiles> savePaint(Project& project, const QString& projectFile) {
    const std::filesystem::path file = realPath(pathFromUtf8(projectFile.toStdString()));
    const std::string folder = imageFolderOf(projectFile);
    PaintedFiles saved;
    ImageCopies moves;
    CaseFinder finder;
    const std::vector<std::string> paths = imagePathsOf(project);
    for (const std::string& path : paths) {
        const auto painted = project.images.painted().find(path);
        if (painted == project.images.painted().end()) {
            continue;
        }
        const ImagePtr pixels = painted->second.pixels;
        std::filesystem::path target = finder.find(pathFromUtf8(path));
        if (path.starts_with(unsavedImageFolder) || extensionOf(path) != "png" ||
            isBundled(QString::fromStdString(path)) || !liesWithin(file.parent_path(), realPath(target))) {
            const std::string name = safeFileStem(stemOf(path)) + ".png";
            moves[path] = firstThatSuits(
                folder + name, [&](int number) { return folder + numberedImageName(name, number); },
                [&](const std::string& copy) {
                    std::error_code ignored;
                    return std::ranges::count(paths, copy) == 0 &&
                           !std::filesystem::exists(std::filesystem::symlink_status(pathFromUtf8(copy), ignored));
                });
            target = pathFromUtf8(moves[path]);
        }
        VX_TRY_ASSIGN(const std::string bytes, encodePng(*pixels));
        VX_TRY(replaceFile(target, bytes, {SaveOptions::Keep::OrFail}));
        saved[path] = {moves.contains(path) ? moves[path] : path, pixels};
        project.images.paint(path, nullptr);
    }
    relinkImages(project, moves);
    return saved;
}

void followSavedImages(Document& document, ImageCopies copies, const PaintedFiles& painted) {
    if (copies.empty() && painted.empty()) {
        return;
    }
    const ImageLibrary before = document.imageFiles();
    ImageLibrary files = before;
    // A bundled image that was copied as it is may have paint in other steps.
    PaintedFiles written = painted;
    for (const auto& [original, copy] : copies) {
        const ImageFile* image = before.find(original);
        written[original] = {copy, image != nullptr ? image->pixels : nullptr};
    }
    for (const auto& [original, file] : written) {
        copies[original] = file.path;
        if (file.pixels) {
            files.put(file.path, {file.pixels});
        }
    }
    document.setImages(std::move(files));
    // Steps that shared their profiles and their paint must still do so, or each undo would redraw everything.
    std::optional<std::pair<Project, Project>> last;
    document.rewriteSteps([&](Project& step) {
        const Project old = step;
        for (const auto& [original, file] : written) {
            const ImageFile* shown =
                old.images.painted().contains(original) ? old.images.find(original) : before.find(original);
            step.images.paint(original, nullptr);
            step.images.paint(file.path, shown != nullptr && shown->pixels != file.pixels ? shown->pixels : nullptr);
        }
        relinkImages(step, copies);
        step.profiles = last && last->first.profiles.sameAs(old.profiles) ? last->second.profiles : step.profiles;
        step.images = last && last->first.images.sameAs(old.images) ? last->second.images : step.images;
        last.emplace(old, step);
    });
}

} // namespace vx
