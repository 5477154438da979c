#include "importers/common/model_builder.h"

#include "core/base/numbering.h"
#include "core/base/parallel.h"
#include "core/base/refusal.h"
#include "core/model/color_reduction.h"
#include "importers/common/import_limits.h"
#include "importers/common/read_with.h"

#include <utility>

namespace vx {

ModelBuilder::ModelBuilder(const ImportSource& source, const ImportOptions& options) {
    project_.settings.resolution = options.resolution;
    palette_.id = project_.newId();
    palette_.name = levelNameOf(source);
}

CellValue ModelBuilder::valueOf(Color color) {
    const auto [known, isNew] = values_.try_emplace(color.packed(), static_cast<CellValue>(colors().size() + 1));
    if (isNew) {
        if (colors().size() == limits::modelColors) {
            refuse(say("the model has more than the limit of %1", counted(limits::modelColors, "colour")));
        }
        colors().push_back(paletteColorOf(color));
    }
    return known->second;
}

void ModelBuilder::expectCells(std::int64_t count) const {
    if (cellCount_ + count > limits::modelCells) {
        refuse(say("the model has more than the limit of %1", counted(limits::modelCells, "voxel")));
    }
}

void ModelBuilder::setRow(glm::ivec3 first, int count, CellValue value) {
    expectCells(count);
    cellCount_ += count;
    const int shift = project_.settings.cellShift();
    for (const int end = first.x + count; first.x < end;) {
        if (lastStrokes_ == nullptr || first >> shift != lastBlock_) {
            lastBlock_ = first >> shift;
            lastStrokes_ = &openBlocks_[lastBlock_];
        }
        const glm::ivec3 within = first & (resolution() - 1);
        const auto start = static_cast<std::uint16_t>(within.x | (within.z | within.y << shift) << shift);
        const auto length = static_cast<std::uint16_t>(std::min(end - first.x, resolution() - within.x));
        Stroke* last = lastStrokes_->empty() ? nullptr : &lastStrokes_->back();
        if (last != nullptr && last->value == value && last->start + last->count == start) {
            last->count += length;
        } else {
            lastStrokes_->push_back({start, length, value});
        }
        first.x += length;
    }
}

void ModelBuilder::closeBlocks() {
    // Blocks that were drawn alike, as inside a solid, are made once.
    Numbering<std::string_view, std::hash<std::string_view>> drawings;
    std::vector<const std::vector<Stroke>*> distinct;
    std::vector<std::pair<glm::ivec3, std::uint32_t>> blocks;
    for (const auto& [position, strokes] : openBlocks_) {
        const std::string_view bytes(reinterpret_cast<const char*>(strokes.data()), strokes.size() * sizeof(Stroke));
        if (blocks.emplace_back(position, drawings.numberOf(bytes)).second == distinct.size()) {
            distinct.push_back(&strokes);
        }
    }
    std::vector<ShapePtr> shapes(distinct.size());
    parallelFor(distinct.size(), [&](std::size_t index) {
        std::vector<CellValue> cells(1 << 3 * project_.settings.cellShift(), emptyCell);
        for (const Stroke stroke : *distinct[index]) {
            std::fill_n(&cells[stroke.start], stroke.count, stroke.value);
        }
        shapes[index] = shapes_.intern(Shape::fromCells(resolution(), cells, style()));
    });
    for (const auto& [position, drawing] : blocks) {
        shapes[drawing]->empty() ? grid_.erase(position) : grid_.set(position, {.shape = shapes[drawing]});
    }
    openBlocks_ = decltype(openBlocks_)(); // clear() would keep the buckets, and visit them at every later call.
    lastStrokes_ = nullptr;
}

Grid ModelBuilder::takeGrid() {
    closeBlocks();
    return std::exchange(grid_, GridBuilder()).build();
}

Object& ModelBuilder::addObject(std::string_view name, Grid grid, glm::ivec3 pivot) {
    const std::string wanted = trimmed(name).empty() ? palette_.name : validUtf8(name);
    Object& object = objects_.emplace_back(namedAsset<Object>(objectNames_.claim(wanted)));
    object.id = project_.newId();
    object.grid = std::move(grid);
    object.pivot = glm::dvec3(pivot) / static_cast<double>(resolution());
    return object;
}

Instance& ModelBuilder::place(AssetId object, glm::ivec3 cell) {
    return level_.instances.toChange().emplace_back(Instance{
        .id = project_.newId(), .object = object, .position = glm::dvec3(cell) / static_cast<double>(resolution())});
}

Instance& ModelBuilder::placeAround(std::string_view name, glm::dvec3 pivot, glm::dvec3 position) {
    Object& object = addObject(name, takeGrid(), {});
    object.pivot = pivot / static_cast<double>(resolution());
    Instance& instance = place(object.id, {});
    instance.position = position / static_cast<double>(resolution());
    return instance;
}

void ModelBuilder::placeDrawing(std::string_view name, const Box& cells, glm::ivec3 offset) {
    const glm::ivec3 pivot = cells.low + cells.size() / 2 * glm::ivec3(1, 0, 1);
    place(addObject(name, takeGrid(), pivot).id, pivot + offset);
}

Imported ModelBuilder::finish() {
    level_.name = palette_.name;
    project_.add(std::move(level_));
    project_.palettes.put(std::move(palette_));
    project_.objects.addAll(std::move(objects_));
    return {std::move(project_), std::move(warnings_)};
}

} // namespace vx
