#include "core/placement/gizmo.h"
#include "core/placement/instances.h"
#include "core/placement/object_making.h"
#include "core/placement/placing.h"
#include "core/placement/rotations.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

using namespace vx;

class InstancesTest : public QObject {
    Q_OBJECT

    Project project_;
    AssetId level_{};
    AssetId crate_{};

    AssetId place(glm::dvec3 position) {
        return addInstance(project_, level_, {.object = crate_, .position = position});
    }
    /// In the level's coordinates.
    Instance instance(AssetId id) const {
        const InstanceTree tree(project_, level_);
        Instance found = tree[tree.find(id)];
        found.setPose(tree.poseInAsset(tree.find(id)));
        return found;
    }
    static Ray toward(glm::dvec3 point, glm::dvec3 eye = {5, 6, 9}) { return {eye, glm::normalize(point - eye)}; }
    static bool near(glm::dvec3 a, glm::dvec3 b) { return glm::distance(a, b) < 1e-6; }

private slots:
    void init() {
        project_ = {};
        GridBuilder ground;
        ground.fill({{0, 0, 0}, {4, 2, 4}}, {});
        ground.set({3, 2, 3}, {.shape = test::slabShape(16, 8)});
        level_ = test::addLevel(project_, ground.build());
        crate_ = objectOfBlock(project_, test::addDefinition(project_, "crate"));
    }

    void eulerAnglesRoundTrip() {
        QVERIFY(test::holdsForSeeds(100, [](test::Random& random) {
            const glm::dquat rotation = fromEulerAngles(
                glm::dvec3(random.between(-12, 12), random.between(-12, 12), random.between(-12, 12)) * 15.0);
            VX_CLAIM(std::abs(glm::dot(rotation, fromEulerAngles(eulerAngles(rotation)))) > 1 - 1e-9);
        }));
        QVERIFY(near(eulerAngles(fromEulerAngles({0, 135, 0})), {0, 135, 0}));
        QVERIFY(near(quarterTurns(1) * glm::dvec3(1, 2, 3), turnedVector(glm::dvec3(1, 2, 3), 1)));
    }

    void copiesOfAWholeGroupFormANewOne() {
        const InstanceIds pair{place({0, 0, 0}), place({1, 0, 0})};
        place({2, 0, 0});
        const AssetId camp = groupInstances(project_, level_, pair, "camp");
        const AssetId copy = *duplicateInstances(project_, level_, {camp}, {0, 0, 5}).begin();
        const AssetId member = *duplicateInstances(project_, level_, {*pair.begin()}, {}).begin();
        const InstanceTree tree(project_, level_);
        const std::vector<int> copies = tree.childrenOf(tree.find(copy));
        QCOMPARE(copies.size(), 2U);
        QVERIFY(tree.poseInAsset(copies[1]).position == glm::dvec3(1, 0, 5));
        QVERIFY(tree[tree.parentOf(tree.find(member))].id == camp);
    }

    void droppingFindsTheGround() {
        const AssetId high = place({3.5, 9.3, 3.5});
        const AssetId sunk = place({1.5, 0.5, 1.5});
        const AssetId outside = place({20, 7, 0});
        const InstanceIds stack{place({0.5, 5, 3.5}), place({0.5, 7, 3.5})};
        dropToGround(project_, level_, {high, sunk, outside, groupInstances(project_, level_, stack, "stack")});
        QCOMPARE(instance(high).position.y, 2.5);
        QCOMPARE(instance(sunk).position.y, 2.0);
        QCOMPARE(instance(outside).position.y, 0.0);
        QCOMPARE(instance(*stack.rbegin()).position.y, 4.0);
    }

    void newGroundLiftsOnlyWhatHadNone() {
        const AssetId onFloor = place({10.5, 0, 0.5});
        const AssetId onItsRoof = place({10.5, 1, 0.5});
        const AssetId onSlab = place({11.5, 0, 0.5});
        const AssetId inWall = place({12.5, 0, 0.5});
        const AssetId onOldGround = place({1.5, 2, 1.5});
        const AssetId locked = place({13.5, 0, 0.5});
        const InstanceIds pair{place({14.5, 0, 0.5}), place({30, 0, 0})};
        groupInstances(project_, level_, pair, "pair");
        changeInstances(project_, level_, {locked}, [](Instance& each) { each.locked = true; });
        const Project before = project_;
        project_.levels.update(level_, [](Level& level) {
            GridBuilder laid(level.grid);
            laid.fill({{10, 0, 0}, {15, 1, 1}}, {});
            laid.set({11, 0, 0}, {.shape = test::slabShape(16, 8)});
            laid.set({12, 1, 0}, {});
            level.grid = laid.build();
        });
        QCOMPARE(liftOntoNewGround(before, project_, level_), 4U);
        for (const auto& [id, height] : {std::pair(onFloor, 1.0),
                                         {onItsRoof, 2.0},
                                         {onSlab, 0.5},
                                         {inWall, 0.0},
                                         {onOldGround, 2.0},
                                         {locked, 0.0},
                                         {*pair.rbegin(), 1.0}}) {
            QCOMPARE(instance(id).position.y, height);
        }
        QCOMPARE(liftOntoNewGround(Project(project_), project_, level_), 0U);
    }

