#include "core/placement/instances.h"
#include "core/placement/rotations.h"
#include "core/tools/parts.h"
#include "tests/support/figure.h"
#include "tests/support/test_registry.h"

using namespace vx;

class PartsTest : public QObject {
    Q_OBJECT

    static glm::dvec3 jointOf(const test::Figure& figure, const char* name) {
        return figure.tree().poseInAsset(figure.placeOf(name)).position * 16.0;
    }

private slots:
    void legsThatTouchAndArmsThatLieFlatStillHangFromTheBody() {
        const std::array<test::Figure::Limb, 4> limbs{{{"left leg", {{0, 0, 0}, {3, 6, 4}}},
                                                       {"right leg", {{-3, 0, 0}, {0, 6, 4}}},
                                                       {"left arm", {{3, 6, 0}, {5, 12, 4}}},
                                                       {"body", {{-3, 6, 0}, {3, 12, 4}}}}};
        test::Figure figure;
        CellEditor editor(figure.project, {});
        for (const auto& limb : limbs) {
            editor.add(limb.cells, {});
        }
        putGrid(figure.project, figure.object, editor.build());
        for (const auto& limb : limbs) {
            figure.split(limb);
        }
        for (const char* name : {"left leg", "right leg", "left arm"}) {
            QCOMPARE(figure.tree().parentOf(figure.placeOf(name)), figure.placeOf("body"));
        }
        QVERIFY(jointOf(figure, "left leg") == glm::dvec3(1.5, 6, 2));
        QVERIFY(jointOf(figure, "left arm") == glm::dvec3(4, 11, 2));
    }

    void splittingMovesNothingAndFindsTheSkeleton() {
        const test::Figure whole;
        const test::Figure figure = test::Figure::rigged();
        QVERIFY(test::colorsSeen(figure.project, figure.level) == test::colorsSeen(whole.project, whole.level));
        QVERIFY(figure.project.objects.find(figure.object)->grid.empty());
        const InstanceTree tree = figure.tree();
        QCOMPARE(tree.childrenOf(-1), std::vector{figure.placeOf("body")});
        QCOMPARE(tree.childrenOf(figure.placeOf("body")).size(), 5U);
        QCOMPARE(tree.parentOf(figure.placeOf("left shin")), figure.placeOf("left leg"));
        QVERIFY(jointOf(figure, "left shin") == glm::dvec3(2, 4, 0));
        QVERIFY(jointOf(figure, "right leg") == glm::dvec3(-2, 8, 0));
        QVERIFY(jointOf(figure, "head") == glm::dvec3(0, 16, 0));
        QVERIFY(jointOf(figure, "left arm") == glm::dvec3(4, 15, 0));
    }

    void joiningKeepsWhatIsSeen() {
        test::Figure figure = test::Figure::rigged();
        changeInstances(figure.project, figure.object, {figure.part("left leg")},
                        [](Instance& leg) { leg.rotation = fromEulerAngles({90, 0, 0}); });
        const auto before = test::colorsSeen(figure.project, figure.level);
        figure.project = joinParts(figure.project, figure.object, {figure.part("left leg")})->project;
        QCOMPARE(figure.tree().parentOf(figure.placeOf("left shin")), figure.placeOf("body"));
        QVERIFY(test::colorsSeen(figure.project, figure.level) == before);
        figure.project =
            joinParts(figure.project, figure.object, {figure.part("left arm"), figure.part("head")})->project;
        QCOMPARE(figure.tree().size(), 5);
        while (figure.tree().size() > 0) {
            figure.project = joinParts(figure.project, figure.object, {figure.tree()[0].id})->project;
        }
        QCOMPARE(figure.project.objects.size(), 1);
        QVERIFY(test::colorsSeen(figure.project, figure.level) == before);
    }

    void joiningLeavesOtherCopiesOfTheTargetAlone() {
        test::Figure figure = test::Figure::rigged();
        const Object body = *figure.project.objects.findByName("body");
        addInstance(figure.project, figure.level, {.object = body.id, .position = {5, 0, 0}});
        const auto before = test::colorsSeen(figure.project, figure.level);
        figure.project = joinParts(figure.project, figure.object, {figure.part("head")})->project;
        QVERIFY(*figure.project.objects.find(body.id) == body);
        QVERIFY(test::colorsSeen(figure.project, figure.level) == before);
    }

    void aStrokeAcrossPartsPaintsEachInItsOwnCells() {
        test::Figure figure = test::Figure::rigged();
        changeInstances(figure.project, figure.object, {figure.part("right arm")},
                        [](Instance& arm) { arm.rotation = quarterTurns(1); });
        const Ink red{1, figure.project.palettes[0].id};
        const Box belt{{-9, 10, -9}, {9, 11, 9}};
        auto expected = test::colorsSeen(figure.project, figure.object);
        for (auto& [at, color] : expected) {
            color = at[1] == 10 ? Color{200, 0, 0}.packed() : color;
        }
        const MergedParts merged = MergedParts::of(figure.project, figure.project, figure.object).value();
        const Edit stroke = canvasEdit(
            merged.canvas(), true, [&](CanvasEditor& editor, EditOutcome&) { editor.apply(Mode::Paint, belt, red); });
        const Project painted = merged.spread(stroke, red).run().project;
        QVERIFY(test::colorsSeen(painted, figure.object) == expected);
        QCOMPARE(painted.objects.size(), figure.project.objects.size());
    }
};

VX_TEST(PartsTest)
#include "parts_test.moc"
