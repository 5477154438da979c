#include "core/model/surface.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

using namespace vx;

class SurfaceTest : public QObject {
    Q_OBJECT

    Project project_;
    AssetId dirt_{};
    AssetId grass_{};
    AssetId turf_{};
    AssetId palette_{};

    /// The palette's colours are, from 1: inherit, primary, secondary, flat.
    FaceLook lookOf(Layout layout, CellValue value, int y, Direction direction, Block block = {}) const {
        block.definition = turf_;
        block.shape = Shape::filledWith(16, value, {palette_, layout, 12});
        return faceLook(BlockResolver(project_).resolve(block), value, y, direction);
    }
    const ProfileFace* faceOf(AssetId profile, FaceSlot slot) const {
        return &*project_.profiles.find(profile)->face(slot);
    }

private slots:
    void init() {
        test::Random random(1);
        project_ = {};
        dirt_ = test::addRandomProfile(project_, random, 16);
        grass_ = test::addRandomProfile(project_, random, 16);
        auto palette = namedAsset<Palette>("paint");
        for (const Route route : {Route::Inherit, Route::Primary, Route::Secondary, Route::Flat}) {
            palette.colors.push_back({{128, 128, 255}, route});
        }
        palette_ = project_.add(palette);
        auto turf = namedAsset<Definition>("turf");
        turf.profile = dirt_;
        turf.secondaryProfile = grass_;
        turf.tint = {255, 100, 50};
        turf_ = project_.add(turf);
    }

    void slabsAndRoutesChooseTheProfile() {
        QCOMPARE(lookOf(Layout::Slabs, 0, 11, Direction::Right).face, faceOf(dirt_, FaceSlot::Side));
        QCOMPARE(lookOf(Layout::Slabs, 1, 12, Direction::Top).face, faceOf(grass_, FaceSlot::Top));
        QCOMPARE(lookOf(Layout::Slabs, 2, 15, Direction::Top).face, faceOf(dirt_, FaceSlot::Top));
        QCOMPARE(lookOf(Layout::Default, 3, 0, Direction::Left).face, faceOf(grass_, FaceSlot::Left));
    }

    void aTopCapRaisesTheSecondaryImageOnItsLowerSides() {
        const FaceLook side = lookOf(Layout::TopCap, 0, 7, Direction::Forward);
        QCOMPARE(side.face, faceOf(grass_, FaceSlot::Side));
        QVERIFY(glm::fract(imagePoint(side, Direction::Forward, {0.25, 0.375, 1})) == glm::dvec2(0.25, 0.125));
        QCOMPARE(lookOf(Layout::TopCap, 0, 7, Direction::Top).face, faceOf(dirt_, FaceSlot::Top));
        QVERIFY(!lookOf(Layout::TopCap, 2, 7, Direction::Forward).raised);
    }

    void tintsMultiplyUnlessFlatOrTurnedOff() {
        QVERIFY(lookOf(Layout::Default, 1, 0, Direction::Top).tint == Color({128, 50, 50}));
        project_.settings.tinting = false;
        QVERIFY(lookOf(Layout::Default, 1, 0, Direction::Top).tint == Color({255, 100, 50}));
        QVERIFY(lookOf(Layout::Default, 4, 0, Direction::Top) == FaceLook({.tint = {128, 128, 255}}));
    }

    void aSecondDefinitionGivesItsProfileAndTint() {
        auto stone = namedAsset<Definition>("stone");
        stone.profile = dirt_;
        stone.tint = {9, 9, 9};
        const FaceLook upper = lookOf(Layout::Slabs, 0, 12, Direction::Top, {.secondary = project_.add(stone)});
        QCOMPARE(upper.face, faceOf(dirt_, FaceSlot::Top));
        QVERIFY(upper.tint == stone.tint);
    }

    void imagesAreUprightAndUnmirrored() {
        const auto at = [](Direction direction, glm::dvec3 point) {
            return glm::fract(imagePoint({}, direction, point));
        };
        const glm::dvec2 nearTopLeft(0.125, 0.25);
        QVERIFY(at(Direction::Forward, {0.125, 0.75, 1}) == nearTopLeft);
        QVERIFY(at(Direction::Back, {0.875, 0.75, 0}) == nearTopLeft);
        QVERIFY(at(Direction::Right, {1, 0.75, 0.875}) == nearTopLeft);
        QVERIFY(at(Direction::Left, {0, 0.75, 0.125}) == nearTopLeft);
        QVERIFY(at(Direction::Top, {0.125, 1, 0.25}) == nearTopLeft);
        QVERIFY(at(Direction::Bottom, {0.125, 0, 0.75}) == nearTopLeft);
    }

    void aTurnCarriesTheImagesAround() {
        QCOMPARE(lookOf(Layout::Default, 0, 0, Direction::Forward, {.turn = 1}).face, faceOf(dirt_, FaceSlot::Left));
        const FaceLook top = lookOf(Layout::Default, 0, 15, Direction::Top, {.turn = 1});
        QVERIFY(glm::fract(imagePoint(top, Direction::Top, {0.25, 1, 0.875})) == glm::dvec2(0.125, 0.25));
    }

    void onlyOpaqueCellsAndLikeOnesHide() {
        const Definition water;
        const Definition ice;
        const ResolvedBlock inWater{.definition = &water, .render = RenderMode::Transparent};
        QVERIFY(hidingBetween(inWater, inWater) == Hiding::All);
        QVERIFY(hidingBetween(inWater, {.definition = &ice, .render = RenderMode::Transparent}) == Hiding::None);
        QVERIFY(hidingBetween({.render = RenderMode::Cutout}, {.render = RenderMode::Cutout}) == Hiding::None);
        QVERIFY(hidesFace(hidingBetween(inWater, {}), false, false));
        QVERIFY2(!hidesFace(hidingWithin({}), true, false), "glass never hides an opaque cell");
        QVERIFY2(hidesFace(Hiding::None, true, true), "glass hides glass in any block");
    }
};

VX_TEST(SurfaceTest)
#include "surface_test.moc"
