#include "tests/core/light/light_rig.h"
#include "tests/support/layered_sample.h"
#include "tests/support/test_registry.h"

using namespace vx;
using test::LightRig;

/// Each test holds the tracer against a value that can be worked out on paper.
class LightTransportTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;

    static double half() { return linearFromSrgb(LightRig::grey.r); }
    /// The share of a face's view that a square takes, which lies right above it.
    static double viewOfSquare(double side, double height) {
        const double slope = side / 2 / std::hypot(side / 2, height);
        return 4 / pi * slope * std::atan(slope);
    }
    static LightRig greyFloor() {
        LightRig rig;
        rig.addFloor(rig.painted(LightRig::grey));
        return rig;
    }

private slots:
    void whiteThingsVanishUnderAnEvenSky() {
        for (const Finish finish : {Finish{},
                                    {.smoothness = 0.7},
                                    {.metallic = 1, .smoothness = 1},
                                    {.opacity = 0, .smoothness = 1},
                                    {.opacity = 0.3, .smoothness = 0.7},
                                    {.opacity = 0.5, .cloud = 0.1}}) {
            LightRig rig;
            rig.lighting.sky.strength = 0.5;
            const Block block = rig.painted({}, finish);
            rig.fill({{-2, -1, -2}, {3, 0, 2}}, block);
            rig.fill({{-1, 0, -2}, {0, 1, 2}}, block);
            rig.fill({{1, 0, -2}, {2, 1, 2}}, block);
            VX_COMPARE_WITHIN(rig.below({0.5, 9, 0}, 32).g, 0.5, 0.04);
        }
    }

    void theSunLightsByItsCosineAndCastsAShadowAsSoftAsItIsLarge() {
        LightRig rig = greyFloor();
        rig.fill({{4, 3, -12}, {12, 4, 12}}, rig.painted({0, 0, 0}));
        rig.lighting.sun = {.direction = {1, 1, 0}, .strength = 3, .size = 0};
        const double lit = half() * 3 * std::sqrt(0.5) / pi;
        VX_COMPARE_WITHIN(rig.below({-0.1, 1, 0}).g, lit, 0.01);
        QCOMPARE(rig.below({0.1, 1, 0}).g, 0.0F);
        rig.lighting.sun.size = 20;
        VX_COMPARE_WITHIN(rig.below({0.01, 1, 0}).g, lit / 2, 0.15);
    }

    void lampsFallOffByTheSquareAndSpotsKeepToTheirCone() {
        LightRig rig = greyFloor();
        rig.addLamp({0, 2, 0}, {.color = {255, 0, 0}, .strength = 5});
        rig.addLamp({0, 4, 0},
                    {.kind = Lamp::Kind::Spot, .color = {0, 0, 255}, .strength = 40, .radius = 0.2, .angle = 40});
        const glm::vec4 under = rig.below({0, 1, 0});
        VX_COMPARE_WITHIN(under.r, half() / pi * 5 / 4, 0.03);
        VX_COMPARE_WITHIN(under.b, half() / pi * 40 / 16, 0.03);
        const glm::vec4 aside = rig.below({2, 1, 0});
        VX_COMPARE_WITHIN(aside.r, half() / pi * 5 / 8 * std::sqrt(0.5), 0.03);
        QCOMPARE(aside.b, 0.0F);
    }

    void glowingCellsLightByTheShareOfTheViewThatTheyTake() {
        for (const auto& [reach, height] : {std::pair(1, 1), {1, 6}, {5, 1}}) {
            LightRig rig;
            rig.addFloor(rig.painted({255, 255, 255}));
            rig.lighting.glow = 50;
            const Color dim{20, 20, 20};
            rig.fill({{-reach, height, -reach}, {reach, height + 1, reach}},
                     rig.painted(dim, {.emission = 0.5, .emissionPower = 4}));
            VX_COMPARE_WITHIN(rig.below({0, 0.5, 0}).g, 100 * linearFromSrgb(dim.g) * viewOfSquare(2 * reach, height),
                              0.03);
        }
    }

    void anEmissionMapOfAPlacedObjectLightsOnlyFromItsBrightTexels() {
        LightRig rig = greyFloor();
        Image dot(4, 4, {0, 0, 0});
        dot.at(1, 1) = dot.at(2, 1) = dot.at(1, 2) = dot.at(2, 2) = {255, 255, 255};
        const AssetId profile =
            test::addProfile(rig.project, {{MapKind::Color, Image(1, 1, {0, 0, 0})}, {MapKind::Emission, dot}});
        GridBuilder grid;
        grid.set({0, 0, 0}, test::addBlock(rig.project, profile));
        auto lantern = namedAsset<Object>("lantern");
        lantern.grid = grid.build();
        lantern.pivot = {0.5, 0, 0.5};
        addInstance(rig.project, rig.level,
                    {.object = rig.project.add(lantern),
                     .position = {0, 3, 0},
                     .rotation = glm::angleAxis(0.5, glm::dvec3(0, 1, 0)),
                     .scale = {2, 1, -2}});
        VX_COMPARE_WITHIN(rig.below({0, 1, 0}, 4).g, half() * viewOfSquare(1, 3), 0.03);
    }

    void aLanternAmongHundredsIsFoundAtOnce() {
        LightRig rig = greyFloor();
        const Block lantern = rig.painted({}, {.emission = 1});
        Box{{-10, 1, -10}, {10, 2, 10}}.forEach(
            [&](glm::ivec3 at) { rig.fill(Box::around(at * glm::ivec3(6, 1, 6)), lantern); });
        const Radiance picture = rig.trace(LightRig::above({0.5, 0.5, 0.5}, 0.02), 8, 16);
        const auto [darkest, brightest] =
            std::ranges::minmax(picture.pixels, {}, [](glm::vec4 pixel) { return pixel.g; });
        QVERIFY2(darkest.g > half() * viewOfSquare(1, 1) * 0.7 && brightest.g < 2 * darkest.g,
                 qPrintable(QString("%1 to %2").arg(darkest.g).arg(brightest.g)));
    }

    void glassTintsTheSunAndWaterBendsTheView() {
        LightRig rig = greyFloor();
        rig.lighting.sun.strength = 3;
        rig.fill({{-12, 2, -12}, {12, 3, 12}},
                 rig.painted({255, 188, 0}, {.opacity = 0, .smoothness = 1, .refraction = 1}));
        const glm::vec4 light = rig.below({0, 1, 0});
        VX_COMPARE_WITHIN(light.g / light.r, half(), 0.02);
        QVERIFY(light.r > 0.85 * half() * 3 / pi && light.b < 0.01);

        LightRig pool;
        pool.addFloor(pool.painted({0, 0, 0}));
        pool.fill({{2, -1, -1}, {3, 0, 1}}, pool.painted({}, {.emission = 1}));
        pool.fill({{-12, 0, -12}, {12, 4, 12}}, pool.painted({}, {.opacity = 0, .smoothness = 1}));
        // It meets the surface at 45 degrees and x = 0, so it would land at 4, and is bent to land at 2.14.
        const Camera slanted{.target = {0, 4, 0}, .yaw = -90, .pitch = 45, .fieldOfView = 0.1};
        VX_COMPARE_WITHIN(pool.trace(Vantage::of(slanted), 1, 256).pixels[0].g, 0.95, 0.04);
    }

    void aMirrorShowsWhatIsAboveItInItsOwnColourAndANormalMapTurnsTheLight() {
        LightRig rig;
        rig.addFloor(rig.painted({255, 188, 0}, {.metallic = 1, .smoothness = 1}));
        rig.fill({{0, 5, 0}, {1, 6, 1}}, rig.painted({20, 20, 20}, {.emission = 1, .emissionPower = 100}));
        VX_COMPARE_WITHIN(rig.below({0.5, 1, 0.5}).g, 100 * linearFromSrgb(20) * half(), 0.03);
        QVERIFY(rig.below({2, 1, 0.5}).g < 0.01);

        LightRig bumpy;
        const Image tilted(1, 1, {128 + 76, 128, 128 + 102});
        bumpy.addFloor(test::addBlock(
            bumpy.project, test::addProfile(bumpy.project, {{MapKind::Normal, tilted},
                                                            {MapKind::Occlusion, Image(1, 1, {51, 51, 51})}})));
        bumpy.lighting.sun = {.direction = {0.6, 0.8, 0}, .strength = pi, .size = 0};
        VX_COMPARE_WITHIN(bumpy.below({0, 1, 0}).g, 0.2, 0.01);
    }

    void cloudsAndHazeDimByTheirDepth() {
        LightRig rig;
        rig.addFloor(rig.painted({}, {.emission = 1}));
        rig.fill({{-1, 1, -1}, {1, 3, 1}}, rig.painted({0, 0, 0}, {.opacity = 0.5, .cloud = 0.05}));
        VX_COMPARE_WITHIN(rig.below({0, 9, 0}, 64).g, std::exp(-2 * 0.05 * 8), 0.05);

        LightRig night;
        night.fill({{-12, 0, -12}, {12, 8, 12}}, night.painted({0, 0, 0}));
        night.lighting.sun.strength = 3;
        QCOMPARE(night.below({0, 20, 0}).g, 0.0F);
        night.lighting.haze = 1;
        QVERIFY(night.below({0, 20, 0}).g > 0.002);
    }

    void aPanoramaLightsLikeItsPixelsAndTurns() {
        LightRig rig = greyFloor();
        rig.fill({{1, 0, -12}, {2, 8, 12}}, rig.painted({0, 0, 0}));
        Image sky(64, 32);
        sky.radiance.resize(sky.pixels.size());
        sky.radiance[8 * 64 + 16] = {500, 500, 500}; // Toward -x.
        rig.project.images.put("/sky.hdr", {std::make_shared<const Image>(sky)});
        rig.lighting.sky = {.kind = SkyKind::Image, .strength = 1, .image = "/sky.hdr"};
        const double down = pi * 8.5 / 32;
        VX_COMPARE_WITHIN(rig.below({0, 1, 0}).g,
                          half() / pi * 500 * std::cos(down) * std::sin(down) * pi * pi / 32 / 32, 0.03);
        rig.lighting.sky.turn = 180;
        QCOMPARE(rig.below({0, 1, 0}).g, 0.0F);
    }

    void aPhysicalSkyIsBlueAndReddensALowSun() {
        LightRig rig = greyFloor();
        rig.lighting.sky = {.kind = SkyKind::Physical, .strength = 1};
        rig.lighting.sun.direction = {1, 1, 0};
        const glm::vec4 light = rig.below({0, 1, 0});
        VX_COMPARE_WITHIN(luminanceOf(light), half(), 0.08);
        QVERIFY(light.b > 1.3 * light.r);
        rig.lighting.sun = {.direction = {1, 0.05, 0}};
        const glm::vec3 sunlight = rig.lit()->daylight.sunlight();
        QVERIFY(sunlight.r > 4 * sunlight.b);
    }
};

VX_TEST(LightTransportTest)
#include "light_transport_test.moc"
