#include "core/edit/shape_settings.h"
#include "core/mesh/export_mesh.h"
#include "core/tools/handle_gestures.h"
#include "tests/app/gui/editor_driver.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"
#include "views/layer/layer_strip.h"

#include <QLabel>

using namespace vx;
using test::EditorDriver;

class ShapeEditingTest : public QObject {
    Q_OBJECT

    static ShapePtr editedShape(const EditorDriver& editor) {
        return shapeOfAsset(editor.project(), editor.session.editedAsset());
    }

private slots:
    void aStairTakesAtMostTenSteps() {
        EditorDriver editor;
        Project unpainted;
        const std::vector<std::function<void()>> steps{
            [&] { editor.menu("assets.new.shape"); }, // Two clicks.
            [&] { editor.click("brush.box"); },
            [&] {
                editor.drag(editor.viewport, editor.facePixel({0, 15, 8}, Direction::Top),
                            editor.facePixel({15, 8, 15}, Direction::Forward), Qt::ShiftModifier);
                unpainted = editor.project();
            },
            [&] { editor.pickColor(5); },
            [&] { editor.click("mode.paint"); },
            [&] { editor.click("brush.face"); },
            [&] { editor.clickFace({8, 15, 4}, Direction::Top); },
            [&] { editor.clickFace({8, 7, 12}, Direction::Top); }};
        for (const auto& step : steps) {
            step();
        }
        QVERIFY(steps.size() + 1 <= 10);
        QCOMPARE(editor.cellCount(), 3072);
        QCOMPARE(std::ranges::count(editedShape(editor)->cells(), 5), 256);
        QCOMPARE(editor.cell({0, 15, 7}), 5);
        QCOMPARE(editor.cell({15, 7, 8}), 5);
        QVERIFY(meshForExport(unpainted, sceneOf(unpainted, editor.session.editedAsset()), {})->triangleCount() <= 22);
    }