    void makingUniqueCopiesOnlyWhatIsShared() {
        const InstanceIds both{place({}), place({})};
        makeInstancesUnique(project_, level_, both);
        QCOMPARE(project_.objects.size(), 2U);
        QVERIFY(instance(*both.begin()).object != instance(*both.rbegin()).object);
    }

    void blocksBecomeAnObjectInTheSamePlace() {
        GridBuilder part;
        part.fill({{5, 1, -3}, {8, 2, -1}}, {});
        const Instance& made = instance(blocksToObject(project_, level_, part.build(), {}, "deck"));
        QVERIFY(gridOf(project_, level_).empty());
        QVERIFY(made.position == glm::dvec3(6.5, 1, -2));
        QVERIFY(instanceBounds(project_, made).low == glm::dvec3(5, 1, -3));
    }

    void handlesArePickedWhereTheyAreDrawn() {
        Gizmo gizmo;
        QVERIFY(gizmo.pick(toward({0.7, 0, 0})) == GizmoHandle::X);
        QVERIFY(gizmo.pick(toward({0.4, 0, 0.4})) == GizmoHandle::PlaneY);
        QVERIFY(!gizmo.pick(toward({-1, 1, 0})));
        gizmo.mode = GizmoMode::Rotate;
        QVERIFY(gizmo.pick(toward({0.64, 0, 0.64})) == GizmoHandle::Y);
        gizmo.mode = GizmoMode::Scale;
        QVERIFY(gizmo.pick(toward({0, 0, 0})) == GizmoHandle::Uniform);
    }

    void dragsSnap() {
        const auto dragged = [](GizmoMode mode, GizmoHandle handle, glm::dvec3 from, glm::dvec3 to, Snapping snapping,
                                glm::dvec3 eye = {5, 6, 9}) {
            GizmoDrag drag({.mode = mode}, handle, toward(from, eye));
            drag.moveTo(toward(to, eye), snapping);
            Pose moved{.position = {2, 0, 0}};
            drag.apply(moved);
            return moved;
        };
        using enum GizmoHandle;
        QVERIFY(dragged(GizmoMode::Move, X, {0.5, 0, 0}, {3.1, 0, 0}, {1}).position == glm::dvec3(5, 0, 0));
        QVERIFY(dragged(GizmoMode::Move, X, {0.5, 0, 0}, {3.1, 0, 0}, {}).position == glm::dvec3(4.6, 0, 0));
        QVERIFY(dragged(GizmoMode::Move, PlaneY, {0.4, 0, 0.4}, {0.9, 0, -0.61}, {1.0 / 16}).position ==
                glm::dvec3(2.5, 0, -1));

        const Pose turned = dragged(GizmoMode::Rotate, Y, {0, 0, 1}, {1, 0, 0.3}, {.degrees = 90});
        QVERIFY(turned.position == glm::dvec3(0, 0, -2) && near(eulerAngles(turned.rotation), {0, 90, 0}));
        const Pose rolled = dragged(GizmoMode::Rotate, Y, {0, 0, 0}, {0.5, 0, 0}, {.degrees = 15}, {0, 0, 50});
        QVERIFY(near(eulerAngles(rolled.rotation), {0, 30, 0}));

        const Pose grown = dragged(GizmoMode::Scale, X, {1, 0, 0}, {1.55, 0, 0}, {.factor = 0.25});
        QVERIFY(grown.scale == glm::dvec3(1.5, 1, 1) && grown.position == glm::dvec3(3, 0, 0));
        QCOMPARE(dragged(GizmoMode::Scale, X, {1, 0, 0}, {-3, 0, 0}, {.factor = 0.25}).scale.x, 0.25);
    }
};

VX_TEST(InstancesTest)
#include "instances_test.moc"
