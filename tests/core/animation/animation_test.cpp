#include "core/animation/frames.h"
#include "core/animation/keys.h"
#include "core/animation/posing.h"
#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "core/placement/rotations.h"
#include "tests/support/figure.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

using namespace vx;

class AnimationTest : public QObject {
    Q_OBJECT

    test::Figure figure_;

    const Animation& clip() const { return figure_.project.objects.find(figure_.object)->animations->at(0); }
    Playhead at(double time) const { return {figure_.object, "walk", time}; }
    test::Figure seenAt(double time) const {
        test::Figure seen = figure_;
        seen.project = posed(seen.project, seen.object, "walk", time);
        return seen;
    }
    glm::dvec3 anglesAt(const char* name, double time) const {
        return glm::round(eulerAngles(seenAt(time).tree()[figure_.placeOf(name)].rotation) * 100.0) / 100.0;
    }
    void turn(const char* name, glm::dvec3 angles, double time) {
        keyChanges(figure_.project, at(time), [&](Project& project) {
            changeInstances(project, figure_.object, {figure_.part(name)},
                            [&](Instance& part) { part.rotation = fromEulerAngles(angles); });
        });
    }

private slots:
    void init() { figure_ = test::Figure::rigged(); }

    void keysStepRunAndEase() {
        const Track track{"a",
                          Channel::Position,
                          {{1, {0, 0, 0, 0}, {}, Easing::Step},
                           {2, {4, 0, 0, 0}},
                           {3, {8, 0, 0, 0}, {}, Easing::Eased},
                           {4, {12, 0, 0, 0}}}};
        for (const auto& [time, x] :
             {std::pair(0.0, 0.0), {1.99, 0}, {2, 4}, {2.25, 5}, {3.25, 8.625}, {3.5, 10}, {9, 12}}) {
            QCOMPARE(track.at(time).value.x + 1, x + 1);
        }
    }

    void turnsTakeTheShorterWayAtAnEvenSpeed() {
        turn("head", {0, 150, 0}, 0);
        turn("head", {0, -130, 0}, 1);
        QCOMPARE(anglesAt("head", 0.25).y, 170);
        QCOMPARE(anglesAt("head", 0.75).y, -150);
    }

    void posingKeysOnlyWhatMovedAndLeavesTheRestPose() {
        const auto rest = test::colorsSeen(figure_.project, figure_.object);
        turn("left arm", {40, 0, 0}, 0.5);
        QVERIFY(test::colorsSeen(figure_.project, figure_.object) == rest);
        QCOMPARE(clip().tracks.size(), 1U);
        QCOMPARE(anglesAt("left arm", 0.25).x, 20);
        closeLoop(figure_.project, at(0.5));
        QCOMPARE(anglesAt("left arm", 0.875).x, 10);
    }

    void keysAreCopiedEasedAndRemoved() {
        turn("head", {40, 0, 0}, 0.5);
        const KeyMark nod = *marksOf(clip()).rbegin();
        changeAnimation(figure_.project, at(0), [&](Animation& animation) {
            QVERIFY(pasteKeys(animation, copyKeys(animation, {nod}), 1.5) == KeyMarks({{nod.node, 2}}));
            removeKeys(animation, {nod});
            easeKeys(animation, {{nod.node, 0}}, Easing::Step);
        });
        QCOMPARE(clip().duration(), 2);
        QCOMPARE(anglesAt("head", 1.9).x + 1, 1);
        QCOMPARE(anglesAt("head", 2).x, 40);
        changeAnimation(figure_.project, at(0),
                        [](Animation& animation) { removeKeys(animation, marksOf(animation)); });
        QVERIFY(clip().tracks.empty());
    }

