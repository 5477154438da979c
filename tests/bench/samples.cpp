#include "tests/bench/samples.h"

#include "app/files/open_file.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_project.h"
#include "tests/support/test_paths.h"

#include <QTemporaryDir>

#include <cmath>

namespace vx::bench {
namespace {

constexpr int side = 16;

/// In cells, at a place in metres.
int groundHeight(double x, double z) {
    return static_cast<int>(side *
                            (22 + 4 * std::sin(x / 17 + 1) * std::cos(z / 23 + 2) + 0.6 * std::sin(x / 3 + z / 4)));
}

/// The blocks of a box whose cells are `valueAt(cell)`.
template <class ValueAt>
void sculpt(GridBuilder& grid, const Box& blocks, const Block& kind, AssetId palette, const ValueAt& valueAt) {
    std::vector<CellValue> cells;
    blocks.forEach([&](glm::ivec3 position) {
        cells.clear();
        Box::around(position).scaled(side).forEach([&](glm::ivec3 cell) { cells.push_back(valueAt(cell)); });
        Block block = kind;
        block.shape = Shape::fromCells(side, cells, {palette});
        if (!block.shape->empty()) {
            grid.set(position, block);
        }
    });
}

/// Calls `sculptColumn(blocks, heightAt)` with the blocks that the surface crosses in each column.
template <class SculptColumn>
void forEachColumn(int metres, int thickness, const SculptColumn& sculptColumn) {
    Box{{0, 0, 0}, {metres, 1, metres}}.forEach([&](glm::ivec3 column) {
        std::array<int, side * side> heights{};
        for (int index = 0; index < side * side; ++index) {
            const glm::dvec2 within = glm::ivec2(index % side, index / side);
            heights[index] = groundHeight(column.x + within.x / side, column.z + within.y / side);
        }
        const auto [low, high] = std::ranges::minmax(heights);
        sculptColumn(Box{{column.x, (low - thickness) / side, column.z}, {column.x + 1, high / side + 1, column.z + 1}},
                     [&](glm::ivec3 cell) { return heights[cell.x % side + side * (cell.z % side)]; });
    });
}

AssetId addTinted(Project& project, const std::string& name, Color tint) {
    auto definition = namedAsset<Definition>(name);
    definition.tint = tint;
    return project.add(definition);
}

AssetId addTree(Project& project) {
    GridBuilder grid;
    sculpt(grid, {{0, 0, 0}, {2, 3, 2}}, {}, test::addPalette(project, {{107, 74, 43}, {63, 125, 50}, {76, 145, 64}}),
           [](glm::ivec3 cell) {
               if (Box{{14, 0, 14}, {18, 20, 18}}.contains(cell)) {
                   return 1;
               }
               return glm::distance(glm::dvec3(cell) + 0.5, glm::dvec3(16, 32, 16)) < 15
                          ? 2 + (cell.x + cell.y * cell.z) % 2
                          : emptyCell;
           });
    auto tree = namedAsset<Object>("tree");
    tree.grid = grid.build();
    tree.pivot = {1, 0, 1};
    return project.add(tree);
}

Project withLevel(Project project, GridBuilder& grid, std::vector<Instance> instances = {}) {
    auto level = namedAsset<Level>("sample");
    level.grid = grid.build();
    level.instances = std::move(instances);
    project.add(level);
    return project;
}

Project hills(int metres) {
    Project project;
    const Block soil{.definition = addTinted(project, "soil", {122, 90, 58})};
    const Block turf{.definition = addTinted(project, "turf", {106, 168, 79})};
    const int floor = metres <= chunkSide ? chunkSide : 0;
    GridBuilder grid;
    if (metres <= 100) {
        forEachColumn(metres, 1, [&](const Box& blocks, const auto& heightAt) {
            grid.fill({{blocks.low.x, floor, blocks.low.z}, {blocks.high.x, blocks.low.y, blocks.high.z}}, soil);
            sculpt(grid, blocks, turf, AssetId::None,
                   [&](glm::ivec3 cell) { return cell.y < heightAt(cell) ? ownMaterial : emptyCell; });
        });
    } else {
        std::vector<Block> slabs(side, turf);
        for (int height = 0; height < side; ++height) {
            slabs[height].shape = Shape::fromRuns(
                side, std::array{CellRun{256 * (height + 1), ownMaterial}, CellRun{256 * (15 - height), emptyCell}});
        }
        grid.fill({{0, 0, 0}, {metres, chunkSide, metres}}, soil);
        Box{{0, 0, 0}, {metres, 1, metres}}.forEach([&](glm::ivec3 at) {
            const int top = groundHeight(at.x, at.z) - 1;
            grid.fill({{at.x, chunkSide, at.z}, {at.x + 1, top / side, at.z + 1}}, soil);
            grid.set({at.x, top / side, at.z}, slabs[top % side]);
        });
    }
    test::Random random(1);
    std::vector<Instance> trees(metres * metres / 25, {.object = addTree(project)});
    for (Instance& tree : trees) {
        const glm::ivec2 spot{random.between(2, metres - 3), random.between(2, metres - 3)};
        const int ground = groundHeight(spot.x, spot.y) / side;
        tree.id = project.newId();
        tree.position = {spot.x, ground, spot.y};
    }
    return withLevel(project, grid, std::move(trees));
}

AssetId addRainbow(Project& project) {
    std::vector<Color> colors;
    colors.reserve(8);
    for (std::uint8_t step = 0; step < 8; ++step) {
        colors.push_back({static_cast<std::uint8_t>(30 * step), 120, static_cast<std::uint8_t>(250 - 30 * step)});
    }
    return test::addPalette(project, colors);
}

} // namespace

const Project& sampleLevel(LevelSize size) {
    static std::map<LevelSize, Project> made;
    if (!made.contains(size)) {
        made[size] = hills(std::array{chunkSide, 100, 1000}[static_cast<int>(size)]);
    }
    return made[size];
}

const Project& starterVillage() {
    static const Project project = openFile(test::sourceFolder() / "resources/starter/starter.vxp")->project;
    return project;
}

Project caves(int cells) {
    test::Random random(1);
    std::array<glm::vec3, 6> waves{};
    for (glm::vec3& wave : waves) {
        wave = glm::dvec3{random.real(-0.15, 0.15), random.real(-0.15, 0.15), random.real(-0.15, 0.15)};
    }
    const Box cube{glm::ivec3(0), glm::ivec3(cells)};
    Project project;
    GridBuilder grid;
    sculpt(grid, cube.coarsened(4), {}, addRainbow(project), [&](glm::ivec3 cell) {
        float field = 0;
        for (const glm::vec3 wave : waves) {
            field += std::sin(glm::dot(wave, glm::vec3(cell)));
        }
        return field > 0.8F && cube.contains(cell) ? 1 + cell.y / 25 % 8 : emptyCell;
    });
    return withLevel(project, grid);
}

Project noise(int cells) {
    test::Random random(1);
    Project project;
    GridBuilder grid;
    sculpt(grid, Box{glm::ivec3(0), glm::ivec3(cells)}.coarsened(4), {}, addRainbow(project),
           [&](glm::ivec3) { return random.chance(0.5) ? random.between(1, 8) : emptyCell; });
    return withLevel(project, grid);
}

Project thinHills(int cells) {
    Project project;
    const AssetId palette = addRainbow(project);
    GridBuilder grid;
    forEachColumn(cells / side, 4, [&](const Box& blocks, const auto& heightAt) {
        sculpt(grid, blocks, {}, palette, [&](glm::ivec3 cell) {
            const int depth = heightAt(cell) - cell.y;
            return depth < 0 || depth >= 4 ? emptyCell : std::min(depth, 1) + 1;
        });
    });
    return withLevel(project, grid);
}

const std::filesystem::path& scratchFolder() {
    static const QTemporaryDir folder;
    static const std::filesystem::path path = folder.path().toStdString();
    return path;
}

} // namespace vx::bench
