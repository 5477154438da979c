#include "core/raster/renderer.h"
#include "tests/support/layered_sample.h"
#include "tests/support/test_registry.h"
#include "views/session/qt_convert.h"
#include "views/viewport/gl/gl_source.h"
#include "views/viewport/viewport.h"

#include <QSignalSpy>

using namespace vx;

class ViewportTest : public QObject {
    Q_OBJECT

    static constexpr int side = 128;
    static constexpr Color grey{140, 140, 140};
    std::unique_ptr<Viewport> view_;
    /// From the moment it settled. Later frames are smoothed, by how much depends on the time.
    QImage settled_;

    static AssetId addLevel(Project& project, const std::vector<std::pair<Box, Block>>& fills) {
        GridBuilder grid;
        for (const auto& [box, block] : fills) {
            grid.fill(box, block);
        }
        Level level;
        level.grid = grid.build();
        return project.add(std::move(level));
    }
    static Block coloredBlock(Project& project, Color color, RenderMode render = RenderMode::Opaque) {
        return test::addBlock(project, test::addProfile(project, {{MapKind::Color, Image(1, 1, color)}}), render);
    }
    static Camera above(glm::dvec3 target, double distance) { return {target, 0, 90, distance, 35, true}; }

    void open(Viewport::Backend backend) {
        view_ = std::make_unique<Viewport>(nullptr, backend);
        view_->setFixedSize(side, side);
        connect(view_.get(), &Viewport::settled, this, [this] { settled_ = view_->picture(); });
        view_->show();
    }
    QImage picture() {
        if (!QTest::qWaitFor([&] { return view_->isSettled(); }, 120000)) {
            qFatal("The view did not settle");
        }
        return settled_;
    }
    QColor colorAt(glm::dvec3 point) { return picture().pixelColor(view_->pixelOf(point)->toPoint()); }
    template <class T>
    void set(T ViewSettings::* member, std::type_identity_t<T> value) {
        ViewSettings settings = view_->settings();
        settings.*member = value;
        view_->setSettings(settings);
    }
    /// Shows one block, grey unless it has a colour map, and returns the middle of its top.
    QColor topWith(std::map<MapKind, Image> maps) {
        Project project;
        maps.try_emplace(MapKind::Color, 1, 1, grey);
        const Block block = test::addBlock(project, test::addProfile(project, maps));
        view_->setScene(project, block.definition);
        return colorAt({0.5, 1, 0.5});
    }
    static Image flat(Color color) { return {1, 1, color}; }

    /// The share of the pixels that the CPU renderer covers where OpenGL drew something else.
    double disagreement(const Project& project, AssetId asset) {
        set(&ViewSettings::mode, ViewMode::Unlit);
        view_->setScene(project, asset);
        const QImage drawn = picture();
        const Image traced =
            renderScene(project, sceneOf(project, asset), view_->camera(), {side, side, 1, false}).value();
        int covered = 0;
        int different = 0;
        for (int at = 0; at < side * side; ++at) {
            if (traced.pixels[at].a == 255) {
                ++covered;
                different +=
                    colorDistance(traced.pixels[at], fromQt(drawn.pixelColor(at % side, at / side))) > 9 * 9 ? 1 : 0;
            }
        }
        return covered > side * side / 8 ? static_cast<double>(different) / covered : 1;
    }

    static void atEveryQuality() {
        QTest::addColumn<bool>("unused");
        for (const char* quality : {"low", "medium", "high"}) {
            QTest::newRow(quality) << true;
        }
    }

private slots:
    void initTestCase() { open(Viewport::Backend::OpenGl); }
    void init() {
        const QMap<QString, ViewQuality> qualities{{"medium", ViewQuality::Medium}, {"high", ViewQuality::High}};
        view_->setSettings({.quality = qualities.value(QTest::currentDataTag(), ViewQuality::Low),
                            .grid = false,
                            .axisMarker = false,
                            .sunYaw = 90,
                            .sunPitch = 40});
        view_->setCamera(above({0.5, 1, 0.5}, 2));
    }

