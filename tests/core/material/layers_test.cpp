#include "core/edit/asset_edits.h"
#include "core/edit/asset_links.h"
#include "core/edit/merge_projects.h"
#include "core/material/blend.h"
#include "core/material/packed_map.h"
#include "core/material/weight_draft.h"
#include "tests/support/layered_sample.h"
#include "tests/support/test_registry.h"

using namespace vx;

class LayersTest : public QObject {
    Q_OBJECT

    static double shareAt(const test::LayeredSample& sample, glm::ivec2 block, int layer) {
        return WeightDraft(sample.weights(), sample.material).at(block * weightsPerBlock)[layer];
    }
    static test::LayeredSample plainLayers(int count) {
        return {std::vector(count, Image(1, 1, Color{})), {{0, 0, 0}, {24, 1, 4}}};
    }

private slots:
    void theThreeHeaviestLayersAreKept() {
        WeightDraft draft({}, AssetId{1});
        draft.set({0, 0}, {{0, 0.04}, {3, 0.2}, {7, 0.4}, {300, 0.28}, {301, 0.08}});
        const DetailTexel texel = ColumnWeights(std::move(draft).build(), {AssetId{1}, 0, 0}, 400).at({0, 0});
        QVERIFY((texel.layers == std::array<std::uint16_t, 3>{7, 300, 3}));
        QVERIFY(std::abs(texel.alphaA - 255 * 0.28 / 0.68) < 1.5);
        QVERIFY(std::abs(texel.alphaB - 255 * 0.2 / 0.88) < 1.5);
        QVERIFY(std::abs(texel.dropped - 255 * 0.12) < 2);
    }

    void blendsAreSmoothAcrossChunkBorders() {
        test::LayeredSample sample({Image(1, 1, {0, 0, 0}), Image(1, 1, Color{})}, {{-4, 0, -4}, {4, 1, 4}});
        sample.dab({.layer = 1, .centre = {1, 1, 1}, .radius = 3, .strength = 1});
        BlendSampler sampler(sample.project, sample.weights());
        const FaceLook look{.layered = sample.project.profiles.find(sample.material)};
        int last = 0;
        for (int step = -48; step <= 16; ++step) {
            const int grey = sampler.at(look, Direction::Top, {step / 16.0, 1, step / 16.0}).tint.r;
            QVERIFY(grey >= last && grey - last <= 16);
            last = grey;
        }
        QCOMPARE(last, 255);
    }

    void theBrushPaintsSmoothsAndErasesWithoutATrace() {
        test::LayeredSample sample = plainLayers(2);
        sample.dab({.layer = 1, .centre = {16, 1, 2}, .radius = 1, .strength = 1});
        QCOMPARE(shareAt(sample, {16, 2}, 1), 1.0);
        QCOMPARE(shareAt(sample, {17, 2}, 1), 0.0);
        sample.dab({.tool = WeightTool::Smooth, .centre = {16, 1, 2}, .radius = 4, .strength = 1});
        QVERIFY(shareAt(sample, {16, 2}, 1) < 0.8 && shareAt(sample, {17, 2}, 1) > 0.1);
        for (int touch = 0; touch < 30; ++touch) {
            sample.dab({.layer = 1, .tool = WeightTool::Erase, .centre = {16, 1, 2}, .radius = 6, .strength = 0.3});
        }
        QVERIFY(sample.weights()->empty());
    }

    void rulesFollowHeightAndSlopeAndKeepWhatWasPainted() {
        test::LayeredSample sample = plainLayers(4);
        sample.project.levels.update(sample.level, [&](Level& level) {
            GridBuilder grid(level.grid);
            grid.fill({{12, 1, 0}, {24, 8, 4}}, sample.block);
            level.grid = grid.build();
        });
        sample.change([](Layering& layering) {
            layering.layers[1].rule = LayerRule{.lowest = 6};
            layering.layers[2].rule = LayerRule{.flattest = 50};
        });
        sample.dab({.layer = 3, .centre = {22, 8, 2}, .radius = 1, .strength = 1});
        const auto weights = weightsByRules(sample.project, sample.level, sample.material);
        sample.project.levels.update(sample.level, [&](Level& level) { level.weights = weights.value(); });
        for (const auto& [x, layer] : {std::pair(4, 0), {12, 2}, {17, 1}, {22, 3}}) {
            QCOMPARE(shareAt(sample, {x, 2}, layer), 1.0);
        }
    }

    void aCaveAndTheGroundOverItArePaintedApart() {
        test::LayeredSample sample = test::LayeredSample::withCave();
        const auto redAt = [&](Direction face, glm::dvec3 point) {
            const FaceLook look{.layered = sample.project.profiles.find(sample.material)};
            return int{BlendSampler(sample.project, sample.weights()).at(look, face, point).tint.r};
        };
        sample.dab({.layer = 1, .centre = {6, 2.5, 4}, .radius = 2, .strength = 1});
        QCOMPARE(redAt(Direction::Forward, {6, 2.5, 4}), 200);
        QCOMPARE(redAt(Direction::Top, {6, 8, 4}), 0);
        sample.dab({.layer = 1, .centre = {6, 8, 6.5}, .radius = 2, .strength = 1});
        QCOMPARE(redAt(Direction::Top, {6, 8, 6.5}), 200);
        QCOMPARE(redAt(Direction::Top, {6, 1, 6.5}), 0);
        QCOMPARE(redAt(Direction::Bottom, {6, 4, 6.5}), 0);

        reorderLayers(sample.project, sample.material, std::array{1, 0});
        QCOMPARE(redAt(Direction::Forward, {6, 2.5, 4}), 200);
        QCOMPARE(redAt(Direction::Top, {6, 1, 6.5}), 0);
        sample.dab({.layer = 0, .centre = {6, 4, 4}, .radius = 60, .strength = 1});
        QVERIFY(sample.weights()->empty());
    }

