#include "tests/support/random_level.h"

#include "core/voxel/grid_builder.h"

namespace vx::test {

RandomLevel::RandomLevel(Random& random) {
    project.settings.resolution = resolution;
    const std::array definitions{AssetId::None, addDefinition(project, "stone"),
                                 addDefinition(project, "flower", RenderMode::Billboard)};
    const auto makeGrid = [&](int blocks, int reach) {
        GridBuilder grid;
        for (int index = 0; index < blocks; ++index) {
            Block block{.definition = definitions[random.between(0, 2)],
                        .turn = static_cast<std::uint8_t>(random.between(0, 3))};
            if (random.chance(0.7)) {
                std::vector<CellValue> cells(std::size_t{resolution} * resolution * resolution);
                std::ranges::generate(cells, [&] { return random.chance(0.2) ? ownMaterial : emptyCell; });
                block.shape = Shape::fromCells(resolution, cells);
            }
            grid.set({random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)},
                     block);
        }
        return grid.build();
    };
    level = addLevel(project, makeGrid(30, 2));
    Object model = namedAsset<Object>("rock");
    model.grid = makeGrid(4, 1);
    object = project.add(std::move(model));
}

std::vector<FilledCell> filledCells(const Project& project, const Grid& grid) {
    const int side = project.settings.resolution;
    std::vector<FilledCell> cells;
    grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
        const Definition* definition = project.definitions.find(block.definition);
        const bool billboard = definition != nullptr && definition->render == RenderMode::Billboard;
        const ShapePtr shape =
            project.shapeOf(block) && !billboard ? project.shapeOf(block)->turned(block.turn) : nullptr;
        Box{glm::ivec3(0), glm::ivec3(side)}.forEach([&](glm::ivec3 cell) {
            if (!shape || shape->filled(cell)) {
                cells.push_back({at * side + cell, block.definition, definition == nullptr || definition->solid});
            }
        });
    });
    return cells;
}

AssetId addDefinition(Project& project, const std::string& name, RenderMode render) {
    Definition definition = namedAsset<Definition>(name);
    definition.render = render;
    definition.solid = render != RenderMode::Billboard;
    return project.add(std::move(definition));
}

AssetId addLevel(Project& project, const Grid& grid) {
    Level level = namedAsset<Level>(project.levels.freeName("level"));
    level.grid = grid;
    return project.add(std::move(level));
}

ShapePtr slabShape(int resolution, int height) {
    std::vector<CellValue> cells(static_cast<std::size_t>(resolution) * resolution * resolution, emptyCell);
    std::fill_n(cells.begin(), resolution * resolution * height, ownMaterial);
    return Shape::fromCells(resolution, cells);
}

} // namespace vx::test
