#include "core/base/parallel.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"
#include "tests/support/unit_faces.h"

using namespace vx;

class ExportMeshTest : public QObject {
    Q_OBJECT

    static Result<SceneMesh> meshOf(const Project& project, MeshOptions options = {}) {
        return meshForExport(project, sceneOf(project, project.levels[0].id), options);
    }

    static Project floorOf(Project project, const Block& block, int side) {
        GridBuilder grid;
        grid.fill({{0, 0, 0}, {side, 1, side}}, block);
        auto level = namedAsset<Level>("floor");
        level.grid = grid.build();
        project.add(level);
        return project;
    }

    static std::size_t texelCount(const SceneMesh& mesh) {
        std::size_t texels = 0;
        for (const MeshMaterial& material : mesh.materials) {
            texels += material.map(MapKind::Color)->pixels.size();
        }
        return texels;
    }

private slots:
    void everyModeShowsTheFacesOfTheRule() {
        QVERIFY(test::holdsForSeeds(14, [](test::Random& random) {
            const Project project = test::randomProject(random, random.chance(0.7) ? 4 : 8);
            const test::UnitFaces expected = test::facesByRule(project, project.levels[0].grid);
            for (const MeshMode mode : {MeshMode::Compact, MeshMode::Palette}) {
                const SceneMesh mesh = meshOf(project, {mode}).value();
                VX_CLAIM(test::facesOfMesh(mesh, mesh.meshes[0]) == expected);
            }
            const SceneMesh unwelded = meshOf(project, {.weldQuads = false}).value();
            VX_CLAIM(test::facesOfMesh(unwelded, unwelded.meshes[0]) == expected);
        }));
    }

    void theWiderRowsGiveTheSameFaces() {
        for (const int resolution : {16, 32}) {
            test::Random random(resolution);
            Project project;
            const AssetId palette = test::addPalette(project, {{200, 0, 0}, {0, 200, 0}});
            project.settings.resolution = resolution;
            project = floorOf(project, {.shape = test::randomShape(random, resolution, 2, {palette})}, 2);
            const SceneMesh mesh = meshOf(project).value();
            QVERIFY(test::facesOfMesh(mesh, mesh.meshes[0]) == test::facesByRule(project, project.levels[0].grid));
        }
    }

    void watertightMeshesAreClosedAndKeepEveryFace() {
        QVERIFY(test::holdsForSeeds(14, [](test::Random& random) {
            const Project project = test::randomProject(random, 4);
            const MeshMode mode = random.chance(0.5) ? MeshMode::Compact : MeshMode::Palette;
            const SceneMesh mesh = meshOf(project, {mode, true, random.chance(0.5)}).value();
            VX_CLAIM(test::countOpenEdges(mesh.meshes[0]) == 0);
            const test::UnitFaces found = test::facesOfMesh(mesh, mesh.meshes[0]);
            for (const auto& [face, color] : test::facesByRule(project, project.levels[0].grid)) {
                VX_CLAIM(found.count(face) == 1U);
                VX_CLAIM(found.find(face)->second == color);
            }
        }));
    }

    void aStairTakesTwentyTriangles() {
        std::vector<CellValue> cells(4096, ownMaterial);
        Box{{0, 8, 8}, {16, 16, 16}}.forEach([&](glm::ivec3 at) { cells[at.x + 16 * at.z + 256 * at.y] = emptyCell; });
        QCOMPARE(meshOf(test::projectOfShape({}, Shape::fromCells(16, cells)))->triangleCount(), 20U);
    }

    void compactMergesAcrossColoursAndPaletteDoesNot() {
        Project project;
        const AssetId palette = test::addPalette(project, {{200, 0, 0}, {0, 200, 0}});
        project = test::projectOfShape(project,
                                       Shape::fromRuns(16, std::array{CellRun{2048, 1}, CellRun{2048, 2}}, {palette}));
        QCOMPARE(meshOf(project)->triangleCount(), 12U);
        QCOMPARE(meshOf(project, {MeshMode::Palette})->triangleCount(), 20U);
    }

    void textureSizeFollowsTheContentNotTheArea() {
        test::Random random(1);
        Project project;
        auto definition = namedAsset<Definition>("ground");
        definition.profile = test::addRandomProfile(project, random, 16);
        const AssetId ground = project.add(definition);
        const SceneMesh textured = meshOf(floorOf(project, {.definition = ground}, 100)).value();
        QCOMPARE(textured.triangleCount(), 12U);
        QCOMPARE(texelCount(textured), 4U * 16 * 16);
        QVERIFY(texelCount(meshOf(floorOf({}, {}, 100)).value()) <= 16);
    }

