#include "app/gui/bundled/bundled_files.h"
#include "tests/app/gui/editor_driver.h"
#include "tests/support/test_registry.h"
#include "views/level/outliner_model.h"
#include "views/tools/tool_controller.h"

#include <QFileOpenEvent>
#include <QLabel>
#include <QLineEdit>

using namespace vx;
using test::EditorDriver;

/// Places where someone who tries the editor for the first time would otherwise be stuck.
class FirstStepsTest : public QObject {
    Q_OBJECT

    static QString status(EditorDriver& editor) { return editor.window.statusBar()->currentMessage(); }
    static void openStarter(EditorDriver& editor) {
        test::partOf<ProjectFile>(editor.window).openTemplate(starterProject());
        editor.waitForJobs();
    }

private slots:
    void aNewObjectIsReadyToDrawOnTheGroundAroundItsPivot() {
        EditorDriver editor;
        QVERIFY(editor.find<QLabel>("emptyViewHint").text().contains("level is empty"));
        editor.key(Qt::Key_G);
        editor.key(Qt::Key_X, Qt::ShiftModifier);
        editor.menu("assets.new.object");
        QVERIFY(editor.find<QLabel>("emptyViewHint").text().contains("29 cells tall"));
        editor.key(Qt::Key_Y, Qt::ShiftModifier);
        editor.clickOnLayer({8, 0, 8});
        QVERIFY(editor.cell({8, 0, 8}) != emptyCell);
        QCOMPARE(editor.project().objects[0].pivot, glm::dvec3(0.5, 0, 0.5));
        QVERIFY(!editor.window.findChild<QLabel*>("emptyViewHint")->isVisible());

        editor.key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "tree");
        editor.key(Qt::Key_Return);
        QTRY_COMPARE(editor.project().objects[0].name, "tree");
    }

    void theLayerViewHoldsStillBetweenStrokes() {
        EditorDriver editor;
        editor.menu("file.newModel");
        const QPointF before = editor.layerView.pixelOf({2, 0, 2});
        editor.clickOnLayer({2, 0, 2});
        editor.pickColor(9);
        editor.key(Qt::Key_B);
        QCOMPARE(editor.layerView.pixelOf({2, 0, 2}), before);
    }

    void theFirstStrokeInANewProjectDraws() {
        EditorDriver editor;
        editor.key(Qt::Key_R);
        editor.key(Qt::Key_N);
        editor.menu("file.new");
        editor.clickOnLayer({1, 0, 1});
        QVERIFY(editor.cellCount() > 0);
    }

    void aFileFromTheFinderOpens() {
        EditorDriver editor;
        QFileOpenEvent event(starterProject());
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        editor.waitForJobs();
        QVERIFY(editor.project().levels.findByName("village") != nullptr);
    }

    void aStrokeOrAnUndoThatShowsNothingSaysWhy() {
        EditorDriver editor;
        editor.clickOnLayer({1, 0, 1});
        editor.clickOnLayer({1, 0, 1});
        QVERIFY(status(editor).startsWith("Nothing was added"));
        editor.menu("assets.new.object");
        editor.clickOnLayer({8, 0, 8});
        editor.session.setEditedAsset(editor.session.level());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(status(editor), "Undone: Add (Voxel), in object (object)");
    }

    void aTexturedBlockIsEnteredWithItsTextureAndAFineTip() {
        EditorDriver editor;
        openStarter(editor);
        editor.session.setEditedAsset(editor.project().objects[0].id);
        editor.pickColor(9);
        editor.enter("brushSize", "16");
        editor.session.setEditedAsset(editor.project().definitions.findByName("fence")->id);
        QCOMPARE(editor.session.color(), ownMaterial);
        QCOMPARE(editor.tools.settings().options.whole(tipSize), 1);
    }

    void theCursorShowsHowACarvedBlockIsTurned() {
        EditorDriver editor;
        openStarter(editor);
        editor.menu("assets.new.level");
        editor.session.setDefinition(editor.project().definitions.findByName("stone stairs")->id);
        editor.move(editor.viewport, editor.facePixel({0, -1, 0}, Direction::Top));
        const auto leaning = [&] {
            glm::dvec3 sum(0);
            for (const Overlay::Triangle& triangle : editor.viewport.overlay("tools.pointer").triangles) {
                const auto& [a, b, c] = triangle.corners;
                sum += glm::length(glm::cross(b - a, c - a)) * ((a + b + c) / 3.0 - 0.5);
            }
            return glm::ivec3(glm::sign(glm::round(sum * glm::dvec3(100, 0, 100))));
        };
        const glm::ivec3 unturned = leaning();
        QVERIFY(unturned != glm::ivec3(0));
        editor.key(Qt::Key_Q, Qt::AltModifier);
        const glm::ivec3 toward = leaning();
        QCOMPARE(toward, turnedVector(unturned, 3));
        editor.clickFace({0, -1, 0}, Direction::Top);
        QVERIFY(editor.cell(glm::ivec3(8, 14, 8) + 6 * toward) != emptyCell);
        QVERIFY(editor.cell(glm::ivec3(8, 14, 8) - 6 * toward) == emptyCell);
    }

    void tilesAreNamedOneAfterAnotherWithEnter() {
        EditorDriver editor;
        editor.menu("assets.new.tileSheet");
        editor.answerFileDialog(editor.find<QLineEdit>("fileNameEdit").text()); // It proposes the sample sheet.
        editor.click("takeEveryTile");
        for (const char* name : {"lawn", "verge", "mud"}) {
            QTest::keyClicks(&editor.find("tileName"), name);
            QTest::keyClick(&editor.find("tileName"), Qt::Key_Return);
        }
        editor.click("addTileBlocks");
        QCOMPARE(editor.project().definitions[2].name, "mud");
        QCOMPARE(editor.project().definitions[3].name, "tiles 4");
    }

    void placedObjectsTurnByTheKeyThatTurnsCells() {
        EditorDriver editor;
        openStarter(editor);
        editor.key(Qt::Key_A);
        editor.key(Qt::Key_A, Qt::ControlModifier);
        const std::vector<Instance> old = *editor.project().levels[0].instances;
        editor.key(Qt::Key_Q, Qt::ShiftModifier);
        const std::vector<Instance> now = *editor.project().levels[0].instances;
        const glm::dvec3 seenFromFirst = glm::inverse(old[0].rotation) * (old[1].position - old[0].position);
        QVERIFY(glm::distance(glm::inverse(now[0].rotation) * (now[1].position - now[0].position), seenFromFirst) <
                1e-6);
        QCOMPARE(now[1].position - now[0].position, turnedVector(old[1].position - old[0].position, 1));
    }

    void groundLaidUnderAnObjectLiftsItInTheSameStep() {
        EditorDriver editor;
        editor.menu("assets.new.object");
        const AssetId object = editor.session.editedAsset();
        const AssetId level = editor.session.level();
        editor.session.setEditedAsset(level);
        editor.session.edit("Place", [&](Project& project) {
            addInstance(project, level, {.object = object, .position = {1.5, 0, 1.5}});
        });
        const Project before = editor.project();
        editor.clickOnLayer({1, 0, 1});
        QCOMPARE(editor.project().levels[0].instances->front().position.y, 1.0);
        QVERIFY(status(editor).contains("lifted"));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.project() == before);
    }

    void theOutlinerTellsCopiesApart() {
        Project project;
        const AssetId level = project.add(namedAsset<Level>("level"));
        const AssetId tree = project.add(namedAsset<Object>("tree"));
        for (const char* name : {"", "oak", ""}) {
            addInstance(project, level, {.name = name, .object = tree});
        }
        OutlinerModel model;
        model.show(project, level, {}, {});
        QCOMPARE(model.index(0, 0).data().toString(), "tree (1)");
        QCOMPARE(model.index(1, 0).data().toString(), "oak");
        QCOMPARE(model.index(2, 0).data().toString(), "tree (2)");
        QCOMPARE(model.index(2, 0).data(Qt::EditRole).toString(), "tree");
    }

    void aCopyOfWhatIsUnderEditIsEditedAndANewProjectStartsWithTheBrushes() {
        EditorDriver editor;
        editor.menu("assets.new.shape");
        editor.menu("assets.selected.duplicate");
        QCOMPARE(editor.session.editedAsset(), editor.project().shapes[1].id);
        editor.session.setEditedAsset(editor.session.level());
        editor.key(Qt::Key_A);
        editor.open(Project(editor.project()));
        QVERIFY(editor.tools.activeTool() == nullptr);
    }

    void aSavedProjectIsStillSavedAfterItsFirstExport() {
        EditorDriver editor;
        editor.clickOnLayer({1, 0, 1});
        editor.menu("file.save");
        editor.answerFileDialog(editor.path("yard.vxp"));
        editor.menu("file.export");
        editor.click("confirm");
        QVERIFY(QFileInfo::exists(editor.path("yard-export/level.glb")));
        QVERIFY(!editor.session.document().modified());
        QVERIFY(openFile(toPath(editor.path("yard.vxp")))->project.exportChoices->folder.ends_with("yard-export"));
    }

    void fieldsLetShortcutsThrough() {
        EditorDriver editor;
        editor.enter("brushSize", "3");
        QTRY_VERIFY(editor.viewport.hasFocus());
        editor.click("assetName");
        editor.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(editor.find<QLineEdit>("exportFolder").text().endsWith("Untitled-export"));
    }

    void aWalkEndsInTheToolThatWasInUse() {
        EditorDriver editor;
        openStarter(editor);
        editor.key(Qt::Key_A);
        const ViewportTool* before = editor.tools.activeTool();
        editor.menu("tool.walk");
        QVERIFY(editor.tools.activeTool() != before);
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.tools.activeTool(), before);
    }
};

VX_TEST(FirstStepsTest)
#include "first_steps_test.moc"
