#include "core/animation/keys.h"
#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "core/view/stage.h"
#include "tests/support/figure.h"
#include "tests/support/test_registry.h"

using namespace vx;

class StageTest : public QObject {
    Q_OBJECT

    static auto countOf(const Scene& scene, Shade shade) {
        return std::ranges::count(scene.placements, shade, &Placement::shade);
    }

private slots:
    void aPartIsEditedWhereItStandsAmongItsDimmedNeighbours() {
        const test::Figure figure = test::Figure::rigged();
        const AssetId placed = figure.project.levels[0].instances->at(0).id;
        Stage stage{.asset = figure.level, .path = {placed, figure.part("head")}};
        const StageView view = viewOf(figure.project, stage);
        QCOMPARE(view.edited, figure.project.objects.findByName("head")->id);
        QCOMPARE(stage.playhead.asset, figure.object);
        const Scene scene = Stager().stage(view.shown, figure.level, view.staging);
        QCOMPARE(countOf(scene, Shade::Plain), 1);
        QCOMPARE(countOf(scene, Shade::Dimmed), 6);
        QVERIFY(std::ranges::find(scene.placements, Shade::Plain, &Placement::shade)->transform == view.frame);
    }

    void aPathToADeletedPartIsCutShort() {
        test::Figure figure = test::Figure::rigged();
        Stage stage{.asset = figure.object, .path = {figure.part("head")}};
        removeInstances(figure.project, figure.object, {figure.part("head")});
        QCOMPARE(viewOf(figure.project, stage).edited, figure.object);
        QVERIFY(stage.path.empty());
    }

    void soloShowsOneBranch() {
        const test::Figure figure = test::Figure::rigged();
        Stage stage{.asset = figure.object, .playhead = {figure.object}, .solo = {figure.part("left leg")}};
        QCOMPARE(sceneOf(viewOf(figure.project, stage).shown, figure.object).placements.size(), 2U);
    }

    void aCutAwayGoesThroughPlacedObjects() {
        const test::Figure figure = test::Figure::rigged();
        const Staging staging{.cutAway = Box{glm::ivec3(-(1 << 20)), {1 << 20, 6, 1 << 20}}};
        QCOMPARE(countFilledCells(figure.project, Stager().stage(figure.project, figure.level, staging)),
                 2 * 2 * 2 * 6);
        const auto hit = pickStaged(figure.project, figure.level, staging, {{2.5 / 16, 3, 0.5 / 16}, {0, -1, 0}});
        QVERIFY(hit && std::abs(hit->distance - (3 - 6.0 / 16)) < 1e-6);
    }

    void onionSkinsShowTheKeysBeforeAndAfter() {
        test::Figure figure = test::Figure::rigged();
        for (const double time : {0.5, 1.0}) {
            keyChanges(figure.project, {figure.object, "hop", time}, [&](Project& project) {
                changeInstances(project, figure.object, {figure.part("head")},
                                [&](Instance& head) { head.position.y += time; });
            });
        }
        Stage stage{
            .asset = figure.object, .animating = true, .playhead = {figure.object, "hop", 0.5}, .onionSkin = true};
        const StageView view = viewOf(figure.project, stage);
        const Scene scene = Stager().stage(view.shown, figure.object, view.staging);
        QCOMPARE(countOf(scene, Shade::Plain), 7);
        QCOMPARE(countOf(scene, Shade::GhostBefore), 1);
        QCOMPARE(countOf(scene, Shade::GhostAfter), 1);
    }
};

VX_TEST(StageTest)
#include "stage_test.moc"
