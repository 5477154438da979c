#include "app/files/save_project.h"
#include "tests/app/gui/editor_driver.h"
#include "tests/support/box_model.h"
#include "tests/support/test_registry.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>

using namespace vx;
using test::EditorDriver;

class ProjectFileTest : public QObject {
    Q_OBJECT

    /// A cube of 4³ voxels of colour 1, which is red. Colour 2 is blue.
    static void writeVoxCube(const QString& path) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        QDataStream out(&file);
        out.setByteOrder(QDataStream::LittleEndian);
        const auto chunk = [&](const char* id) -> QDataStream& {
            out.writeRawData(id, 4);
            return out;
        };
        chunk("VOX ") << 150;
        chunk("MAIN") << 0 << 3 * 12 + 12 + 260 + 1024;
        chunk("SIZE") << 12 << 0 << 4 << 4 << 4;
        chunk("XYZI") << 260 << 0 << 64;
        Box{{0, 0, 0}, {4, 4, 4}}.forEach([&](glm::ivec3 at) { out << (at.x | at.y << 8 | at.z << 16 | 1 << 24); });
        chunk("RGBA") << 1024 << 0 << Color{255, 0, 0}.packed() << Color{0, 0, 255}.packed();
        for (int index = 2; index < 256; ++index) {
            out << Color{9, 9, 9}.packed();
        }
    }

    /// The area of an OBJ file's faces, in cell faces, by the colour in the middle of each.
    static QMap<QString, int> faceAreas(const QString& path) {
        QFile obj(path);
        QFile mtl(QString(path).replace(".obj", ".mtl"));
        if (!obj.open(QIODevice::ReadOnly) || !mtl.open(QIODevice::ReadOnly)) {
            return {};
        }
        const QImage texture(
            QFileInfo(path).dir().filePath(QString(mtl.readAll()).section("map_Kd ", 1).section('\n', 0, 0)));
        std::map<QString, std::vector<glm::dvec3>> lists;
        QMap<QString, int> areas;
        for (const QString& line : QString(obj.readAll()).split('\n')) {
            const QStringList words = line.split(' ');
            lists[words[0]].emplace_back(words.value(1).toDouble(), words.value(2).toDouble(),
                                         words.value(3).toDouble());
            if (words[0] != "f") {
                continue;
            }
            const auto item = [&](const char* list, int corner) {
                return lists[list].at(words[corner].section('/', qstrlen(list) - 1, qstrlen(list) - 1).toInt() - 1);
            };
            const glm::ivec2 size(std::round(16 * glm::distance(item("v", 1), item("v", 2))),
                                  std::round(16 * glm::distance(item("v", 1), item("v", 4))));
            Box{{0, 0, 0}, {size.x, size.y, 1}}.forEach([&](glm::ivec3 at) {
                const glm::dvec3 point = item("vt", 1) + (item("vt", 2) - item("vt", 1)) * ((at.x + 0.5) / size.x) +
                                         (item("vt", 4) - item("vt", 1)) * ((at.y + 0.5) / size.y);
                ++areas[texture
                            .pixelColor(static_cast<int>(point.x * texture.width()),
                                        static_cast<int>((1 - point.y) * texture.height()))
                            .name()];
            });
        }
        return areas;
    }

    static void answerBox(EditorDriver& editor, QMessageBox::StandardButton button) {
        QTest::mouseClick(editor.find<QMessageBox>().button(button), Qt::LeftButton);
        editor.waitForJobs();
    }

