#include "app/gui/bundled/bundled_art.h"

#include "app/files/image_files.h"
#include "app/files/read_file.h"
#include "app/files/staged_output.h"
#include "app/files/utf8_path.h"
#include "app/gui/bundled/bundled_files.h"
#include "core/base/unique_names.h"
#include "core/edit/image_names.h"

#include <QFileInfo>

#include <set>

namespace vx {
namespace {

std::filesystem::path realPathOf(const QString& path) {
    return realPath(pathFromUtf8(path.toStdString()));
}

} // namespace

bool isBundled(const QString& path) {
    const QString starter = starterProject();
    if (starter.isEmpty() || path.isEmpty()) {
        return false;
    }
    const std::filesystem::path folder = realPathOf(starter).parent_path();
    return liesWithin(folder, realPathOf(path));
}

std::string imageFolderOf(const QString& projectFile) {
    const std::filesystem::path file = realPathOf(projectFile);
    return toUtf8(file.parent_path() / file.stem()) + "_images/";
}

ImageCopies planImageCopies(const Project& project, const QString& projectFile) {
    const std::string folder = imageFolderOf(projectFile);
    ImageCopies copies;
    std::set<std::string> taken;
    for (const std::string& path : imagePathsOf(project)) {
        const Result<std::string> bytes = isBundled(QString::fromStdString(path)) ? readFile(pathFromUtf8(path)) : "";
        if (!bytes || bytes->empty()) {
            continue;
        }
        const auto suits = [&](const std::string& copy) {
            const Result<std::string> there = readFile(pathFromUtf8(copy));
            return !taken.contains(copy) &&
                   (there ? *there == *bytes : !QFileInfo::exists(QString::fromStdString(copy)));
        };
        const std::string name = toUtf8(pathFromUtf8(path).filename());
        const auto numbered = [&](int number) { return folder + numberedImageName(name, number); };
        taken.insert(copies[path] = firstThatSuits(folder + name, numbered, suits));
    }
    return copies;
}

Result<> makeImageCopies(const ImageCopies& copies) {
    if (copies.empty()) {
        return {};
    }
    StagedOutput output(pathFromUtf8(copies.begin()->second).parent_path(), StagedOutput::Care::Durable);
    for (const auto& [original, copy] : copies) {
        if (!QFileInfo::exists(QString::fromStdString(copy))) {
            VX_TRY_ASSIGN(const std::string bytes, readFile(pathFromUtf8(original)));
            VX_TRY(output.writeFile(toUtf8(pathFromUtf8(copy).filename()), bytes));
        }
    }
    VX_TRY(output.commit());
    return {};
}

} // namespace vx