    void openGlDrawsImagesUprightAndExact_data() { atEveryQuality(); }
    void openGlDrawsImagesUprightAndExact() {
        Image corners(2, 2);
        corners.pixels = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {200, 100, 50}};
        set(&ViewSettings::mode, ViewMode::Unlit);
        topWith({{MapKind::Color, corners}});
        QVERIFY(view_->frame().drawnByOpenGl);
        view_->lookFrom(Direction::Forward);
        view_->frameAll();
        QCOMPARE(colorAt({0.47, 0.53, 1}), QColor(255, 0, 0));
        QCOMPARE(colorAt({0.53, 0.53, 1}), QColor(0, 255, 0));
        QCOMPARE(colorAt({0.53, 0.47, 1}), QColor(200, 100, 50));
        QVERIFY(view_->pixelOf({0, 1, 1})->x() < side / 2.0 && view_->pixelOf({0, 1, 1})->y() < side / 2.0);
    }

    void eachMapChangesThePictureAsItShould_data() { atEveryQuality(); }
    void eachMapChangesThePictureAsItShould() {
        const int plain = topWith({}).red();
        const QColor red = topWith({{MapKind::Color, flat({200, 20, 20})}});
        QVERIFY(red.red() > 150 && red.green() < 40);
        QVERIFY(topWith({{MapKind::Normal, flat({205, 128, 230})}}).red() > plain + 4); // Toward the sun, at +x.
        QVERIFY(topWith({{MapKind::Normal, flat({51, 128, 230})}}).red() < plain - 15);
        QVERIFY(topWith({{MapKind::Occlusion, flat({40, 40, 40})}}).red() < plain - 25);
        QVERIFY(topWith({{MapKind::Metallic, flat({})}, {MapKind::Smoothness, flat({})}}).red() <
                topWith({{MapKind::Smoothness, flat({})}}).red() - 5);
        const QColor glowing = topWith({{MapKind::Emission, flat({0, 160, 0})}});
        QVERIFY(glowing.green() > glowing.red() + 50);

        set(&ViewSettings::sunYaw, 180); // Green points up the image, which is toward -z.
        QVERIFY(topWith({{MapKind::Normal, flat({128, 205, 230})}}).red() >
                topWith({{MapKind::Normal, flat({128, 51, 230})}}).red() + 15);
        view_->setCamera({{0.5, 1, 0.5}, 0, 40, 2, 35, true}); // Where the sun is mirrored.
        QVERIFY(topWith({{MapKind::Smoothness, flat({200, 200, 200})}}).red() > topWith({}).red() + 50);

        // A sunken surface shows what lies farther along the line of sight.
        Image halves(1, 64, Color{});
        std::fill_n(halves.pixels.begin(), 29, Color{0, 0, 0});
        QVERIFY(topWith({{MapKind::Color, halves}, {MapKind::Displacement, flat({})}}).red() > 150);
        QVERIFY(topWith({{MapKind::Color, halves}, {MapKind::Displacement, flat({0, 0, 0})}}).red() < 40);
    }

    void singleMapsShowTheirOwnValues_data() { atEveryQuality(); }
    void singleMapsShowTheirOwnValues() {
        for (int map = 1; map < mapKindCount; ++map) {
            set(&ViewSettings::mode, static_cast<ViewMode>(static_cast<int>(ViewMode::Unlit) + map));
            QCOMPARE(topWith({{static_cast<MapKind>(map), flat({77, 77, 77})}}), QColor(77, 77, 77));
        }
    }

    void unlitOpenGlAgreesWithTheCpuRenderer_data() { atEveryQuality(); }
    void unlitOpenGlAgreesWithTheCpuRenderer() {
        Project project;
        Image holed = test::speckledImage(2, 2);
        holed.pixels[1].a = 0;
        Block turned =
            test::addBlock(project, test::addProfile(project, {{MapKind::Color, test::speckledImage(2, 1)}}));
        turned.turn = 1;
        const AssetId leaves = test::addProfile(project, {{MapKind::Color, holed}});
        constexpr int far = 100000;
        const AssetId level = addLevel(
            project,
            {{{{far, 0, 0}, {far + 3, 1, 2}}, turned},
             {Box::around({far, 1, 1}), test::addBlock(project, leaves, RenderMode::Cutout)},
             {Box::around({far + 1, 1, 1}), test::addBlock(project, leaves, RenderMode::Billboard)},
             {Box::around({far + 2, 1, 1}), coloredBlock(project, {40, 90, 250, 120}, RenderMode::Transparent)}});
        Object object;
        object.grid = gridOf(project, turned.definition);
        const Instance mirrored{.object = project.add(object), .position = {far + 2, 1, 0}, .scale = {-2, 1, 1}};
        project.levels.update(level, [&](Level& placed) { placed.instances = std::vector{mirrored}; });
        view_->setCamera({.target = {far + 1.5, 1, 1}, .distance = 5});
        // Only the edges of texels differ: OpenGL smooths them, and one ray a pixel does not.
        const double share = disagreement(project, level);
        QVERIFY2(share < 0.16, qPrintable(QString::number(share)));
        view_->setCamera(above({far + 1.5, 2, 1}, 2 / std::tan(glm::radians(17.5)))); // Texels now end between pixels.
        QCOMPARE(disagreement(project, level), 0.0);
    }

    void layersBlendAsTheyBakeAndPaintingMeshesNothing_data() { atEveryQuality(); }
    void layersBlendAsTheyBakeAndPaintingMeshesNothing() {
        test::LayeredSample sample = test::LayeredSample::fiveLayers();
        view_->setCamera(above({16, 1, 2}, 4 / std::tan(glm::radians(17.5)))); // A pixel for each texel.
        QCOMPARE(disagreement(sample.project, sample.level), 0.0);
        view_->takeRebuiltRegions();
        sample.dab({.layer = 4, .centre = {14, 1, 1}, .radius = 1, .strength = 1});
        QCOMPARE(disagreement(sample.project, sample.level), 0.0);
        QVERIFY(view_->takeRebuiltRegions().empty());
        set(&ViewSettings::mode, ViewMode::DroppedWeight);
        QVERIFY(colorAt({16, 1, 2}).saturation() > 150 && colorAt({18.8, 1, 0.2}).saturation() < 40);
    }

    void theSunCastsShadowsAndCornersDarken_data() { atEveryQuality(); }
    void theSunCastsShadowsAndCornersDarken() {
        Project project;
        const AssetId level = addLevel(project, {{{{-3, 0, -2}, {3, 1, 3}}, {}}, {Box::around({0, 1, 0}), {}}});
        view_->setCamera(above({0.5, 1, 0.5}, 4));
        view_->setScene(project, level);
        QVERIFY(colorAt({-0.4, 1, 0.5}).red() < colorAt({1.4, 1, 0.5}).red() - 30);
        set(&ViewSettings::sunYaw, -90);
        QVERIFY(colorAt({-0.4, 1, 0.5}).red() > colorAt({1.4, 1, 0.5}).red() + 30);
        set(&ViewSettings::shadows, false);
        QVERIFY(colorAt({1.01, 1, 0.5}).red() < colorAt({1.4, 1, 0.5}).red() - 5);
        set(&ViewSettings::ambientOcclusion, false);
        QCOMPARE(colorAt({1.01, 1, 0.5}), colorAt({1.4, 1, 0.5}));
    }

    void hillsHaveNoSparkles_data() { atEveryQuality(); }
    void hillsHaveNoSparkles() {
        Project project;
        const Block grass = coloredBlock(project, {40, 90, 30});
        std::vector<std::pair<Box, Block>> hills;
        Box{{-12, 0, -12}, {12, 1, 12}}.forEach([&](glm::ivec3 at) {
            hills.emplace_back(Box{at, at + glm::ivec3(1, 4 + 3 * std::sin(at.x * 0.7) * std::cos(at.z * 0.9), 1)},
                               grass);
        });
        const AssetId level = addLevel(project, hills);
        view_->setScene(project, level);
        for (int yaw = 0; yaw < 360; yaw += 45) {
            view_->setCamera({.target = {0, 3, 0}, .yaw = yaw + 0.3, .pitch = 9.0 + yaw / 15.0, .distance = 25});
            const QImage drawn = picture();
            for (int at = 0; at < side * side; ++at) {
                QVERIFY2(drawn.pixelColor(at % side, at / side).green() < 110, qPrintable(QString::number(yaw)));
            }
        }
    }

    void theTopEdgeOfGrassShowsNoDirt_data() { atEveryQuality(); }
    void theTopEdgeOfGrassShowsNoDirt() {
        Project project;
        Image bank(16, 16, {200, 0, 0});
        std::fill_n(bank.pixels.begin(), 8 * 16, Color{0, 200, 0});
        const Block grass = test::addBlock(project, test::addProfile(project, {{MapKind::Color, bank}}));
        const AssetId level = addLevel(project, {{{{-4, 0, -1}, {4, 1, 0}}, grass}});
        view_->setScene(project, level);
        set(&ViewSettings::mode, ViewMode::Unlit);
        for (const double distance : {2.0, 5.3, 11.0}) {
            view_->setCamera({.target = {0, 1, 0}, .yaw = 25, .pitch = -12, .distance = distance});
            for (int step = -20; step <= 20; ++step) {
                for (const double below : {-0.004, 0.0, 0.004}) {
                    QVERIFY(colorAt({step * distance / 100, 1 - below * distance, 0}).red() < 70);
                }
            }
        }
    }

    void theGroundTakesShadowsUnderTheSky_data() { atEveryQuality(); }
    void theGroundTakesShadowsUnderTheSky() {
        set(&ViewSettings::sky, true);
        topWith({});
        view_->setCamera(above({0.5, 0, 0.5}, 6));
        QVERIFY(colorAt({-0.5, 0, 0.5}).blue() < colorAt({1.5, 0, 0.5}).blue() - 30);
    }

    void powerRefractionAndCloudsShow_data() { atEveryQuality(); }
    void powerRefractionAndCloudsShow() {
        const auto shownWith = [&](const Finish& finish) {
            Project project;
            auto palette = namedAsset<Palette>("paint");
            palette.colors = {{.color = {60, 60, 60}, .finish = finish}};
            const ShapeStyle style{.palette = project.add(palette)};
            const AssetId level =
                addLevel(project, {{Box::around({0, 0, 0}), {.shape = Shape::filledWith(16, 1, style)}}});
            view_->setScene(project, level);
            return colorAt({0.5, 1, 0.5}).red();
        };
        QVERIFY(shownWith({.emission = 0.5, .emissionPower = 16}) > shownWith({.emission = 0.5}) + 25);
        view_->setCamera({{0.5, 1, 0.5}, -90, 40, 2, 35, true}); // Where the sun is mirrored.
        const int water = shownWith({.opacity = 0.5, .smoothness = 0.5, .refraction = 1.3});
        QVERIFY(shownWith({.opacity = 0.5, .smoothness = 0.5, .refraction = 2.4}) > water + 20);
        QVERIFY(shownWith({.opacity = 0.5, .smoothness = 0.5, .refraction = 1.3, .cloud = 0.05}) < water - 10);
    }

    void anEditRebuildsOnlyTheRegionsBesideItAndThenTheViewRests() {
        Project project;
        const AssetId level = addLevel(project, {{{{0, 0, 0}, {8, 1, 8}}, {}}});
        view_->setCamera(above({4, 1, 2}, 6));
        view_->setScene(project, level);
        picture();
        view_->takeRebuiltRegions();
        project.levels.update(level, [&](Level& edited) {
            GridBuilder grid(edited.grid);
            grid.set({3, 1, 1}, {});
            edited.grid = grid.build();
        });
        coloredBlock(project, grey);
        view_->setScene(project, level);
        picture();
        QVERIFY((view_->takeRebuiltRegions() == std::vector<Box>{{{0, 0, 0}, {4, 4, 4}}, {{4, 0, 0}, {8, 4, 4}}}));

        const auto surface = GlSource::makeSurface();
        GlSource source(*surface);
        const ViewState state{.project = project, .asset = level, .size = {32, 32}};
        int steps = 0;
        while (source.advance(state, true, {})->next != FrameSource::Next::WhenChanged) {
            QVERIFY(++steps < 100);
        }
        QVERIFY(!source.advance(state, true, {})->frame);
    }

    void aLostContextIsReplaced() {
        const test::LayeredSample sample = test::LayeredSample::fiveLayers();
        const auto surface = GlSource::makeSurface();
        GlSource source(*surface);
        ViewState state{
            .project = sample.project, .asset = sample.level, .camera = above({16, 1, 2}, 8), .size = {32, 32}};
        const auto finished = [&] {
            std::optional<Frame> frame;
            for (state.pictureRevision = ++state.revision; !frame || !frame->complete;) {
                frame = source.advance(state, false, {})->frame;
            }
            return frame->image;
        };
        const QImage before = finished();
        QVERIFY(QOpenGLContext::currentContext()->create()); // Destroys the old one, and all that was in it.
        QCOMPARE(finished(), before);
    }

    void texturesStayWithinTheBudgetAndNearOnesSharpen() {
        constexpr int layers = 64;
        test::LayeredSample sample({Image(1, 1)}, {{0, 0, 0}, {16 * layers, 1, 2}});
        sample.change([](Layering& layering) { layering.layers.clear(); });
        for (int layer = 0; layer < layers; ++layer) {
            Image image(1024, 1024, {static_cast<std::uint8_t>(4 * layer), 0, 0});
            image.at(512, 512).g = 255; // One texel, which only full resolution shows.
            const AssetId profile = test::addProfile(sample.project, {{MapKind::Color, image}});
            sample.change([&](Layering& layering) { layering.layers.push_back({profile}); });
            sample.dab({.layer = layer, .centre = {16 * layer + 8, 1, 1}, .radius = 4, .strength = 1});
        }
        constexpr std::int64_t budget = 64 << 20;
        set(&ViewSettings::textureBudget, budget);
        set(&ViewSettings::mode, ViewMode::Unlit);
        std::int64_t most = 0;
        const QObject listener;
        connect(view_.get(), &Viewport::frameShown, &listener,
                [&] { most = std::max(most, view_->frame().statistics.textureBytes); });
        view_->setScene(sample.project, sample.level);
        for (int layer = 0; layer < layers; layer += 3) {
            const glm::dvec3 marked(16 * layer + 8.5 + 0.5 / 1024, 1, 0.5 + 0.5 / 1024);
            view_->setCamera(above(marked, 0.03));
            QCOMPARE(colorAt(marked), QColor(4 * layer, 255, 0));
        }
        QVERIFY(most > budget / 2 && most <= budget);
        QCOMPARE(std::ranges::count(view_->frame().textures->slices, 0, &TextureReport::Slice::residentSide), 0);
    }

    void navigationKeepsWhatIsUnderThePointer() {
        topWith({});
        view_->setCamera({.target = glm::dvec3(0.5)});
        const QSignalSpy pressed(view_.get(), &Viewport::pointerPressed);
        const QPointF pixel = view_->pixelOf({0.8, 1, 0.3}).value();
        QWheelEvent wheel(pixel, view_->mapToGlobal(pixel), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view_.get(), &wheel);
        QVERIFY(view_->camera().distance < 3 && QLineF(*view_->pixelOf({0.8, 1, 0.3}), pixel).length() < 0.01);
        const auto drag = [&](Qt::MouseButton button) {
            QTest::mousePress(view_.get(), button, {}, pixel.toPoint());
            QTest::mouseMove(view_.get(), pixel.toPoint() + QPoint(-20, 10));
            QTest::mouseRelease(view_.get(), button, {}, pixel.toPoint() + QPoint(-20, 10));
        };
        drag(Qt::MiddleButton);
        QVERIFY(QLineF(*view_->pixelOf({0.8, 1, 0.3}), pixel + QPointF(-20, 10)).length() < 0.5);
        drag(Qt::RightButton);
        QVERIFY(view_->camera().yaw > Camera{}.yaw && view_->camera().pitch > Camera{}.pitch);
        QTest::keyPress(view_.get(), Qt::Key_Space);
        drag(Qt::LeftButton);
        QTest::keyRelease(view_.get(), Qt::Key_Space);
        QCOMPARE(pressed.count(), 0);
        drag(Qt::LeftButton);
        QCOMPARE(pressed.count(), 1);
    }

    void theSceneHidesOverlaysUnlessTheyAreOnTop_data() { atEveryQuality(); }
    void theSceneHidesOverlaysUnlessTheyAreOnTop() {
        const QColor bare = topWith({});
        for (const auto& [height, onTop, shown] :
             {std::tuple(0.5, false, false), {1.0, false, true}, {0.5, true, true}}) {
            view_->setOverlay("mark",
                              {.lines = {{{0, height, 0.5}, {1, height, 0.5}, {255, 0, 255}, 5}}, .onTop = onTop});
            QCOMPARE(colorAt({0.5, 1, 0.5}), shown ? QColor(255, 0, 255) : bare);
        }
        view_->setOverlay("mark", {});
    }

    void withoutOpenGlTheCpuDrawsTheSceneAndItsOverlays() {
        open(Viewport::Backend::Cpu);
        init();
        set(&ViewSettings::mode, ViewMode::Unlit);
        QCOMPARE(topWith({{MapKind::Color, flat({10, 200, 90})}}), QColor(10, 200, 90));
        QVERIFY(view_->backend() == Viewport::Backend::Cpu && view_->frame().renderer.contains("OpenGL"));
        view_->setOverlay("mark", {.lines = {{{0, 1, 0.5}, {1, 1, 0.5}, {255, 0, 255}, 5}}});
        const QImage shown = view_->grab().toImage();
        QCOMPARE(shown.pixelColor(side / 2, side / 2), QColor(255, 0, 255));
        QCOMPARE(shown.pixelColor(side / 2, side / 3), QColor(10, 200, 90));
    }
};

VX_TEST(ViewportTest)
#include "viewport_test.moc"
