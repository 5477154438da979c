#include "core/edit/problems.h"

#include "core/edit/profile_edits.h"
#include "core/edit/project_walk.h"
#include "core/model/image_refs.h"

namespace vx {
namespace {

bool needsTinting(const Project& project, const Block& block) {
    const ShapePtr& shape = project.shapeOf(block);
    const Palette* palette = shape ? project.palettes.find(shape->style().palette) : nullptr;
    return block.definition != AssetId::None && palette != nullptr &&
           std::ranges::any_of(shape->values(), [&](CellValue value) {
               const PaletteColor* paint = palette->colorOf(value);
               return paint != nullptr && paint->route != Route::Flat;
           });
}

} // namespace

AssetId firstAssetWithHiddenColors(const Project& project) {
    AssetId first = AssetId::None;
    if (project.settings.tinting) {
        return first;
    }
    const auto check = [&](const Asset& owner, const Block& block) {
        if (first == AssetId::None && needsTinting(project, block)) {
            first = owner.id;
        }
    };
    for (const Definition& definition : project.definitions.all()) {
        check(definition, {.definition = definition.id});
    }
    const auto checkGrids = [&](const auto& table) {
        for (const GridAsset& asset : table.all()) {
            forEachDistinctBlock(asset.grid, [&](const Block& block, int) { check(asset, block); });
        }
    };
    checkGrids(project.objects);
    checkGrids(project.levels);
    return first;
}

std::vector<ProjectProblem> findProblems(const Project& project) {
    std::vector<ProjectProblem> problems;
    for (const Profile& profile : project.profiles.all()) {
        const std::ptrdiff_t first = std::ssize(problems);
        forEachProfileImage(profile, [&](ImageSlot, const ImageRef& image) {
            ProjectProblem problem{ProjectProblem::Kind::UnusableImage, profile.id, image.path,
                                   project.images.problemWith(image)};
            if (project.images.find(image.path) != nullptr && !problem.cause.empty() &&
                std::find(problems.begin() + first, problems.end(), problem) == problems.end()) {
                problems.push_back(std::move(problem));
            }
        });
    }
    const auto checkSky = [&](const GridAsset& asset) {
        const std::string path = skyImageOf(asset);
        if (const ImageFile* file = project.images.find(path); file != nullptr && !file->pixels) {
            problems.push_back({ProjectProblem::Kind::UnusableImage, asset.id, path, file->problem});
        }
    };
    std::ranges::for_each(project.objects.all(), checkSky);
    std::ranges::for_each(project.levels.all(), checkSky);
    for (const Definition& definition : project.definitions.all()) {
        const Profile* profile = project.profiles.find(definition.profile);
        const ProfileFace* face = profile != nullptr ? profile->faceToward(Direction::Forward) : nullptr;
        if (definition.render == RenderMode::Billboard && (face == nullptr || face->map(MapKind::Color).empty())) {
            problems.push_back({ProjectProblem::Kind::BillboardWithoutImage, definition.id});
        }
    }
    if (const AssetId asset = firstAssetWithHiddenColors(project); asset != AssetId::None) {
        problems.push_back({ProjectProblem::Kind::ColorsHiddenByTinting, asset});
    }
    return problems;
}

} // namespace vx