private slots:
    void opensEditsSavesReopensAndExportsAModel() {
        EditorDriver editor;
        writeVoxCube(editor.path("cube.vox"));
        editor.openFile(editor.path("cube.vox"));
        QVERIFY(editor.session.editedKind() == AssetKind::Object);
        QCOMPARE(editor.cellCount(), 64);

        const glm::ivec3 top = editor.tools.frame().low + glm::ivec3(0, 3, 0);
        for (int step = 0; step < 3; ++step) {
            editor.key(Qt::Key_PageUp);
        }
        editor.key(Qt::Key_R);
        editor.dragOnLayer(top, top + glm::ivec3(3, 0, 0));
        QCOMPARE(editor.cellCount(), 60);
        editor.key(Qt::Key_G);
        editor.pickColor(2);
        editor.dragOnLayer(top + glm::ivec3(1, 0, 2), top + glm::ivec3(2, 0, 2));
        const Project edited = editor.project();

        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.cell(top + glm::ivec3(1, 0, 2)), 1);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.cellCount(), 64);
        QVERIFY(!editor.window.isWindowModified());
        editor.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        editor.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(editor.project() == edited);

        editor.menu("file.saveAs");
        editor.answerFileDialog(editor.path("cube"));
        QVERIFY(!editor.window.isWindowModified());
        editor.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(editor.cellCount(), 0);
        editor.openFile(editor.path("cube.vxp"));
        Box{top - glm::ivec3(0, 3, 0), top + glm::ivec3(4, 1, 4)}.forEach([&](glm::ivec3 at) {
            const glm::ivec3 local = at - top;
            const bool painted = local.y == 0 && local.z == 2 && (local.x == 1 || local.x == 2);
            QCOMPARE(editor.cell(at), local.y == 0 && local.z == 0 ? emptyCell : (painted ? 2 : 1));
        });

        editor.menu("file.exportAs");
        editor.answerFileDialog(editor.path("cube.obj"));
        // Taking away an edge of the cube removes only the two faces at its ends.
        QCOMPARE(faceAreas(editor.path("cube.obj")), (QMap<QString, int>{{"#0000ff", 2}, {"#ff0000", 92}}));
    }

    void aDroppedLevelIsEnteredByDoubleClickAndLeftByTab() {
        EditorDriver editor;
        QVERIFY(test::writeBoxModel(editor.path("pair.qb"), {{"low", {{0, 0, 0}, {8, 8, 8}}, {255, 0, 0}},
                                                             {"high", {{0, 8, 0}, {8, 16, 8}}, {0, 255, 0}}}));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.path("pair.qb"))});
        QDragEnterEvent enter({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.window.windowHandle(), &enter);
        QCoreApplication::sendEvent(editor.window.windowHandle(), &drop);
        editor.waitForJobs();
        QVERIFY(editor.session.editedKind() == AssetKind::Level);

        const QPoint pixel = editor.viewport.pixelOf({0.25, 0.99, 0.25})->toPoint();
        QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {},
                           editor.viewport.mapTo(&editor.window, pixel));
        QCOMPARE(editor.find<QLabel>("editedName").text(), "high");
        QVERIFY(!editor.session.document().canUndo());
        editor.key(Qt::Key_Tab);
        QCOMPARE(editor.find<QLabel>("editedName").text(), "pair");
        editor.key(Qt::Key_Tab);
        QCOMPARE(editor.find<QLabel>("editedName").text(), "high");
    }

    void tabOverNothingEntersAnObjectOfThisLevel() {
        Project project;
        project.add(namedAsset<Object>("elsewhere"));
        auto level = namedAsset<Level>("yard");
        level.instances = std::vector<Instance>{
            {.id = project.newId()}, {.id = project.newId(), .object = project.add(namedAsset<Object>("here"))}};
        const AssetId yard = project.add(level);
        EditorDriver editor;
        editor.open(project, yard);
        editor.session.setSelectedAsset(yard);
        editor.viewport.setFocus();
        editor.key(Qt::Key_Tab);
        QCOMPARE(editor.find<QLabel>("editedName").text(), "here");
    }

    void nothingIsLostWithoutAsking() {
        EditorDriver editor;
        editor.clickOnLayer({1, 0, 1});
        const Project drawn = editor.project();
        QFile broken(editor.path("broken.vox"));
        QVERIFY(broken.open(QIODevice::WriteOnly) && broken.write("VOX ") == 4 && broken.flush());
        editor.openFile(broken.fileName());
        QVERIFY(editor.find<QMessageBox>("errorBox").text().contains("broken.vox"));
        answerBox(editor, QMessageBox::Ok);
        editor.key(Qt::Key_N, Qt::ControlModifier);
        answerBox(editor, QMessageBox::Cancel);
        QVERIFY(editor.project() == drawn);

        // A save that fails keeps the window open.
        editor.key(Qt::Key_Q, Qt::ControlModifier);
        answerBox(editor, QMessageBox::Save);
        editor.answerFileDialog(editor.path("broken.vox/inside.vxp"));
        QVERIFY(editor.find<QMessageBox>("errorBox").text().contains("broken.vox"));
        answerBox(editor, QMessageBox::Ok);
        QVERIFY(editor.window.isVisible() && editor.window.isWindowModified());

        editor.key(Qt::Key_Q, Qt::ControlModifier);
        answerBox(editor, QMessageBox::Save);
        editor.answerFileDialog(editor.path("kept.vxp"));
        QVERIFY(!editor.window.isVisible());
        QVERIFY(!openFile(toPath(editor.path("kept.vxp")))->project.levels[0].grid.empty());
    }

    void aTemplateOpensUntitled() {
        EditorDriver editor;
        QVERIFY(saveProject(editor.project(), toPath(editor.path("starter.vxp"))));
        auto& file = test::partOf<ProjectFile>(editor.window);
        file.open(editor.path("starter.vxp"));
        editor.waitForJobs();
        QCOMPARE(file.path(), editor.path("starter.vxp"));
        editor.clickOnLayer({1, 0, 1});
        file.openTemplate(editor.path("starter.vxp"));
        editor.waitForJobs();
        answerBox(editor, QMessageBox::Discard);
        QCOMPARE(editor.cellCount(), 0);
        QCOMPARE(file.path(), QString());
    }
};

VX_TEST(ProjectFileTest)
#include "project_file_test.moc"
