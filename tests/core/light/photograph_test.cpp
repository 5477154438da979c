#include "core/base/parallel.h"
#include "core/light/presets.h"
#include "core/light/preview.h"
#include "tests/core/light/light_rig.h"
#include "tests/support/layered_sample.h"
#include "tests/support/test_registry.h"

using namespace vx;
using test::LightRig;

class PhotographTest : public QObject {
    Q_OBJECT

    /// A speckled floor with a pillar on it, by day.
    static LightRig courtyard() {
        LightRig rig;
        rig.fill(
            {{-2, 0, -2}, {2, 1, 2}},
            test::addBlock(rig.project, test::addProfile(rig.project, {{MapKind::Color, test::speckledImage(4, 1)}})));
        rig.fill({{0, 1, 0}, {1, 3, 1}}, rig.painted(LightRig::grey));
        rig.lighting = withPreset({}, lightingPresets()[0], 0);
        return rig;
    }

    static double apart(const Radiance& a, const Radiance& b) {
        double squares = 0;
        for (std::size_t place = 0; place < a.pixels.size(); ++place) {
            squares += std::pow(glm::distance(a.pixels[place], b.pixels[place]), 2);
        }
        return std::sqrt(squares / static_cast<double>(a.pixels.size()));
    }

    static std::string voxCamera(const VoxPairs& pairs) {
        const auto word = [](std::size_t number) { return std::string{static_cast<char>(number), 0, 0, 0}; };
        std::string content = word(0) + word(pairs.size());
        for (const auto& [key, value] : pairs) {
            content.append(word(key.size())).append(key).append(word(value.size())).append(value);
        }
        return content;
    }

private slots:
    void cleanup() { limitThreads(0); }

    void thePictureDependsNeitherOnThreadsNorOnTheStepsOfAPreview() {
        const LightRig rig = courtyard();
        const PhotoOptions options{{{76, 10}, 20}};
        const Vantage vantage = LightRig::above({0, 9, 0}, 1);
        limitThreads(1);
        const Image alone = photograph(rig.lit(), vantage, options).value();
        limitThreads(0);
        QVERIFY(photograph(rig.lit(), vantage, options).value() == alone);

        Preview preview;
        PreviewWish wish{
            .project = rig.project, .asset = rig.level, .lighting = rig.lighting, .vantage = vantage, .photo = options};
        PreviewFrame frame = preview.start(wish).value();
        QVERIFY(frame.samples == 0 && frame.image.width < alone.width);
        const Progress stopped([](double) {});
        stopped.cancel();
        QVERIFY(preview.refine(stopped).error().cancelled);
        while (!frame.finished) {
            frame = preview.refine().value();
        }
        QVERIFY(frame.image == alone);
        wish.lighting.exposure = -1;
        frame = preview.start(wish).value();
        QVERIFY(frame.finished && frame.image.at(0, 0).g < alone.at(0, 0).g);
        wish.lighting.sun.strength = 1;
        QVERIFY(!preview.start(wish)->finished);
    }

    void aBandHoldsTheSameLightAsThoseRowsOfTheWholeAndQuietTilesStopEarly() {
        LightRig rig = courtyard();
        rig.lighting.sky.kind = SkyKind::Even;
        const Film::Plan plan{{8, 24}, 512};
        const Vantage vantage = LightRig::above({0.5, 9, 7}, 24);
        Film whole(rig.lit(), vantage, plan);
        Film band(rig.lit(), vantage, plan, 8, 8);
        whole.expose(64);
        band.expose(64);
        QVERIFY(whole.meanAt(3, 10).light == band.meanAt(3, 2).light);
        QVERIFY(whole.samplesAt(0, 0) > whole.samplesAt(0, 23));
    }

    void theDenoiserRemovesNoiseAndKeepsTexels() {
        LightRig rig = courtyard();
        rig.lighting.sun.strength = 0;
        const Vantage vantage = LightRig::above({-1, 9, 0}, 2);
        const Radiance converged = rig.trace(vantage, 24, 128);
        QVERIFY(apart(rig.trace(vantage, 24, 4, true), converged) < 0.5 * apart(rig.trace(vantage, 24, 4), converged));
    }

    void aClearBackgroundKeepsOnlyTheModelAndItsShadow() {
        LightRig rig;
        rig.fill({{0, 0, 0}, {1, 2, 1}}, rig.painted(LightRig::grey));
        rig.lighting = {.sun = {.direction = {1, 1, 0}, .strength = std::numbers::pi * std::numbers::sqrt2},
                        .background = Background::Clear};
        QCOMPARE(rig.below({0.5, 9, 0.5}).a, 1.0F);
        QCOMPARE(rig.below({30, 9, 0.5}), glm::vec4(0));
        const glm::vec4 shadow = rig.below({-1.5, 9, 0.5});
        QVERIFY(shadow.g == 0 && std::abs(shadow.a - 0.67) < 0.05);
        rig.lighting.background = Background::Color;
        rig.lighting.tone = Tone::None;
        QVERIFY(develop({{1, 1}, {glm::vec4(0)}}, rig.lighting).at(0, 0) == rig.lighting.backgroundColor);
    }