    void aMapFromAboveHoldsAtEveryHeight() {
        test::LayeredSample sample = test::LayeredSample::withCave();
        WeightDraft draft({}, sample.material);
        Box{{10, 0, 6}, {15, 1, 11}}.forEach([&](glm::ivec3 at) { draft.set({at.x, at.z}, {{1, 1}}); });
        BlendSampler sampler(sample.project, std::move(draft).build());
        const FaceLook look{.layered = sample.project.profiles.find(sample.material)};
        QCOMPARE(sampler.at(look, Direction::Forward, {6, 2.5, 4}).tint.r, 200);
        QCOMPARE(sampler.at(look, Direction::Top, {6, 8, 4}).tint.r, 200);
    }

    void rulesFollowWallsCurvatureAndWater() {
        test::LayeredSample sample = plainLayers(5);
        const Block water = test::addBlock(sample.project, AssetId::None, RenderMode::Transparent);
        sample.project.definitions.update(water.definition, [](Definition& each) { each.solid = false; });
        sample.project.levels.update(sample.level, [&](Level& level) {
            GridBuilder grid;
            grid.fill({{0, 0, 0}, {64, 1, 16}}, sample.block);
            grid.fill({{0, 1, 0}, {2, 2, 16}}, water);
            grid.fill({{20, 1, 0}, {22, 2, 16}}, sample.block);
            grid.fill({{40, 1, 0}, {64, 12, 16}}, sample.block);
            level.grid = grid.build();
        });
        sample.change([](Layering& layering) {
            layering.layers[1].rule = LayerRule{.farthestWater = 3};
            layering.layers[2].rule = LayerRule{.highest = 4, .hollowest = 0.5};
            layering.layers[3].rule = LayerRule{.highest = 5, .flattest = 80};
            layering.layers[4].rule = LayerRule{.lowest = 7, .flattest = 80};
        });
        const WeightDraft ruled(weightsByRules(sample.project, sample.level, sample.material).value(), sample.material);
        for (const auto& [x, y, layer] :
             {std::tuple(4, 1, 1), {8, 1, 0}, {21, 2, 2}, {40, 3, 3}, {40, 9, 4}, {50, 12, 0}}) {
            QCOMPARE(ruled.at({2 * x, 16}, 2 * y)[layer], 1.0);
        }
    }

    void weightsFollowTheirLayers() {
        test::LayeredSample sample = plainLayers(3);
        sample.dab({.layer = 1, .centre = {4, 1, 2}, .strength = 1});
        sample.dab({.layer = 2, .centre = {10, 1, 2}, .strength = 1});
        reorderLayers(sample.project, sample.material, std::array{0, 2});
        QCOMPARE(shareAt(sample, {4, 2}, 0), 1.0);
        QCOMPARE(shareAt(sample, {10, 2}, 1), 1.0);
        reorderLayers(sample.project, sample.material, std::array{1, 0});
        QCOMPARE(shareAt(sample, {4, 2}, 1), 1.0);
        QCOMPARE(shareAt(sample, {10, 2}, 0), 1.0);
    }

    void referencesSurviveMergingAndDeleting() {
        test::LayeredSample sample = test::LayeredSample::fiveLayers();
        Project other;
        other.add(namedAsset<Material>("stone"));
        const Project merged = mergeProjects(other, sample.project).value().project;
        QCOMPARE(dependenciesOf(merged, merged.levels[0].id).size(),
                 dependenciesOf(sample.project, sample.level).size());
        QVERIFY(merged.levels[0].weights->begin()->first.material == merged.profiles.findByName("terrain")->id);

        deleteAsset(sample.project, sample.project.profiles[0].id);
        QVERIFY(sample.project.profiles.find(sample.material)->layering->layers[0].profile == AssetId::None);
        deleteAsset(sample.project, sample.material);
        QVERIFY(sample.weights()->empty());
    }

    void packedChannelsEqualTheirSources() {
        Project project;
        const Image metallic = test::speckledImage(8, 1);
        const Image smoothness = test::speckledImage(4, 2);
        const Image emission = test::speckledImage(8, 3);
        test::addProfile(
            project, {{MapKind::Metallic, metallic}, {MapKind::Smoothness, smoothness}, {MapKind::Emission, emission}});
        const auto packed = [&](int preset) {
            return packMaps(project.images, *project.profiles[0].face(FaceSlot::Side), packPresets[preset]).value();
        };
        const std::array images{packed(0), packed(1), packed(2)};
        for (int at = 0; at < 64; ++at) {
            const std::uint8_t metal = metallic.pixels[at].r;
            const std::uint8_t smooth = smoothness.at(at % 8 / 2, at / 16).r;
            const Color glow = emission.pixels[at];
            QVERIFY((images[0].pixels[at] == Color{metal, smooth, 255, std::max({glow.r, glow.g, glow.b})}));
            QVERIFY((images[1].pixels[at] == Color{255, static_cast<std::uint8_t>(255 - smooth), metal, 255}));
            QVERIFY((images[2].pixels[at] == Color{metal, 255, 255, smooth}));
        }
    }
};

VX_TEST(LayersTest)
#include "layers_test.moc"
