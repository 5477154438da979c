#include "core/model/picking.h"
#include "core/raster/renderer.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"
#include "tests/support/unit_faces.h"

using namespace vx;

class RendererTest : public QObject {
    Q_OBJECT

    static Scene levelScene(const Project& project) { return sceneOf(project, project.levels[0].id); }

    /// Straight down on the block at the origin, a pixel to a cell.
    static Image fromAbove(const Project& project, const Scene& scene, RenderOptions options) {
        Camera camera{.target = {0.5, 0, 0.5}, .yaw = 0, .pitch = 90, .distance = 1, .orthographic = true};
        camera.distance = 0.5 / camera.halfHeight();
        options.width = options.height = 16;
        options.samples = 1;
        return renderScene(project, scene, camera, options).value();
    }

private slots:
    void unlitPixelsAreTheSurfaceColours() {
        test::Random random(1);
        Project project;
        auto definition = namedAsset<Definition>("leaves");
        definition.profile = test::addRandomProfile(project, random, 16, true);
        definition.render = RenderMode::Cutout;
        definition.tint = {255, 128, 64};
        const Scene scene = sceneOf(project, project.add(definition));
        const Image image = fromAbove(project, scene, {.lit = false});
        int holes = 0;
        for (const auto& [face, color] : test::facesByRule(project, scene.grid)) {
            if (face[3] == indexOf(Direction::Top)) {
                QVERIFY(image.at(face[0], face[2]) == (color.a == 0 ? Color{0, 0, 0, 0} : color));
                holes += color.a == 0 ? 1 : 0;
            }
        }
        QVERIFY(holes > 0);
    }

    void glassShowsWhatIsBehindItOnceHoweverThick() {
        Project project;
        auto palette = namedAsset<Palette>("paint");
        palette.colors = {{{255, 0, 0}}, {.color = {0, 0, 255}, .finish = {.opacity = 0.5}}};
        const AssetId id = project.add(palette);
        project =
            test::projectOfShape(project, Shape::fromRuns(16, std::array{CellRun{128, 1}, CellRun{3968, 2}}, {id}));
        const Image image = fromAbove(project, levelScene(project), {.lit = false});
        QVERIFY(image.at(3, 3) == Color({187, 0, 188, 255}));
        QVERIFY(image.at(3, 12) == Color({0, 0, 255, 128}));
        QVERIFY(fromAbove(project, levelScene(project), {.lit = false, .clip = Box{{0, 0, 0}, {16, 1, 16}}}).at(3, 3) ==
                Color({255, 0, 0}));
    }

    void cornersAndShadowsAreDarker() {
        std::vector<CellValue> cells(4096, emptyCell);
        std::fill_n(cells.begin(), 256, ownMaterial);
        Box{{4, 1, 0}, {5, 6, 16}}.forEach([&](glm::ivec3 at) { cells[at.x + 16 * at.z + 256 * at.y] = ownMaterial; });
        const Project project = test::projectOfShape({}, Shape::fromCells(16, cells));
        const Image occluded = fromAbove(project, levelScene(project), {.shadows = false});
        QVERIFY(occluded.at(5, 8).g + 15 < occluded.at(6, 8).g);
        const Image shadowed = fromAbove(project, levelScene(project), {.ambientOcclusion = false});
        QVERIFY(shadowed.at(6, 8).g + 40 < shadowed.at(14, 8).g);
    }

    void thumbnailsAreFilledButNeverTouched() {
        QVERIFY(test::holdsForSeeds(12, [](test::Random& random) {
            Project project;
            auto object = namedAsset<Object>("lump");
            GridBuilder grid;
            grid.set({3, 0, -20}, {.shape = test::randomShape(random, 16, 0)});
            grid.set({random.between(4, 6), 0, -20}, {});
            object.grid = grid.build();
            auto level = namedAsset<Level>("level");
            level.instances =
                std::vector<Instance>{{.object = project.add(object),
                                       .rotation = glm::angleAxis(random.real(0, 6), glm::dvec3(0.6, 0.8, 0)),
                                       .scale = {-1, 2, 1}}};
            project.add(level);
            const Image image =
                renderThumbnail(project, levelScene(project), random.between(40, 80), random.between(40, 80)).value();
            Box drawn;
            Box{{0, 0, 0}, {image.width, image.height, 1}}.forEach(
                [&](glm::ivec3 at) { drawn = image.at(at.x, at.y).a > 0 ? drawn.united(Box::around(at)) : drawn; });
            VX_CLAIM(drawn.low.x > 0 && drawn.low.y > 0 && drawn.high.x < image.width && drawn.high.y < image.height);
            VX_CLAIM(drawn.size().x > 0.85 * image.width || drawn.size().y > 0.85 * image.height);
            VX_CLAIM(std::ranges::any_of(image.pixels, [](Color pixel) { return pixel.a > 0 && pixel.a < 255; }));
        }));
    }

    void instancesAreDrawnWhereRaysPickThem() {
        test::Random random(4);
        Project project;
        auto object = namedAsset<Object>("lump");
        GridBuilder grid;
        grid.set({0, 0, 0}, {.shape = test::randomShape(random, 16, 0)});
        object.grid = grid.build();
        std::vector<Instance> instances(25, {.object = project.add(object)});
        for (Instance& instance : instances) {
            instance.position = {random.real(-4, 4), random.real(-1, 1), random.real(-4, 4)};
            instance.rotation = glm::angleAxis(random.real(0, 6), glm::dvec3(0, 1, 0));
        }
        auto level = namedAsset<Level>("level");
        level.instances = instances;
        project.add(level);
        const Scene scene = levelScene(project);
        const Camera camera{.distance = 12};
        const Image image = renderScene(project, scene, camera, {.width = 48, .height = 32, .samples = 1}).value();
        int drawn = 0;
        Box{{0, 0, 0}, {48, 32, 1}}.forEach([&](glm::ivec3 at) {
            QCOMPARE(image.at(at.x, at.y).a == 255,
                     pick(project, scene.asset, camera.rayThrough(glm::dvec2(at) + 0.5, {48, 32})).has_value());
            drawn += image.at(at.x, at.y).a / 255;
        });
        QVERIFY(drawn > 100);
    }

    void anEmptySceneHasNoThumbnail() { QVERIFY(renderThumbnail({}, {}, 8, 8).error().cause.contains("empty")); }
};

VX_TEST(RendererTest)
#include "renderer_test.moc"