    void onlyWhatIsInFocusIsSharp() {
        LightRig rig;
        rig.fill({{0, -1, -9}, {9, 0, 9}}, rig.painted({}, {.emission = 1}));
        const auto beyondTheEdge = [&](double focus) {
            return rig.trace({{-0.1, 10, 0}, LightRig::downward, {.fov = 0.1, .aperture = 1, .focus = focus}}, 1, 64)
                .pixels[0]
                .g;
        };
        QCOMPARE(beyondTheEdge(10), 0.0F);
        QVERIFY(beyondTheEdge(5) > 0.25);
    }

    void bevelsAndOutlinesFollowTheFormOrEveryCell() {
        LightRig rig;
        rig.fill({{0, 0, 0}, {2, 1, 2}}, rig.painted(LightRig::grey));
        rig.lighting.sun = {.direction = {1, 1, 0}, .strength = 3};
        const auto lightAt = [&](double x) { return rig.below({x, 9, 0.125}, 1).g; };
        const float flat = lightAt(1.98);
        rig.lighting.bevel = 0.25;
        QVERIFY(lightAt(1.98) > 1.2 * flat && lightAt(0.02) < 0.6 * flat && lightAt(0.98) == flat);
        rig.lighting.outline = 0.2;
        QVERIFY(lightAt(1.98) < 0.1 * flat && lightAt(0.98) == flat);
        rig.lighting.everyCell = true;
        QVERIFY(lightAt(0.98) < 0.1 * flat);
    }

    void exposureToneAndBloomShapeThePixels() {
        Radiance radiance{{32, 32}, std::vector<glm::vec4>(1024, {0.2F, 0.2F, 0.2F, 1})};
        radiance.pixels[16 * 32 + 16] = {20, 4, 2, 1};
        const auto near = [](int level, float light) { return std::abs(level - srgbFromLinear(light)) <= 1; };
        const Image plain = develop(radiance, {.exposure = 2, .tone = Tone::None, .bloom = 1});
        QVERIFY(plain.at(17, 16).r == srgbFromLinear(0.2F) && plain.at(16, 16) == Color{});
        const Image natural = develop(radiance, {.exposure = 1, .bloom = 0});
        QVERIFY(near(natural.at(17, 16).r, 0.4F) && natural.at(16, 16).b < natural.at(16, 16).r);
        const Image bloomed = develop(radiance, {.bloom = 1});
        QVERIFY(bloomed.at(17, 16).r > bloomed.at(20, 16).r && bloomed.at(20, 16).r > bloomed.at(0, 0).r);
    }

    void camerasAreSavedMovedAndRemovedAndThoseOfAVoxAreListed() {
        LightRig rig = courtyard();
        Vantage vantage = Vantage::of({.target = {1, 2, 3}, .yaw = 100, .pitch = 20, .distance = 8});
        saveCamera(rig.project, rig.level, "hero", LightRig::above({0, 9, 0}, 1));
        vantage.lens.aperture = 0.5;
        saveCamera(rig.project, rig.level, "hero", vantage);
        rig.project.levels.update(rig.level, [](Level& level) {
            level.voxChunks = std::vector<VoxChunk>{{"rCAM", voxCamera({{"_mode", "pers"}, {"_radius", "1"}})},
                                                    {"rCAM", voxCamera({{"_mode", "pers"},
                                                                        {"_focus", "4 8 12"},
                                                                        {"_angle", "-30 45 0"},
                                                                        {"_radius", "40"},
                                                                        {"_fov", "25"}})},
                                                    {"rCAM", std::string(11, '\xFF')}};
        });
        const std::vector<NamedCamera> cameras = camerasOf(rig.project, rig.level);
        QVERIFY(cameras.size() == 2 && cameras[0].name == "hero" && cameras[1].name == "vox 1");
        QVERIFY(cameras[0].vantage.lens == vantage.lens &&
                glm::distance(cameras[0].vantage.orbit().target, {1, 2, 3}) < 1e-6);
        const Camera fromVox = cameras[1].vantage.orbit();
        QVERIFY(glm::distance(fromVox.target, {1, 3, -2}) < 1e-9 && fromVox.fieldOfView == 25);
        QVERIFY(std::abs(fromVox.distance - 10) + std::abs(fromVox.pitch - 30) < 1e-9);
        removeCamera(rig.project, rig.level, cameras[0].instance);
        QVERIFY(rig.project.levels[0].instances->empty());
        auto model = namedAsset<Object>("model");
        model.grid = rig.project.levels[0].grid;
        const AssetId only = rig.project.add(model);
        addInstance(rig.project, rig.level, {.object = only, .position = {1, 0, 0}});
        QVERIFY(glm::distance(camerasOf(rig.project, only).at(0).vantage.orbit().target, {0, 3, -2}) < 1e-9);
    }

    void aRoomIsSeenFromItsOpenSide() {
        LightRig rig = courtyard();
        QCOMPARE(frontYawOf(rig.project, rig.level), Camera{}.yaw);
        const Block wall = rig.painted({});
        rig.fill({{2, 0, -2}, {3, 5, 3}}, wall);
        rig.fill({{-2, 0, 2}, {3, 5, 3}}, wall);
        QCOMPARE(frontYawOf(rig.project, rig.level), Camera{}.yaw - 180);
    }
};

VX_TEST(PhotographTest)
#include "photograph_test.moc"
