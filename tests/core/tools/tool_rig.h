#pragma once

#include "core/brushes/brushes.h"
#include "core/model/measure.h"
#include "tests/support/random_project.h"

namespace vx::test {

/// Works gestures with made-up rays, and keeps their results.
struct ToolRig {
    /// A named shape, full or empty, with red as the ink.
    static ToolRig ofShape(CellValue value) {
        ToolRig rig;
        auto shape = namedAsset<NamedShape>("shape");
        shape.shape = Shape::filledWith(16, value);
        rig.asset = rig.project.add(shape);
        return rig;
    }
    /// An empty level.
    static ToolRig ofLevel(Unit unit) {
        ToolRig rig;
        rig.asset = rig.project.add(namedAsset<Level>("level"));
        rig.unit = unit;
        rig.ink.value = ownMaterial;
        return rig;
    }

    Project project;
    Ink ink{1, addPalette(project, {{255, 0, 0}, {0, 0, 255}})};
    AssetId asset = AssetId::None;
    Unit unit = Unit::Cell;
    ToolSettings settings{.brush = &brushes().front()};
    Selection selection;
    std::optional<Layer> layer;
    std::optional<Box> visibleCells;

    Canvas canvas() const { return {project, asset, unit}; }
    ToolContext context() const { return {canvas(), settings, ink, selection, layer, visibleCells, 7}; }

    /// Straight at one face of the column through a unit, from far outside.
    Pointer at(glm::ivec3 position, Direction face = Direction::Top) const {
        const glm::dvec3 normal = normalOf(face);
        return {{(glm::dvec3(position) + 0.5) / canvas().unitsPerBlock() + 50.0 * normal, -normal}};
    }
    /// With Control held, level with the middle of a unit.
    Pointer raisedTo(glm::ivec3 position) const { return {at(position, Direction::Forward).ray, false, true}; }

    EditOutcome apply(const Edit& edit) {
        EditOutcome outcome = edit.run();
        project = outcome.project;
        selection = outcome.selection.value_or(Selection{selection.unit, selection.positions});
        return outcome;
    }
    EditOutcome drag(std::string_view brush, Mode mode, const std::vector<Pointer>& path) {
        settings.brush = &brushNamed(brush);
        settings.mode = mode;
        const std::unique_ptr<Gesture> gesture = startGesture(context(), path.front());
        for (const Pointer& pointer : path) {
            gesture->move(pointer);
        }
        return apply(gesture->edit());
    }

    CellValue cell(glm::ivec3 position) const {
        return inkAt(project, canvas().grid(), position).value_or(Ink{emptyCell}).value;
    }
    std::int64_t cellCount() const { return countFilledCells(project, canvas().grid()); }
    std::int64_t paintedCount() const {
        std::int64_t count = 0;
        const Canvas cells = canvas().inUnit(Unit::Cell);
        cells.forEachRun(cells.roughFrame(), [&](const Box& run, const Piece& piece) {
            count += std::get<Ink>(piece).value > ownMaterial ? run.volume() : 0;
        });
        return count;
    }
    VoxelSet filled() const { return canvas().filledIn(canvas().roughFrame()); }
    /// Null where there is none. Valid until the next edit.
    const Block* block(glm::ivec3 position) const { return project.levels.find(asset)->grid.blockAt(position); }
};

} // namespace vx::test
