#include "core/animation/keys.h"
#include "core/edit/asset_edits.h"
#include "core/edit/shape_settings.h"
#include "core/edit/tree_edits.h"
#include "core/model/scene.h"
#include "core/placement/instances.h"
#include "core/placement/rotations.h"
#include "tests/support/figure.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

using namespace vx;

class TreeEditsTest : public QObject {
    Q_OBJECT

    using Frames = std::map<AssetId, glm::dmat4>;

    static Frames framesOf(const Project& project, AssetId asset) {
        const InstanceTree tree(project, asset);
        Frames frames;
        for (int place = 0; place < tree.size(); ++place) {
            frames[tree[place].id] = tree.frameOf(place);
        }
        return frames;
    }
    static bool stayed(const Frames& before, const Frames& after) {
        return std::ranges::all_of(after, [&](const auto& entry) {
            const glm::dmat4 change = entry.second - before.at(entry.first);
            return glm::length(change[0]) + glm::length(change[1]) + glm::length(change[2]) + glm::length(change[3]) <
                   1e-4;
        });
    }
    /// Any turns, even scales and mirrors.
    static test::Figure twisted(test::Random& random) {
        test::Figure figure = test::Figure::rigged();
        figure.project.updateGridAsset(figure.object, [&](GridAsset& asset) {
            for (Instance& part : asset.instances.toChange()) {
                part.rotation =
                    fromEulerAngles({random.real(-180, 180), random.real(-180, 180), random.real(-180, 180)});
                part.scale = random.real(0.7, 1.5) * glm::dvec3(random.chance(0.2) ? -1 : 1, 1, 1);
            }
        });
        return figure;
    }
    static Project nested(int depth, int copies) {
        Project project;
        AssetId inner = AssetId::None;
        for (int step = 0; step < depth; ++step) {
            auto box = namedAsset<Object>("box " + std::to_string(step));
            box.instances = std::vector<Instance>(inner != AssetId::None ? copies : 0, {.object = inner});
            inner = project.add(std::move(box));
        }
        return project;
    }

private slots:
    void nothingMovesWhenTheTreeIsRearranged() {
        QVERIFY(test::holdsForSeeds(40, [](test::Random& random) {
            test::Figure figure = twisted(random);
            const Frames before = framesOf(figure.project, figure.object);
            for (int step = 0; step < 6; ++step) {
                const InstanceTree tree = figure.tree();
                const int moved = random.between(0, tree.size() - 1);
                const int parent = random.between(-1, tree.size() - 1);
                figure.project.updateGridAsset(figure.object, [&](GridAsset& asset) {
                    const bool done = reparent(asset, {tree[moved].id}, parent >= 0 ? tree[parent].id : AssetId::None);
                    VX_CLAIM(done == (parent < moved || parent >= tree.endOf(moved)));
                    const InstanceTree now(&asset);
                    VX_CLAIM(!done ||
                             now.parentOf(now.find(tree[moved].id)) == (parent >= 0 ? now.find(tree[parent].id) : -1));
                });
            }
            figure.project.updateGridAsset(figure.object,
                                           [&](GridAsset& asset) { dissolve(asset, {figure.part("body")}); });
            VX_CLAIM(figure.tree().size() == 6);
            VX_CLAIM(stayed(before, framesOf(figure.project, figure.object)));
        }));
    }

    void keysFollowAPartToItsNewParent() {
        test::Random random(3);
        test::Figure figure = twisted(random);
        const AssetId head = figure.part("head");
        keyChanges(figure.project, {figure.object, "nod", 0.5}, [&](Project& project) {
            changeInstances(project, figure.object, {head},
                            [](Instance& part) { part.setPose({{1, 2, 3}, quarterTurns(1), part.scale}); });
        });
        const Frames before = framesOf(posed(figure.project, figure.object, "nod", 0.5), figure.object);
        figure.project.updateGridAsset(figure.object,
                                       [&](GridAsset& asset) { reparent(asset, {head}, figure.part("left shin")); });
        QVERIFY(stayed(before, framesOf(posed(figure.project, figure.object, "nod", 0.5), figure.object)));
    }

    void aBranchTakesItsTracksAlong() {
        test::Figure figure = test::Figure::rigged();
        keyPose(figure.project, {figure.object, "walk"}, {figure.part("left shin"), figure.part("head")});
        removeInstances(figure.project, figure.object, {figure.part("left leg")});
        QCOMPARE(figure.tree().size(), 5);
        const std::vector<Track>& tracks = figure.project.objects.find(figure.object)->findAnimation("walk")->tracks;
        QCOMPARE(tracks.size(), 1U);
        QCOMPARE(tracks[0].node, figure.tree()[figure.placeOf("head")].key);
    }

    void deletingAPartsObjectKeepsItsChildren() {
        test::Figure figure = test::Figure::rigged();
        const Frames before = framesOf(figure.project, figure.object);
        deleteAsset(figure.project, figure.project.objects.findByName("body")->id);
        QVERIFY(figure.tree().isGroup(0));
        QVERIFY(framesOf(figure.project, figure.object) == before);
    }

    void aMovedPivotLeavesTheVoxelsAndTheChildren() {
        test::Figure figure = test::Figure::rigged();
        changeInstances(figure.project, figure.object, {figure.part("left leg")},
                        [](Instance& leg) { leg.rotation = quarterTurns(1); });
        const auto before = test::colorsSeen(figure.project, figure.level);
        for (const char* name : {"left leg", "body", "figure"}) {
            movePivot(figure.project, figure.project.objects.findByName(name)->id, glm::dvec3(2.5, 7, -0.5) / 16.0);
            QVERIFY2(test::colorsSeen(figure.project, figure.level) == before, name);
        }
    }

    void aLayerHidesItsMembersAndAllBelowThem() {
        test::Figure figure = test::Figure::rigged();
        const std::string legs = addNamedLayer(figure.project, figure.object, "legs");
        changeInstances(figure.project, figure.object, {figure.part("left leg")},
                        [&](Instance& leg) { leg.layer = legs; });
        figure.project.updateGridAsset(figure.object, [](GridAsset& asset) { asset.layers[0].hidden = true; });
        QCOMPARE(sceneOf(figure.project, figure.level).placements.size(), 5U);
        renameNamedLayer(figure.project, figure.object, legs, "limbs");
        QCOMPARE(sceneOf(figure.project, figure.level).placements.size(), 5U);
        renameNamedLayer(figure.project, figure.object, "limbs", "");
        QCOMPARE(sceneOf(figure.project, figure.level).placements.size(), 7U);
    }

    void circlesAndEndlessTreesAreRefused() {
        Project circle = nested(3, 1);
        QVERIFY(checkTrees(circle));
        addInstance(circle, circle.objects[0].id, {.object = circle.objects[2].id});
        for (const char* name : {"box 0", "box 1", "box 2"}) {
            QVERIFY(checkTrees(circle).error().cause.contains(name));
        }
        QVERIFY(checkTrees(nested(200, 1)));
        QVERIFY(checkTrees(nested(300, 1)).error().cause.contains("256"));
        QVERIFY(checkTrees(nested(80, 2)).error().cause.contains("limit"));
    }
};

VX_TEST(TreeEditsTest)
#include "tree_edits_test.moc"
