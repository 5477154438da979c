#include "app/files/read_file.h"
#include "app/gui/document/recovery_writer.h"
#include "app/gui/document/safety_store.h"
#include "core/edit/cell_editor.h"
#include "core/model/measure.h"
#include "tests/app/gui/level_driver.h"
#include "tests/app/gui/panel_driver.h"
#include "tests/support/box_model.h"
#include "tests/support/test_registry.h"
#include "views/session/background_edit.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QFileDialog>
#include <QMessageBox>
#include <QStatusBar>

#include <unistd.h>

using namespace vx;

/// Ways in which work could be lost, each done in the real window.
class LostWorkTest : public QObject {
    Q_OBJECT

    using User = test::EditorDriver;
    static constexpr auto control = Qt::ControlModifier;

    static QByteArray contentOf(const QString& path) {
        return QByteArray::fromStdString(readFile(toPath(path)).value_or(""));
    }
    static void write(const QString& path, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }
    static QString writeRod(const User& user, const QString& name, int length) {
        test::writeBoxModel(user.path(name + ".qb"), {{name.toUtf8(), {{0, 0, 0}, {length, 1, 1}}, {255, 0, 0}}});
        return user.path(name + ".qb");
    }
    static void import(User& user, const QString& file) {
        user.menu("file.import");
        user.answerFileDialog(file);
        const QPointer<QWidget> dialog = user.find("confirm").window();
        user.click("confirm");
        User::waitFor("the import", [&] { return !dialog || !dialog->isVisible(); });
        user.waitForJobs();
        user.viewport.setFocus();
    }
    static void saveAs(User& user, const QString& name) {
        user.menu("file.saveAs");
        user.answerFileDialog(user.path(name));
    }
    static QList<int> cellsOfObjects(const User& user) {
        QList<int> counts;
        for (const Object& object : user.project().objects.all()) {
            counts << static_cast<int>(countFilledCells(user.project(), object.grid));
        }
        return counts;
    }
    static void sculpt(User& user, AssetId object) {
        user.session.edit("Sculpt", [&](Project& project) {
            CellEditor cells(project, gridOf(project, object));
            cells.add(Box::around({0, 5, 0}), {});
            putGrid(project, object, cells.build());
        });
    }
    static void typeInto(User& user, const QString& field, const QString& text) {
        QWidget& widget = user.find(field);
        user.drag(widget, {10, 10}, {10, 10});
        QTest::keyClick(&widget, Qt::Key_A, control);
        QTest::keyClicks(&widget, text);
    }
    static bool shows(const User& user, const QString& name) {
        return std::ranges::any_of(user.window.findChildren<QWidget*>(name), &QWidget::isVisible);
    }
    static void release(User& user, const QString& title) {
        JobRunner& jobs = user.session.jobs();
        jobs.release(jobs.held().indexOf(title));
        user.waitForJobs();
    }
    static void resume(User& user) {
        user.session.jobs().setPaused(false);
        user.session.jobs().releaseAll();
        user.waitForJobs();
    }

private slots:
    void cleanup() { QDir(safetyFolder({})).removeRecursively(); }

