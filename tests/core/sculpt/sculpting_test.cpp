#include "core/brushes/brushes.h"
#include "core/edit/palette_edits.h"
#include "core/placement/rotations.h"
#include "core/sculpt/shading.h"
#include "core/sculpt/tool_commands.h"
#include "core/tools/flood.h"
#include "core/tools/patterns.h"
#include "core/tools/pixel_stroke.h"
#include "core/tools/resampling.h"
#include "core/tools/selection_edits.h"
#include "tests/core/tools/tool_rig.h"
#include "tests/support/figure.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

using namespace vx;

class SculptingTest : public QObject {
    Q_OBJECT

    /// A level in cells, with these boxes in the first colour.
    static test::ToolRig rigOf(std::initializer_list<Box> boxes) {
        test::ToolRig rig = test::ToolRig::ofLevel(Unit::Cell);
        rig.ink.value = 1;
        for (const Box& box : boxes) {
            fill(rig, box, 1);
        }
        return rig;
    }
    static void fill(test::ToolRig& rig, const Box& box, CellValue value) {
        rig.apply(canvasEdit(rig.canvas(), true, [&](CanvasEditor& editor, EditOutcome&) {
            editor.set(box, Ink{value, rig.ink.palette});
        }));
    }
    static void select(test::ToolRig& rig, const Box& box) {
        rig.selection = combined(rig.canvas(), {}, std::array{box}, SelectHow::Replace);
    }
    static void run(test::ToolRig& rig, std::string_view id, const Arguments& arguments = {}) {
        const auto commands = id.starts_with("selection") ? selectionCommands() : sculptCommands();
        rig.apply(std::ranges::find(commands, id, &ToolCommand::id)->make(rig.context(), arguments));
    }
    /// Corners count as touching.
    static bool holdsTogether(const VoxelSet& units) {
        const VoxelSet fat = transformedSet(units, glm::dmat4(glm::dmat3(4))).grown(1);
        return flood(
                   fat.boxes()[0].low, fat.bounds(), [&](glm::ivec3 at) { return fat.contains(at); }, 1 << 20)
                   ->count() == fat.count();
    }
    static constexpr Box floor{{-12, 0, -12}, {12, 6, 12}};

private slots:
    void thinPartsSurviveAnyTurnOrScale() {
        QVERIFY(test::holdsForSeeds(40, [](test::Random& random) {
            test::ToolRig rig = rigOf({{{0, 0, 0}, {1, 20, 1}}, {{0, 19, 0}, {8, 20, 8}}});
            select(rig, rig.canvas().frame());
            const Pose pose{{},
                            fromEulerAngles({random.real(-180, 180), random.real(-180, 180), random.real(-180, 180)}),
                            glm::dvec3(random.real(0.4, 1.3))};
            rig.apply(transformSelection(rig.canvas(), rig.selection, pose.matrix()));
            VX_CLAIM(holdsTogether(rig.filled()));
            VX_CLAIM(
                rig.filled().grown(1).contains(glm::floor(glm::dvec3(pose.matrix() * glm::dvec4(0.5, 0.5, 0.5, 1)))));
        }));
    }

    void quarterTurnsAreExactAndManyTurnsWearNothingDown() {
        test::ToolRig rig = rigOf({{{0, 0, 0}, {5, 2, 1}}, {{0, 0, 0}, {1, 1, 4}}});
        const VoxelSet before = rig.filled();
        select(rig, before.bounds());
        for (int step = 1; step <= 12; ++step) {
            rig.apply(transformSelection(rig.canvas(), rig.selection,
                                         Pose{.rotation = fromEulerAngles({0, 30, 0})}.matrix()));
            QVERIFY(step % 3 != 0 || rig.cellCount() == before.count());
        }
        QVERIFY(rig.filled() == before);
    }

