#include "core/placement/instances.h"
#include "core/view/light_volume.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

using namespace vx;

class LightVolumeTest : public QObject {
    Q_OBJECT

    /// A tunnel along x, open at x = 0, and beside it a sealed room.
    static Project tunnel() {
        Project project;
        GridBuilder grid;
        grid.fill({{0, 0, 0}, {32, 6, 9}}, {});
        grid.clear({{0, 1, 1}, {30, 4, 4}});
        grid.clear({{20, 1, 5}, {30, 4, 8}});
        test::addLevel(project, grid.build());
        return project;
    }
    static LightVolume lit(const Project& project, const std::optional<Box>& visible = {}) {
        LevelLight light;
        light.update(project, project.levels[0].id, {{0, 0, 0}, {32, 6, 9}}, {16, 3, 4}, visible);
        return light.volume();
    }
    /// The red of its lamps, and the sky that it lacks.
    static std::pair<int, int> at(const LightVolume& volume, glm::ivec3 block) {
        const glm::ivec3 size = volume.blocks.size();
        const glm::ivec3 own = block - volume.blocks.low;
        const std::size_t index = own.x + 2 * size.x * (own.z + size.z * own.y);
        return {volume.texels.at(index).r, volume.texels.at(index + size.x).r};
    }

private slots:
    void aCaveGetsDarkerFromItsMouth() {
        const LightVolume volume = lit(tunnel());
        QCOMPARE(at(volume, {10, 6, 2}).second, 0);
        QCOMPARE(at(volume, {0, 2, 2}).second, 0);
        QVERIFY(at(volume, {5, 2, 2}).second > 50 && at(volume, {5, 2, 2}).second < 200);
        QCOMPARE(at(volume, {20, 2, 2}).second, 255);
    }

    void daylightAloneCostsNothing() { QVERIFY(lit(tunnel(), Box{{0, 0, 0}, {512, 48, 512}}).blocks.empty()); }

    void aLampLightsItsRoomAndNotTheNext() {
        Project project = tunnel();
        addInstance(project, project.levels[0].id, {.position = {25.5, 2.5, 2.5}, .marking = Marking{.light = Lamp{}}});
        const LightVolume volume = lit(project);
        QVERIFY(at(volume, {24, 2, 2}).first > at(volume, {21, 2, 2}).first && at(volume, {21, 2, 2}).first > 0);
        QCOMPARE(at(volume, {25, 2, 5}).first, 0);
    }

    void glowingCellsLightTheirSurroundings() {
        Project project = tunnel();
        auto palette = namedAsset<Palette>("fire");
        palette.colors.push_back({.color = {255, 0, 0}, .finish = {.emission = 1}});
        const ShapePtr ember = Shape::filledWith(16, 1, {project.add(palette)});
        project.levels.update(project.levels[0].id, [&](Level& level) {
            GridBuilder grid(level.grid);
            grid.set({25, 1, 6}, {.shape = ember});
            level.grid = grid.build();
        });
        const LightVolume volume = lit(project);
        QVERIFY(at(volume, {23, 1, 6}).first > 50);
        QCOMPARE(at(volume, {25, 1, 3}).first, 0);
    }
};

VX_TEST(LightVolumeTest)
#include "light_volume_test.moc"