    void noAtlasPagePassesTheLimit() {
        test::Random random(2);
        Project project;
        project.settings.resolution = 32;
        const AssetId palette = test::addPalette(project, {{200, 0, 0}, {0, 200, 0}});
        std::vector<CellValue> cells(32 * 32 * 32, emptyCell);
        std::generate_n(cells.begin(), 32 * 32, [&] { return random.between(1, 2); });
        GridBuilder grid;
        grid.fill({{0, 0, 0}, {300, 1, 1}}, {.shape = Shape::fromCells(32, cells, {palette})});
        const SceneMesh mesh = meshForExport(project, {.grid = grid.build()}, {}).value();
        QCOMPARE(mesh.materials.size(), 1U);
        QVERIFY(mesh.materials[0].map(MapKind::Color)->width <= 4096);
        QVERIFY2(texelCount(mesh) < 2U * 300 * 32 * 32, "repeated stretches should share their charts");
    }

    void aBillboardIsEightTrianglesAndHidesNothing() {
        Project project;
        auto flower = namedAsset<Definition>("flower");
        flower.render = RenderMode::Billboard;
        GridBuilder grid;
        grid.set({0, 1, 0}, {.definition = project.add(flower)});
        grid.set({0, 0, 0}, {});
        const SceneMesh mesh = meshForExport(project, {.grid = grid.build()}, {}).value();
        QCOMPARE(mesh.triangleCount(), 20U);
        for (const MeshPart& part : mesh.meshes[0].parts) {
            const auto at = [&](int corner) {
                return glm::dvec3(mesh.meshes[0].positions[part.corners[corner].position]);
            };
            QVERIFY(glm::dot(glm::normalize(glm::cross(at(1) - at(0), at(2) - at(0))), meshNormal(part.normal)) >
                    0.999);
        }
    }

    void finishesGetMapsOfTheirOwn() {
        Project project;
        auto palette = namedAsset<Palette>("lamp");
        palette.colors.push_back({.color = {200, 100, 0}, .finish = {.emission = 0.5, .metallic = 1}});
        const AssetId id = project.add(palette);
        const MeshMaterial material =
            meshOf(test::projectOfShape(project, Shape::filledWith(16, 1, {id})))->materials[0];
        QVERIFY(material.map(MapKind::Emission)->at(1, 1) == Color({146, 71, 0})); // Half the light.
        QCOMPARE(material.map(MapKind::Metallic)->at(1, 1).r, 255);
        QVERIFY(!material.map(MapKind::Smoothness));
    }

    void theResultIsTheSameOnAnyNumberOfThreads() {
        test::Random random(3);
        const Project project = test::randomProject(random, 32);
        limitThreads(1);
        const SceneMesh alone = meshOf(project).value();
        limitThreads(0);
        const SceneMesh together = meshOf(project).value();
        QVERIFY(alone.meshes[0].positions == together.meshes[0].positions);
        QVERIFY(alone.meshes[0].texturePoints == together.meshes[0].texturePoints);
        QVERIFY(*alone.materials[0].map(MapKind::Color) == *together.materials[0].map(MapKind::Color));
    }

    void failuresSayWhy() {
        QVERIFY(meshOf(test::projectOfShape({}, Shape::filledWith(16, emptyCell))).error().message().contains("empty"));

        Project project;
        auto profile = namedAsset<Profile>("lost");
        profile.face(FaceSlot::Side).emplace().map(MapKind::Color).path = "/art/lost.png";
        auto definition = namedAsset<Definition>("lost");
        definition.profile = project.add(profile);
        const AssetId lost = project.add(definition);
        QVERIFY(meshOf(floorOf(project, {.definition = lost}, 1)).error().message().contains("lost.png"));
        QVERIFY2(meshOf(floorOf(project, {}, 1)).has_value(), "an image that no face shows is not needed");

        const Progress cancelled{Progress::Listener{}};
        cancelled.cancel();
        QVERIFY(meshForExport(project, sceneOf(project, lost), {}, cancelled).error().cancelled);
    }
};

VX_TEST(ExportMeshTest)
#include "export_mesh_test.moc"