    void aFloatingSelectionIsAddedSubtractedOrIntersected() {
        for (const auto& [id, cells] :
             {std::pair("selection.add", 64 + 4), {"selection.subtract", 64 - 4}, {"selection.intersect", 4}}) {
            test::ToolRig rig = rigOf({{{0, 0, 0}, {4, 4, 4}}, {{10, 0, 0}, {12, 2, 2}}});
            select(rig, {{10, 0, 0}, {12, 2, 2}});
            rig.apply(moveSelection(rig.canvas(), rig.selection, Motion::move({-7, 0, 0})));
            run(rig, id);
            QCOMPARE(rig.cellCount(), cells);
            QVERIFY(rig.selection.empty());
        }
    }

    void aSelectionGrowsShrinksAndRepeats() {
        test::ToolRig rig = rigOf({floor});
        select(rig, Box::around({5, 5, 0}));
        run(rig, "selection.grow");
        QCOMPARE(rig.selection.positions->count(), 18);
        run(rig, "selection.shrink");
        QCOMPARE(rig.selection.positions->count(), 1);
        rig.apply(transformSelection(rig.canvas(), rig.selection, Pose{{0, 3, 0}}.matrix(), true));
        run(rig, "selection.ring");
        QCOMPARE(rig.cellCount(), floor.volume() + 4);
        QVERIFY(rig.cell({-6, 8, -1}) == 1 && rig.cell({0, 8, -6}) == 1);
    }

    void theLassoTakesWhatIsSeenOrAllBehindIt() {
        for (const bool through : {false, true}) {
            test::ToolRig rig = rigOf({floor});
            ToolContext context = rig.context();
            context.settings = {.brush = &brushNamed("lasso"), .options = {{"lasso", 1}, {"lasso-through", through}}};
            context.sight = Sight::from(Direction::Top);
            const auto corner = [](double at) { return Pointer{{{at / 16, 9, at / 16}, {0, -1, 0}}}; };
            const auto gesture = startGesture(context, corner(0));
            gesture->move(corner(3));
            QVERIFY(*gesture->edit().run().selection->positions == VoxelSet(Box{{0, through ? 0 : 5, 0}, {3, 6, 3}}));
        }
    }

    void aSelectionOrAColourMasksEveryBrush() {
        for (const Brush& brush : brushes()) {
            for (int way = 0; way < (brush.draws ? 4 : 0); ++way) {
                test::ToolRig rig = rigOf({floor});
                const Box open{{-3, 0, -3}, {2, 6, 2}};
                fill(rig, open, 2);
                rig.settings.options = {{"size", 9}, {"sculpt", 2}, {"same-color", 0}, {"spray-density", 100}};
                rig.settings.pattern = patternOfLettering(Image(9, 9, {}), 1);
                rig.settings.colorMask = way < 2;
                select(rig, way < 2 ? Box() : open);
                rig.drag(brush.id, way % 2 == 0 ? Mode::Erase : Mode::Paint,
                         {rig.at({0, 5, 0}), rig.at({brush.id == "pattern" ? 1 : 6, 5, 3})});
                int changed = 0;
                floor.forEach([&](glm::ivec3 at) {
                    QVERIFY2(open.contains(at) || rig.cell(at) == 1, brush.id.data());
                    changed += open.contains(at) && rig.cell(at) != 2 ? 1 : 0;
                });
                QVERIFY2(changed > 0 || brush.id == "shade", brush.id.data()); // Blue has no ramp here.
            }
        }
    }

    void whatIsAddedMustHangOnToTheMask() {
        test::ToolRig rig = rigOf({floor});
        select(rig, Box::around({0, 5, 0}));
        rig.drag("box", Mode::Add, {rig.at({5, 5, 5}), rig.at({7, 5, 7})});
        QCOMPARE(rig.cellCount(), floor.volume());
        rig.drag("box", Mode::Add, {rig.at({0, 5, 0}), rig.at({2, 5, 2})});
        QCOMPARE(rig.cellCount(), floor.volume() + 9);
    }

