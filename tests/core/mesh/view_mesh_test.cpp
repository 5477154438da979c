#include "core/voxel/grid_builder.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"
#include "tests/support/unit_faces.h"

using namespace vx;

class ViewMeshTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheFacesOfTheRuleWithOrWithoutACutAway() {
        QVERIFY(test::holdsForSeeds(14, [](test::Random& random) {
            const Project project = test::randomProject(random, 4);
            const Grid& grid = project.levels[0].grid;
            ViewMeshOptions options;
            if (random.chance(0.5)) {
                options.clip = Box{{-99, -99, -99}, {random.between(-2, 9), random.between(-2, 5), 99}};
            }
            const Box blocks{{-3, -2, -2}, {3, 2, 2}};
            const BlockResolver resolver(project);
            VX_CLAIM(test::facesOfViewMesh(project, meshForView(resolver, grid, blocks, options), blocks.low) ==
                     test::facesByRule(project, grid, options.clip));
        }));
    }

    // A cache may rebuild only the boxes in or beside an edit.
    void meshingAfterEditsEqualsMeshingFromNothing() {
        QVERIFY(test::holdsForSeeds(8, [](test::Random& random) {
            const Project project = test::randomProject(random, 4);
            const BlockResolver resolver(project);
            Grid grid = project.levels[0].grid;
            const Box regions{{-2, -1, -1}, {2, 1, 1}};
            const auto meshOf = [&](glm::ivec3 region) {
                return meshForView(resolver, grid, Box::around(region).scaled(2));
            };
            std::map<glm::ivec3, ViewMesh, PositionLess> cache;
            regions.forEach([&](glm::ivec3 region) { cache[region] = meshOf(region); });
            for (int edit = 0; edit < 10; ++edit) {
                GridBuilder builder(grid);
                const glm::ivec3 at{random.between(-3, 2), random.between(-2, 1), random.between(-2, 1)};
                random.chance(0.3) ? builder.erase(at) : builder.set(at, {.shape = test::randomShape(random, 4, 0)});
                const Grid before = std::exchange(grid, builder.build());
                for (const glm::ivec3 block : grid.blocksDifferingFrom(before)) {
                    Box::around(block).grown(1).coarsened(1).intersected(regions).forEach(
                        [&](glm::ivec3 region) { cache[region] = meshOf(region); });
                }
            }
            for (const auto& [region, kept] : cache) {
                const ViewMesh fresh = meshOf(region);
                VX_CLAIM(kept.quads == fresh.quads);
                VX_CLAIM(kept.looks == fresh.looks);
            }
        }));
    }

    void aFloorIsSixQuadsAndABlockOnItDarkensItsFoot() {
        const BlockResolver resolver({});
        const Box all{{0, 0, 0}, {4, 2, 4}};
        GridBuilder grid;
        grid.fill({{0, 0, 0}, {4, 1, 4}}, {});
        QCOMPARE(meshForView(resolver, grid.build(), all).quads.size(), 6U);

        grid.set({1, 1, 1}, {});
        int darkened = 0;
        for (const ViewQuad& quad : meshForView(resolver, grid.build(), all).quads) {
            for (int corner = 0; corner < 4; ++corner) {
                const bool atFoot = Box{{16, 16, 16}, {33, 17, 33}}.contains(quad.corner(corner));
                QCOMPARE(quad.occlusionAt(corner) > 0, atFoot);
                darkened += atFoot ? 1 : 0;
            }
        }
        QVERIFY(darkened > 0);
    }
};

VX_TEST(ViewMeshTest)
#include "view_mesh_test.moc"