    void aLanternIsDrawnOnLayers() {
        EditorDriver editor;
        editor.menu("assets.new.shape");
        editor.click("shape.empty");
        editor.click("mirror.x");
        editor.click("mirror.z");
        editor.click("brush.box");
        editor.dragOnLayer({4, 0, 4}, {7, 0, 7});
        QCOMPARE(editor.cellCount(), 64);
        editor.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        editor.key(Qt::Key_PageUp);
        editor.clickOnLayer({4, 1, 4});
        editor.pickColor(7);
        editor.clickOnLayer({7, 1, 7});
        editor.enter("repeatCount", "8");
        editor.click("layer.repeat");
        QCOMPARE(editor.cellCount(), 64 + 9 * 8);
        QCOMPARE(editor.cell({8, 9, 8}), 7);
        auto& strip = editor.find<LayerStrip>();
        editor.drag(strip, strip.tileOf(3).center(), strip.tileOf(10).center());
        editor.click("layer.paste");
        QCOMPARE(editor.cellCount(), 2 * 64 + 9 * 8);

        editor.click("layer.z");
        editor.enter("layerIndex", "7");
        editor.dragOnLayer({7, 12, 7}, {7, 13, 7});
        QCOMPARE(editor.cell({8, 13, 8}), 7);
        editor.key(Qt::Key_N);
        editor.dragOnLayer({5, 14, 7}, {10, 12, 7});
        QCOMPARE(editor.tools.selection().positions->count(), 4);
        editor.dragOnLayer({7, 13, 7}, {7, 12, 7});
        QCOMPARE(editor.cell({7, 11, 7}), 7);
        QCOMPARE(editor.cell({7, 13, 7}), emptyCell);
        QCOMPARE(editor.cell({7, 13, 8}), 7);
        editor.key(Qt::Key_Right);
        QCOMPARE(editor.cell({9, 11, 7}), 7);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.tools.selection().positions->bounds() == Box({7, 11, 7}, {9, 13, 8}));
        QCOMPARE(editor.cellCount(), 2 * 64 + 9 * 8 + 8);
    }

    void aDragPreviewsShowsItsSizeAndIsCancelledByEscape() {
        EditorDriver editor;
        editor.menu("assets.new.shape");
        const std::size_t steps = editor.session.document().steps().size();
        editor.click("brush.box");
        editor.click("mode.erase");
        editor.press(editor.viewport, editor.facePixel({2, 15, 2}, Direction::Top));
        editor.move(editor.viewport, editor.facePixel({6, 15, 4}, Direction::Top));
        QCOMPARE(editor.cellCount(), 4096 - 15);
        QCOMPARE(editor.find<QLabel>("dragSize").text(), "5 × 1 × 3");
        QCOMPARE(editor.find<QLabel>("pointerPosition").text(), "Cell 6, 15, 4");
        editor.key(Qt::Key_Escape);
        editor.release(editor.viewport, editor.facePixel({6, 15, 4}, Direction::Top));
        QCOMPARE(editor.cellCount(), 4096);
        QCOMPARE(editor.session.document().steps().size(), steps);
    }

    void cellsArePickedCutAndPastedBetweenShapes() {
        EditorDriver editor;
        editor.menu("assets.new.shape");
        editor.pickColor(3);
        editor.click("mode.paint");
        editor.clickFace({4, 15, 4}, Direction::Top);
        editor.pickColor(9);
        editor.clickFace({4, 15, 4}, Direction::Top, Qt::AltModifier);
        QCOMPARE(editor.session.color(), 3);
        editor.key(Qt::Key_N);
        editor.choose("brushSelectBy", 1);
        editor.clickFace({4, 15, 4}, Direction::Top);
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.cellCount(), 4095);
        editor.menu("assets.new.shape");
        editor.click("shape.bottomSlab");
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.cellCount(), 2049);
        QCOMPARE(editor.cell({4, 15, 4}), 3);
    }

    void theSplitIsDraggedAndASharedShapeMadeUnique() {
        EditorDriver editor;
        Project project;
        auto shape = namedAsset<NamedShape>("post");
        shape.shape = Shape::filledWith(16, ownMaterial);
        auto definition = namedAsset<Definition>("oak");
        definition.sharedShape = project.add(shape);
        project.add(definition);
        definition.name = "birch";
        const AssetId birch = project.add(definition);
        editor.open(project, birch);
        QCOMPARE(editor.find<QLabel>("editedUsers").text(), "shape post, used by oak, birch");

        editor.choose("shapeLayout", 1);
        const glm::dvec3 handle = splitHandles(editor.tools.canvas())[2];
        editor.drag(editor.viewport, *editor.viewport.pixelOf(handle),
                    *editor.viewport.pixelOf(handle + glm::dvec3(0, 0.25, 0)));
        QCOMPARE(editor.project().shapes[0].shape->secondaryHeight(), 12);
        editor.click("shape.makeUnique");
        editor.click("shape.height");
        editor.key(Qt::Key_3);
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.cellCount(), 3 * 256);
        QCOMPARE(editedShape(editor)->secondaryHeight(), 12);
        QVERIFY(editor.project().shapes[0].shape->full());
        editor.click("shape.clear");
        QVERIFY(!editedShape(editor));
    }

    void aPivotMovesWithoutMovingInstances() {
        EditorDriver editor;
        Project project;
        auto object = namedAsset<Object>("crate");
        GridBuilder grid;
        grid.fill({{0, 0, 0}, {2, 1, 1}}, {});
        object.grid = grid.build();
        const AssetId crate = project.add(object);
        auto level = namedAsset<Level>("level");
        level.instances =
            std::vector<Instance>{{.id = project.newId(), .object = crate, .position = {5, 0, 0}, .scale = {2, 2, 2}}};
        const AssetId levelId = project.add(level);
        editor.open(project, crate);
        editor.key(Qt::Key_P);
        editor.drag(editor.viewport, *editor.viewport.pixelOf({1, 1, 0.5}), *editor.viewport.pixelOf({0.5, 1, 0.25}));
        QVERIFY(editor.project().objects[0].pivot == glm::dvec3(0.5, 1, 0.25));
        editor.menu("pivot.bottom");
        QVERIFY(editor.project().objects[0].pivot == glm::dvec3(1, 0, 0.5));
        QVERIFY(sceneOf(editor.project(), levelId).placements[0].transform ==
                sceneOf(project, levelId).placements[0].transform);
    }

    void the256thColourOfABlockIsPaintedLikeAnyOther() {
        EditorDriver editor;
        Project project;
        std::vector<Color> colors;
        std::vector<CellValue> cells(4096, ownMaterial);
        for (int index = 0; index < 256; ++index) {
            colors.push_back({static_cast<std::uint8_t>(index), 0, 0});
            cells[index] = std::min(index + 1, 255);
        }
        auto shape = namedAsset<NamedShape>("rainbow");
        shape.shape = Shape::fromCells(16, cells, {test::addPalette(project, colors)});
        editor.open(project, project.add(shape));
        editor.session.setColor(project.palettes[0].id, 256);
        editor.key(Qt::Key_G);
        editor.clickFace({4, 15, 4}, Direction::Top);
        QCOMPARE(editor.cell({4, 15, 4}), 256);
        QCOMPARE(editor.cell({1, 0, 0}), 2);
        QCOMPARE(editor.session.document().steps().size(), 2U);
    }

    void aCoarserResolutionWarnsOfLostDetail() {
        EditorDriver editor;
        editor.menu("assets.new.shape");
        editor.clickFace({4, 15, 4}, Direction::Top, Qt::ShiftModifier);
        editor.menu("file.settings");
        editor.choose("resolution", 1);
        editor.enter("blockSize", "0.5");
        editor.find("detailWarning");
        QCOMPARE(editor.project().settings.resolution, 16);
        editor.click("resample");
        QCOMPARE(editor.cellCount(), 512);
        QCOMPARE(editor.project().settings.blockSize, 0.5);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.cellCount(), 4095);
    }
};

VX_TEST(ShapeEditingTest)
#include "shape_editing_test.moc"