    void aPulledFootGetsThereOrPointsTheWay() {
        QVERIFY(test::holdsForSeeds(100, [&](test::Random& random) {
            test::Figure pulled = figure_;
            const glm::dvec3 hip = glm::dvec3(2, 8, 0) / 16.0;
            const glm::dvec3 way = glm::normalize(glm::dvec3(random.real(-1, 1), -1, random.real(-2, 2)));
            const double reach = random.real(0.1, 0.8);
            pullPart(pulled.project, pulled.object, pulled.part("left shin"), glm::dvec3(2, 0, 0) / 16.0,
                     hip + way * reach);
            const glm::dmat4 shin = pulled.tree().frameOf(pulled.placeOf("left shin"));
            VX_CLAIM(glm::distance(glm::dvec3(shin * glm::dvec4(0, -0.25, 0, 1)), hip + way * std::min(reach, 0.5)) <
                     1e-4);
            VX_CLAIM(pulled.tree()[0] == figure_.tree()[0]);
        }));
        pullPart(figure_.project, figure_.object, figure_.part("left shin"), glm::dvec3(2, 0, 0) / 16.0,
                 glm::dvec3(2, 3, 0) / 16.0);
        QVERIFY(figure_.tree().poseInAsset(figure_.placeOf("left shin")).position.z > 0.1);
    }

    void aMirroredPoseExchangesTheSides_data() {
        QTest::addColumn<bool>("named");
        QTest::newRow("by name") << true;
        QTest::newRow("by place") << false;
    }

    void aMirroredPoseExchangesTheSides() {
        QFETCH(const bool, named);
        turn("left arm", {30, 0, 20}, 0);
        turn("head", {10, 25, 0}, 0);
        Object rest = *figure_.project.objects.find(figure_.object);
        for (Instance& part : rest.instances.toChange()) {
            part.name = named ? part.name : "part";
        }
        const PoseCopy pose =
            mirroredPose(figure_.project, rest, copyPose(*seenAt(0).project.objects.find(figure_.object)));
        keyChanges(figure_.project, at(0.5), [&](Project& project) { pastePose(project, figure_.object, pose); });
        QVERIFY(anglesAt("right arm", 0.5) == glm::dvec3(30, 0, -20));
        QVERIFY(anglesAt("left arm", 0.5) == glm::dvec3(0));
        QVERIFY(anglesAt("head", 0.5) == glm::dvec3(10, -25, 0));
    }

    void framesAreAddedMovedAndRemoved() {
        figure_ = {};
        const auto cellsAt = [&](double time) { return test::colorsSeen(seenAt(time).project, figure_.level); };
        const auto whole = cellsAt(0);
        const AssetId part = ownCellsAsPart(figure_.project, figure_.object);
        QCOMPARE(addFrame(figure_.project, at(0), part, true), 0.1);
        QCOMPARE(addFrame(figure_.project, at(0), part, false), 0.1);
        QCOMPARE(clip().duration(), 0.3);
        QVERIFY(cellsAt(0) == whole && cellsAt(0.15).empty() && cellsAt(0.2) == whole);
        QCOMPARE(moveFrame(figure_.project, at(0.1), part, 1), 0.2);
        QVERIFY(cellsAt(0.1) == whole && cellsAt(0.2).empty());
        removeFrame(figure_.project, at(0), part);
        QVERIFY(cellsAt(0) == whole && cellsAt(0.1).empty());
        QCOMPARE(clip().duration(), 0.2);
        QCOMPARE(figure_.project.objects.size(), 3);
    }

    void aPlacedObjectLoopsItsClipUnderAnyName() {
        turn("left arm", {90, 0, 0}, 0.5);
        changeInstances(figure_.project, figure_.level, {figure_.project.levels[0].instances->at(0).id},
                        [](Instance& placed) { placed.plays = "walk"; });
        const Box raised = cellBounds(figure_.project, sceneOf(seenAt(0.5).project, figure_.level));
        renameAnimation(figure_.project, figure_.object, "walk", "wave");
        QVERIFY(cellBounds(figure_.project, sceneOf(figure_.project, figure_.level, 7.5)) == raised);
        QVERIFY(cellBounds(figure_.project, sceneOf(figure_.project, figure_.level)) != raised);
    }
};

VX_TEST(AnimationTest)
#include "animation_test.moc"
