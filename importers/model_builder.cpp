#include "model_builder.h"

#include "base/parallel.h"
#include "import_limits.h"
#include "model/color_reduction.h"
#include "refusal.h"

#include <utility>

namespace vx {

ModelBuilder::ModelBuilder(const ImportSource& source, const ImportOptions& options) {
    project_.settings.resolution = options.resolution;
    palette_.id = project_.newId();
    palette_.name = source.name.empty() ? "model" : validUtf8(source.name);
}

CellValue ModelBuilder::valueOf(Color color) {
    const auto [known, isNew] = values_.try_emplace(color.packed(), static_cast<CellValue>(colors().size() + 1));
    if (isNew) {
        if (colors().size() == limits::modelColors) {
            refuse("the model has more than the limit of " + counted(limits::modelColors, "colour"));
        }
        colors().push_back(paletteColorOf(color));
    }
    return known->second;
}

void ModelBuilder::set(glm::ivec3 cell, CellValue value) {
    const int shift = project_.settings.cellShift();
    if (lastCells_ == nullptr || cell >> shift != lastBlock_) {
        lastBlock_ = cell >> shift;
        lastCells_ = openBlocks_.try_emplace(lastBlock_, 1 << 3 * shift, emptyCell).first->second.data();
    }
    if (++cellCount_ > limits::modelCells) {
        refuse("the model has more than the limit of " + counted(limits::modelCells, "voxel"));
    }
    const glm::ivec3 within = cell & (resolution() - 1);
    lastCells_[within.x | (within.z | within.y << shift) << shift] = value;
}

void ModelBuilder::closeBlocks() {
    std::vector<std::pair<glm::ivec3, std::vector<CellValue>>> blocks(std::make_move_iterator(openBlocks_.begin()),
                                                                      std::make_move_iterator(openBlocks_.end()));
    openBlocks_.clear();
    lastCells_ = nullptr;
    std::vector<ShapePtr> shapes(blocks.size());
    std::atomic<int> merged = 0;
    parallelFor(blocks.size(), [&](std::size_t index) {
        std::vector<CellValue>& cells = blocks[index].second;
        ShapePtr shape = Shape::fromCells(resolution(), cells, style());
        if (!shape) {
            mergeNearestColors(cells, palette_.colors, limits::colorsPerShape);
            shape = Shape::fromCells(resolution(), cells, style());
            ++merged;
        }
        shapes[index] = shapes_.intern(std::move(shape));
    });
    mergedBlocks_ += merged;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        grid_.set(blocks[index].first, {.shape = shapes[index]});
    }
}

Grid ModelBuilder::takeGrid() {
    closeBlocks();
    return std::exchange(grid_, GridBuilder()).build();
}

AssetId ModelBuilder::addObject(std::string_view name, Grid grid, glm::ivec3 pivot) {
    const std::string wanted = trimmed(name).empty() ? palette_.name : validUtf8(name);
    Object& object = objects_.emplace_back(namedAsset<Object>(objectNames_.claim(wanted)));
    object.id = project_.newId();
    object.grid = std::move(grid);
    object.pivot = glm::dvec3(pivot) / static_cast<double>(resolution());
    return object.id;
}

Instance& ModelBuilder::place(AssetId object, glm::ivec3 cell) {
    return instances_.emplace_back(Instance{
        .id = project_.newId(), .object = object, .position = glm::dvec3(cell) / static_cast<double>(resolution())});
}

void ModelBuilder::placeDrawing(std::string_view name, const Box& cells, glm::ivec3 offset) {
    const glm::ivec3 pivot = cells.low + cells.size() / 2 * glm::ivec3(1, 0, 1);
    place(addObject(name, takeGrid(), pivot), pivot + offset);
}

Imported ModelBuilder::finish() {
    if (mergedBlocks_ > 0) {
        warn("the nearest colours were merged in " + counted(mergedBlocks_, "block") + " with more than 255 colours");
    }
    auto level = namedAsset<Level>(palette_.name);
    level.instances = std::move(instances_);
    project_.add(std::move(level));
    project_.palettes.put(std::move(palette_));
    project_.objects.addAll(std::move(objects_));
    return {std::move(project_), std::move(warnings_)};
}

} // namespace vx