    void cellsPastedAcrossAnUndoneImportStillSave() {
        User user;
        import(user, writeRod(user, "rod", 5));
        user.session.setEditedAsset(user.project().objects[0].id);
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_C, Qt::Key_Z, Qt::Key_V}) {
            user.key(key, control);
        }
        user.menu("assets.new.object");
        saveAs(user, "town.vxp");
        const Result<OpenedFile> saved = openFile(toPath(user.path("town.vxp")));
        QVERIFY2(saved, saved ? "" : saved.error().message().c_str());
        QCOMPARE(countFilledCells(saved->project, saved->project.levels[0].grid), 5);
    }

    void aPastedInstanceIsTheOneThatWasCopied() {
        test::LevelDriver user;
        import(user, writeRod(user, "short", 3));
        user.key(Qt::Key_C, control);
        user.key(Qt::Key_Z, control);
        import(user, writeRod(user, "long", 9));
        user.key(Qt::Key_V, control);
        QCOMPARE(user.instances().size(), 2U);
        const Object& pasted = *user.project().objects.find(user.instances()[1].object);
        QCOMPARE(pasted.name, "short");
        const Ink ink = inkAt(user.project(), pasted.grid, cellBounds(user.project(), pasted.grid).low).value();
        QVERIFY(user.project().palettes.find(ink.palette)->colorOf(ink.value)->color == Color(255, 0, 0));
    }

    void anyPropertyValueSavesAsItWasTyped_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        const QString deep = QString(120, '[') + QString(120, ']');
        QTest::newRow("half a character") << "\"\\ud800\"" << "\"\\\"\\\\ud800\\\"\"";
        QTest::newRow("deep") << deep << '"' + deep + '"';
        QTest::newRow("long numbers") << "[12345678901234567890123,0.10000000000000000001]"
                                      << "[12345678901234567890123, 0.10000000000000000001]";
    }
    void anyPropertyValueSavesAsItWasTyped() {
        QFETCH(const QString, typed);
        QFETCH(const QString, stored);
        User user;
        user.window.showPanel("inspector");
        user.click("addProperty");
        user.enter("propertyValue", typed);
        saveAs(user, "town.vxp");
        const Result<OpenedFile> saved = openFile(toPath(user.path("town.vxp")));
        QVERIFY2(saved, saved ? "" : saved.error().message().c_str());
        QCOMPARE(QString::fromStdString(saved->project.levels[0].properties.at(0).json), stored);
    }

    void savingAndQuittingTakeWhatIsBeingTyped() {
        User user;
        saveAs(user, "town.vxp");
        user.window.showPanel("inspector");
        typeInto(user, "assetName", "harbour");
        user.key(Qt::Key_S, control);
        QVERIFY(contentOf(user.path("town.vxp")).contains("harbour"));
        QVERIFY(user.find("assetName").hasFocus());

        user.menu("instance.marker");
        user.window.showPanel("placement");
        typeInto(user, "instancePositionX", "4321");
        user.key(Qt::Key_S, control);
        QVERIFY(contentOf(user.path("town.vxp")).contains("4321"));
        typeInto(user, "instanceName", "gate");
        QVERIFY(!user.window.close() && shows(user, "saveChanges"));
    }

    void saveDuringASlowSaveAsGoesToTheNewFile() {
        User user;
        saveAs(user, "first.vxp");
        const QByteArray first = contentOf(user.path("first.vxp"));
        user.session.jobs().setPaused(true);
        saveAs(user, "second.vxp");
        user.menu("assets.new.object");
        user.key(Qt::Key_S, control);
        resume(user);
        QCOMPARE(contentOf(user.path("first.vxp")), first);
        QVERIFY(contentOf(user.path("second.vxp")).contains("objects"));
        QCOMPARE(test::partOf<ProjectFile>(user.window).path(), user.path("second.vxp"));
    }

    void aSaveAsksAgainIfTheFileChangedWhileItWaited() {
        User user;
        saveAs(user, "town.vxp");
        user.session.jobs().setPaused(true);
        user.key(Qt::Key_S, control);
        write(user.path("town.vxp"), "theirs");
        release(user, "Saving town.vxp");
        QCOMPARE(contentOf(user.path("town.vxp")), "theirs");
        QVERIFY(shows(user, "overwriteQuestion"));
    }

    void aReimportLeavesACopyAlone() {
        User user;
        import(user, writeRod(user, "rod", 5));
        user.session.setSelectedAsset(user.project().objects[0].id);
        user.menu("assets.selected.duplicate");
        sculpt(user, user.project().objects[1].id);
        writeRod(user, "rod", 9);
        QTRY_COMPARE_WITH_TIMEOUT(cellsOfObjects(user).at(0), 9, 60000);
        QCOMPARE(cellsOfObjects(user), QList({9, 6}));
    }

    void aReimportAsksBeforeItReplacesEdits() {
        User user;
        import(user, writeRod(user, "rod", 5));
        sculpt(user, user.project().objects[0].id);
        writeRod(user, "rod", 9);
        QTRY_VERIFY_WITH_TIMEOUT(shows(user, "reimportQuestion") || cellsOfObjects(user) != QList({6}), 60000);
        QCOMPARE(cellsOfObjects(user), QList({6}));
        user.click("keepEdits");
        QCOMPARE(cellsOfObjects(user), QList({6}));
        QVERIFY(user.session.problems().empty());
        writeRod(user, "rod", 12);
        user.click("replaceEdits");
        QCOMPARE(cellsOfObjects(user), QList({12}));
    }

    void anExportNeverReplacesAnObjectsSource() {
        User user;
        const QString source = writeRod(user, "rod", 5);
        const QByteArray before = contentOf(source);
        import(user, source);
        user.menu("file.exportAs");
        user.find<QFileDialog>().setOption(QFileDialog::DontConfirmOverwrite);
        user.answerFileDialog(source);
        QCOMPARE(contentOf(source), before);
        QVERIFY(user.find<QMessageBox>("errorBox").text().contains("source"));
    }

    void overwritingKeepsAVersionWithoutTheDataFolder() {
        User user;
        saveAs(user, "town.vxp");
        QVERIFY(QDir(safetyFolder("versions")).removeRecursively());
        write(safetyFolder({}) + "/versions", "no folder can be made here");
        user.session.jobs().setPaused(true); // Or reloading would be offered first.
        write(user.path("town.vxp"), "theirs");
        user.key(Qt::Key_S, control);
        user.click("overwrite");
        resume(user);
        QVERIFY(contentOf(user.path("town.vxp")).contains("voxchisel"));
        bool kept = false;
        for (QDirIterator files(user.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            kept = contentOf(files.next()) == "theirs" || kept;
        }
        QVERIFY(kept);
    }

    void aReadOnlyDataFolderStillOffersItsWorkAndBlamesNoWindow() {
        const QTemporaryDir folder;
        const QString file = QFileInfo(folder.path()).canonicalFilePath() + "/town.vxp";
        const QByteArray project = R"({"format": "voxchisel", "version": 1, "levels": [{"name": "kept"}]})";
        const QString key = QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
        write(file, project);
        write(safetyFolder("recovery/crashed") + "/project.vxp", project);
        for (const QString& lock : {safetyFolder("recovery") + "/crashed.lock", safetyFolder("open") + '/' + key}) {
            write(lock, "99999999\nvoxchisel\n\n"); // As a crash leaves them.
        }
        const auto allow = [](const QString& path, int mode) {
            std::filesystem::permissions(toPath(path), static_cast<std::filesystem::perms>(mode));
        };
        const QStringList locked{safetyFolder("recovery"), safetyFolder("open")};
        allow(QFileInfo(qEnvironmentVariable("XDG_DATA_HOME")).path(), 0755);
        allow(folder.path(), 0777);
        allow(file, 0666);
        std::ranges::for_each(locked, [&](const QString& path) { allow(path, 0555); });
        // Root may write anywhere, so it stands in as nobody.
        const uid_t owner = geteuid();
        const auto restore = qScopeGuard([&] {
            std::ignore = seteuid(owner);
            std::ranges::for_each(locked, [&](const QString& path) { allow(path, 0755); });
        });
        if (owner == 0 && (seteuid(65534) != 0 || !QFile::exists(file))) {
            QSKIP("There is no other user who can reach the temporary folder.");
        }
        User user;
        user.waitForJobs();
        QVERIFY(shows(user, "recoveryOffer"));
        QTest::keyClick(&user.find("recoveryOffer"), Qt::Key_Escape);
        user.openFile(file);
        user.key(Qt::Key_S, control);
        QVERIFY(!shows(user, "overwriteQuestion") && contentOf(file).contains("settings"));
    }

    void exportWritesWhatIsOnTheScreenOrSaysThatThereIsNothing() {
        User user;
        saveAs(user, "town.vxp");
        user.key(Qt::Key_E, control);
        user.key(Qt::Key_Return);
        QVERIFY(shows(user, "errorBox") && user.find<QMessageBox>("errorBox").text().contains("Nothing was exported"));
        user.key(Qt::Key_Escape);

        user.menu("assets.new.object");
        sculpt(user, user.session.editedAsset());
        user.key(Qt::Key_S, control);
        user.session.jobs().setPaused(true);
        user.key(Qt::Key_E, control);
        user.key(Qt::Key_Return);
        release(user, "Exporting");
        resume(user);
        QVERIFY(QFile::exists(user.path("town-export/object.glb")));
        QVERIFY(user.window.statusBar()->currentMessage().startsWith("Exported"));
    }

    void aChangeOnTheDiskIsOfferedAtOnce() {
        User user;
        user.menu("assets.new.object");
        const AssetId edited = user.session.editedAsset();
        saveAs(user, "town.vxp");
        user.menu("assets.new.material");
        write(user.path("town.vxp"), contentOf(user.path("town.vxp")).replace("\"level\"", "\"theirs\""));
        QTRY_VERIFY_WITH_TIMEOUT(shows(user, "reloadOffer"), 60000);
        user.click("reload");
        QCOMPARE(user.project().levels[0].name, "theirs");
        QVERIFY(!user.session.document().modified() && user.session.editedAsset() == edited);
        user.key(Qt::Key_Z, control);
        QCOMPARE(user.project().materials.size(), 1U);
        user.key(Qt::Key_S, control);
        QVERIFY(!user.session.document().modified());

        write(user.path("town.vxp"), "theirs again");
        user.click("keepMine");
        QVERIFY(user.session.document().modified());
    }

    void aTextureThatReloadsDuringADragStays() {
        test::PanelDriver user;
        user.menu("assets.new.profile");
        const QString image = user.writeImage("wall.png", Qt::red);
        user.dropOnFace(FaceSlot::Side, {image});
        const auto texel = [&] {
            return user.project().images.texture(user.project().profiles[0].face(FaceSlot::Side)->maps[0]).texel(0, 0);
        };
        user.menu("instance.marker");
        const glm::dvec3 start = user.project().levels[0].instances->at(0).position;
        const QPointF grip = user.viewport.pixelOf(start + glm::dvec3(0, 0.5, 0)).value();
        user.press(user.viewport, grip);
        user.move(user.viewport, grip - QPointF(0, 30));
        user.writeImage("wall.png", Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(texel() == Color(0, 0, 255), 60000);
        user.release(user.viewport, grip - QPointF(0, 60));
        QVERIFY(user.project().levels[0].instances->at(0).position != start);
        QVERIFY(texel() == Color(0, 0, 255));
    }

    void resamplingKeepsAJobThatEndedUnderItsQuestion() {
        User user;
        user.menu("assets.new.object");
        sculpt(user, user.session.editedAsset());
        user.session.jobs().setPaused(true);
        editInBackground(user.session, "Slow", [](Project project, const Progress&) -> Result<Edited> {
            project.add(namedAsset<Level>("late"));
            return Edited{project};
        });
        user.session.jobs().setPaused(false);
        user.menu("file.settings");
        user.choose("resolution", 0);
        user.find<QDialog>("projectSettings").accept();
        user.find("detailWarning");
        resume(user);
        user.click("resample");
        QTRY_COMPARE_WITH_TIMEOUT(user.project().settings.resolution, 4, 60000);
        QVERIFY(user.project().levels.findByName("late") != nullptr);
    }

    void oneJobsExceptionLeavesAnothersQueuedSave() {
        User user;
        saveAs(user, "town.vxp");
        user.session.jobs().setPaused(true);
        user.key(Qt::Key_S, control);
        user.menu("assets.new.object");
        user.key(Qt::Key_S, control);
        editInBackground(user.session, "Greedy",
                         [](const Project&, const Progress&) -> Result<Edited> { throw std::bad_alloc(); });
        release(user, "Greedy");
        QVERIFY(user.find<QMessageBox>("errorBox").text().contains("not enough memory"));
        resume(user);
        QVERIFY(contentOf(user.path("town.vxp")).contains("objects"));
    }

    void workThatFailsTheCheckIsRescuedForRecoveryToo() {
        User user;
        const auto anyFileHolds = [](const char* name, const char* text) {
            return std::ranges::any_of(RecoveryFolder::all(), [&](const RecoveryFolder& data) {
                return contentOf(data.folder.filePath(name)).contains(text);
            });
        };
        user.menu("assets.new.object");
        QTRY_VERIFY_WITH_TIMEOUT(anyFileHolds("project.vxp", "objects"), 60000);
        user.session.edit("Break", [](Project& project) {
            project.levels.update(project.levels[0].id, [](Level& level) { level.properties = {{"torn", "{"}}; });
        });
        QTRY_VERIFY_WITH_TIMEOUT(!user.session.problems().empty() || anyFileHolds("project.vxp", "torn"), 60000);
        QVERIFY(anyFileHolds("rescued.vxp", "torn") && !anyFileHolds("project.vxp", "torn"));
        saveAs(user, "town.vxp");
        QVERIFY(user.find<QMessageBox>("errorBox").text().contains("town.rescued.vxp"));
        QVERIFY(user.session.document().modified() && openFile(toPath(user.path("town.rescued.vxp"))));
    }
};

VX_TEST(LostWorkTest)
#include "lost_work_test.moc"
