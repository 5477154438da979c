#include "app/files/image_files.h"

#include "app/files/read_file.h"
#include "app/files/utf8_path.h"
#include "core/base/parallel.h"
#include "core/model/image_refs.h"
#include "importers/common/image_reader.h"

#include <set>

namespace vx {

ImageFile loadImageFile(const std::string& path) {
    CaseFinder finder;
    return loadImageFile(path, finder);
}

ImageFile loadImageFile(const std::string& path, CaseFinder& finder) {
    const Result<std::string> bytes = readFile(finder.find(pathFromUtf8(path)));
    if (!bytes) {
        return {nullptr, bytes.error().cause};
    }
    Result<Image> image = decodeImage(*bytes);
    return image ? ImageFile{std::make_shared<const Image>(*std::move(image))}
                 : ImageFile{nullptr, image.error().cause};
}

std::vector<std::string> imagePathsOf(const Project& project) {
    std::set<std::string> paths;
    for (const ImageRef* reference : imageRefsOf(project)) {
        paths.insert(reference->path);
    }
    const auto addReferences = [&](const GridAsset& asset) {
        std::ranges::transform(asset.references, std::inserter(paths, paths.end()), &ReferenceImage::path);
        if (const std::string sky = skyImageOf(asset); !sky.empty()) {
            paths.insert(sky);
        }
    };
    std::ranges::for_each(project.objects.all(), addReferences);
    std::ranges::for_each(project.levels.all(), addReferences);
    return {paths.begin(), paths.end()};
}

std::vector<std::string> loadImages(Project& project) {
    std::vector<std::string> paths = imagePathsOf(project);
    std::erase_if(paths, [&](const std::string& path) { return project.images.find(path) != nullptr; });
    std::vector<ImageFile> files(paths.size());
    CaseFinder finder;
    parallelFor(paths.size(), [&](std::size_t index) { files[index] = loadImageFile(paths[index], finder); });
    for (std::size_t index = 0; index < paths.size(); ++index) {
        project.images.put(paths[index], std::move(files[index]));
    }
    std::set<std::string> warnings;
    const auto check = [&](const ImageRef& reference) {
        if (const std::string problem = project.images.problemWith(reference); !problem.empty()) {
            warnings.insert(say("the image %1 cannot be shown: %2", reference.path, problem));
        }
    };
    for (const ImageRef* reference : imageRefsOf(project)) {
        check(*reference);
    }
    const auto checkSky = [&](const GridAsset& asset) { check({skyImageOf(asset)}); };
    std::ranges::for_each(project.objects.all(), checkSky);
    std::ranges::for_each(project.levels.all(), checkSky);
    return {warnings.begin(), warnings.end()};
}

} // namespace vx