    void eachSculptingDoesWhatItSays() {
        const Box bump{{0, 6, 0}, {2, 8, 2}};
        const auto dabbed = [&](int kind) {
            test::ToolRig rig = rigOf({floor, bump});
            rig.settings.options = {{"sculpt", kind}, {"sculpt-size", 12}};
            rig.drag("sculpt", Mode::Add, {rig.at({-1, 5, -1})});
            return rig;
        };
        QVERIFY(dabbed(0).cell({0, 7, 0}) == emptyCell && dabbed(0).cell({-3, 5, -3}) == 1);
        QVERIFY(dabbed(1).cell({-3, 6, -3}) == 1 && dabbed(1).cell({-3, 7, -3}) == emptyCell &&
                dabbed(1).cell({9, 6, 9}) == emptyCell);
        QVERIFY(dabbed(2).cell({-3, 5, -3}) == emptyCell && dabbed(2).cell({-3, 4, -3}) == 1);
        QVERIFY(dabbed(3).filled() == VoxelSet(floor));
        const VoxelSet rough = dabbed(4).filled();
        int moved = 0;
        Box{{-5, 5, -5}, {0, 7, 0}}.forEach(
            [&](glm::ivec3 at) { moved += rough.contains(at) != floor.contains(at) ? 1 : 0; });
        QVERIFY(moved > 2 && rough.bounds().high.y <= 9);
    }

    void sculptingIsSymmetricInAMirror() {
        test::ToolRig rig = rigOf({floor});
        rig.settings.options = {{"sculpt", 4}, {"sculpt-strength", 2}};
        rig.settings.mirror[0] = true;
        rig.drag("sculpt", Mode::Add, {rig.at({6, 5, 0})});
        QVERIFY(rig.filled() != VoxelSet(floor));
        QVERIFY(transformedSet(rig.filled(), Pose{.scale = {-1, 1, 1}}.matrix()) == rig.filled());
    }

    void radialSymmetryRepeatsAStroke() {
        test::ToolRig rig = rigOf({floor});
        rig.settings.radial = 6;
        rig.drag("voxel", Mode::Add, {rig.at({8, 5, 0})});
        for (int step = 0; step < 6; ++step) {
            const glm::dvec3 centre = fromEulerAngles({0, 60 * step, 0}) * glm::dvec3(8.5, 6.5, 0.5);
            QCOMPARE(rig.cell(glm::floor(centre)), 1);
        }
        QVERIFY(rig.cellCount() <= floor.volume() + 10);
    }

    void solidsHaveTheirVolumes() {
        for (const auto& [kind, volume] : {std::pair(0, 7069.0), {1, 4500}, {2, 4197}, {3, 675}}) {
            test::ToolRig rig = rigOf({});
            rig.settings.options = {{"solid", kind}};
            rig.drag("solid", Mode::Add, {rig.at({0, 0, 0}), rig.at({29, 0, 29})});
            QVERIFY2(std::abs(rig.cellCount() / volume - 1) < 0.12, qPrintable(QString::number(rig.cellCount())));
            QVERIFY(rig.canvas().frame().size() == glm::ivec3(30, std::array{30, 15, 9, 1}[kind], 30));
        }
    }

    void aBranchTapers() {
        test::ToolRig rig = rigOf({Box::around({0, 0, 0})});
        rig.settings.options = {{"branch-foot", 7}};
        rig.drag("branch", Mode::Add, {rig.at({0, 0, 0}, Direction::Forward), rig.at({9, 40, 0}, Direction::Forward)});
        const auto areaAt = [&](int y) { return rig.canvas().filledIn(Layer{1, y}.of(rig.canvas().frame())).count(); };
        QVERIFY(areaAt(2) > 30 && areaAt(20) < 25 && areaAt(20) > 5 && areaAt(40) <= 2 && areaAt(40) > 0);
    }

    void anObjectWithPartsServesAsAPattern() {
        const test::Figure figure = test::Figure::rigged();
        test::ToolRig rig{figure.project};
        rig.asset = rig.project.add(namedAsset<Level>("empty"));
        rig.settings.pattern = patternOfObject(figure.project, figure.object);
        rig.drag("pattern", Mode::Add, {rig.at({-1, 0, -1})});
        QVERIFY(test::colorsSeen(rig.project, rig.asset) == test::colorsSeen(figure.project, figure.object));
    }

