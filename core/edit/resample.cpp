#include "core/edit/resample.h"

namespace vx {
namespace {

/// The commonest value in a box of a shape, or `emptyCell` when fewer than `least` of its cells are filled.
CellValue commonestValue(const Shape& shape, const Box& cells, int least) {
    std::vector<CellValue> filled;
    cells.forEach([&](glm::ivec3 cell) {
        if (shape.filled(cell)) {
            filled.push_back(shape.value(cell));
        }
    });
    std::ranges::sort(filled);
    const auto votes = [&](CellValue value) { return std::ranges::equal_range(filled, value).size(); };
    return std::ssize(filled) < least ? emptyCell : std::ranges::max(filled, {}, votes);
}

ShapePtr resampleShape(const Shape& shape, int resolution, bool keepTraces = false) {
    const int old = shape.resolution();
    const int span = std::max(1, old / resolution);
    const int least = keepTraces ? 1 : (span * span * span + 1) / 2;
    std::vector<CellValue> cells;
    Box::around({0, 0, 0}).scaled(resolution).forEach([&](glm::ivec3 cell) {
        const glm::ivec3 low = cell * old / resolution;
        cells.push_back(span == 1 ? shape.value(low) : commonestValue(shape, {low, low + span}, least));
    });
    ShapeStyle style = shape.style();
    if (style.secondaryHeight) {
        style.secondaryHeight = (*style.secondaryHeight * resolution + old / 2) / old;
    }
    ShapePtr result = Shape::fromCells(resolution, cells, style);
    return result->empty() && !shape.empty() ? resampleShape(shape, resolution, true) : result;
}

} // namespace

Result<Resampled> resampleProject(const Project& project, int resolution, const Progress& progress) {
    Resampled result{project};
    result.project.settings.resolution = resolution;
    std::map<ShapePtr, ShapePtr> done{{nullptr, nullptr}};
    const auto resample = [&](ShapePtr& shape) {
        const auto [known, isNew] = done.try_emplace(shape, shape);
        if (isNew && !progress.cancelled()) {
            known->second = resampleShape(*shape, resolution);
            const int old = shape->resolution();
            result.simplifiedShapes += resolution < old && *resampleShape(*known->second, old) != *shape ? 1 : 0;
        }
        shape = known->second;
    };
    double assetsDone = 0;
    const double assetCount =
        project.shapes.size() + project.definitions.size() + project.objects.size() + project.levels.size();
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        for (const T& asset : (project.*table).all()) {
            (result.project.*table).update(asset.id, [&]([[maybe_unused]] T& changed) {
                if constexpr (std::derived_from<T, GridAsset>) {
                    changed.grid = changed.grid.transformed([&](Block block) {
                        resample(block.shape);
                        block.drop = static_cast<std::uint8_t>(block.drop * resolution / project.settings.resolution);
                        return std::optional(block);
                    });
                    progress.report(++assetsDone / assetCount);
                } else if constexpr (requires { changed.shape; }) {
                    resample(changed.shape);
                    progress.report(++assetsDone / assetCount);
                }
            });
        }
    });
    if (progress.cancelled()) {
        return failCancelled();
    }
    return result;
}

} // namespace vx