    void doublingAndHalvingGiveTheFigureBack() {
        const test::Figure figure = test::Figure::rigged();
        test::ToolRig rig{figure.project};
        rig.asset = figure.object;
        const auto before = test::colorsSeen(figure.project, figure.object);
        run(rig, "sculpt.double");
        QCOMPARE(test::colorsSeen(rig.project, rig.asset).size(), 8 * before.size());
        run(rig, "sculpt.halve");
        QVERIFY(test::colorsSeen(rig.project, rig.asset) == before);
    }

    void aGradientRunsDownAndADitheredOneMixes() {
        for (const Shading shading : {Shading::Gradient, Shading::Dithered}) {
            test::ToolRig rig = rigOf({{{0, 0, 0}, {4, 16, 4}}});
            select(rig, rig.canvas().frame());
            ToolContext context = rig.context();
            context.shades = {1, 2};
            context.settings.shading = shading;
            rig.apply(paintSelection(context));
            QVERIFY(rig.cell({1, 15, 2}) == 1 && rig.cell({1, 0, 2}) == 2);
            QCOMPARE(rig.cell({0, 8, 0}) != rig.cell({1, 8, 0}), shading == Shading::Dithered);
        }
    }

    void shadesStayOnTheirRamps() {
        Palette palette;
        palette.colors = startingColors();
        for (CellValue value = 1; value <= 64; ++value) {
            const bool isFirst = value == 1 || (value > 8 && value % 4 == 1);
            const bool isLast = value >= 8 && value % 4 == 0;
            QCOMPARE(nextShade(palette, value, false), isLast ? value : value + 1);
            QCOMPARE(nextShade(palette, value, true), isFirst ? value : value - 1);
        }
    }

    void creasesDarkenAndEdgesLighten() {
        test::ToolRig rig = rigOf({});
        rig.project.palettes.update(rig.ink.palette, [](Palette& palette) { palette.colors = startingColors(); });
        fill(rig, floor, 10);
        fill(rig, {{0, 6, -12}, {12, 14, 12}}, 10);
        run(rig, "shade.creases");
        QCOMPARE(rig.cell({-6, 5, 0}), 10);
        QCOMPARE(rig.cell({-1, 5, 0}), 11);
        QCOMPARE(rig.cell({0, 13, 0}), 9);
    }

    void anImageIsProjectedTheRightWayUp() {
        test::ToolRig rig = rigOf({{{0, 0, 0}, {4, 4, 4}}});
        Image image(2, 2);
        image.at(0, 0) = {0, 200, 0};
        image.at(1, 1) = {10, 10, 240};
        const ToolCommand& command = sculptCommands().back();
        Arguments arguments{{"add-colors", 1}};
        arguments.set(*command.parameters[0], std::make_shared<const Image>(image));
        run(rig, command.id, arguments);
        const auto colors = test::colorsSeen(rig.project, rig.asset);
        QCOMPARE(colors.at({0, 3, 3}), image.at(0, 0).packed());
        QCOMPARE(colors.at({3, 0, 3}), image.at(1, 1).packed());
        QVERIFY(rig.cell({3, 3, 3}) == 1 && rig.cell({0, 3, 2}) == 1);
    }

    void aPixelStrokeWrapsWithinItsTile() {
        const auto sheet = std::make_shared<const Image>(12, 4, Color{});
        const Color ink{1, 2, 3};
        PixelStroke line(sheet, {4, 0, 4, 4}, {PixelTool::Line, 1, {ink}}, {2, 1});
        line.moveTo({2, 3});
        line.moveTo({4, 1});
        const Image lined = line.result();
        QCOMPARE(std::ranges::count(lined.pixels, ink), 3);
        QVERIFY(lined.at(4, 1) == ink && lined.at(7, 1) == ink);
        QCOMPARE(std::ranges::count(
                     PixelStroke(sheet, {4, 0, 4, 4}, {PixelTool::Fill, 1, {ink}}, {-1, 9}).result().pixels, ink),
                 16);
    }
};

VX_TEST(SculptingTest)
#include "sculpting_test.moc"
