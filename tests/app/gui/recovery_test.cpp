#include "app/files/image_files.h"
#include "app/files/open_file.h"
#include "app/files/read_file.h"
#include "app/files/save_project.h"
#include "app/gui/document/recovery_writer.h"
#include "app/gui/document/safety_store.h"
#include "tests/app/gui/panel_driver.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <QMessageBox>

using namespace vx;

class RecoveryTest : public QObject {
    Q_OBJECT

    static bool recoveryHolds(const char* text, QString (RecoveryFolder::*file)() const = &RecoveryFolder::project) {
        return std::ranges::any_of(RecoveryFolder::all(), [&](const RecoveryFolder& data) {
            return readFile(toPath((data.*file)())).value_or("").contains(text);
        });
    }
    /// Leaves what a crash would: the window's data, with nobody holding its lock.
    static void leaveDataBehind(const char* text) {
        test::PanelDriver::waitFor("recovery data", [&] { return recoveryHolds(text); });
        const RecoveryFolder live = RecoveryFolder::all().front();
        const RecoveryFolder left{safetyFolder("recovery/crashed")};
        QFile::copy(live.origin(), left.origin());
        QFile::copy(live.project(), left.project());
    }
    static void saveAs(test::PanelDriver& user, const QString& path) {
        user.menu("file.saveAs");
        user.answerFileDialog(path);
    }
    static Color firstTexel(const Project& project) {
        return project.images.texture(project.profiles[0].face(FaceSlot::Side)->maps[0]).texel(0, 0);
    }

private slots:
    void cleanup() { QDir(safetyFolder("recovery")).removeRecursively(); }

    void theFrozenDataOfVersionOneIsOfferedAndRecoveredWhole() {
        const std::filesystem::path frozen = test::sourceFolder() / "tests/frozen/v1";
        for (const char* folder : {"art", "recovery"}) {
            std::filesystem::copy(frozen / folder, toPath(safetyFolder(folder)),
                                  std::filesystem::copy_options::recursive);
        }
        const Project kept = openFile(toPath(RecoveryFolder::all().at(0).project())).value().project;
        test::PanelDriver user;
        const auto& offer = user.find<QMessageBox>("recoveryOffer");
        QVERIFY(offer.text().contains("meadow"));
        QCOMPARE(offer.iconPixmap().size(), QSize(160, 160));
        user.click("recoverWork");
        QCOMPARE(test::partOf<ProjectFile>(user.window).name(), "meadow");
        QVERIFY(user.session.document().modified());
        Project recovered = user.project();
        QVERIFY(loadImages(recovered).empty() && recovered.images.sameAs(user.project().images));

        // From the same depth, its links read the same.
        const std::filesystem::path again = toPath(safetyFolder("again/same-depth")) / "project.vxp";
        QVERIFY(saveProject(recovered, again));
        const std::string bytes = readFile(again).value();
        QVERIFY(saveProject(kept, again));
        QCOMPARE(readFile(again).value(), bytes);
        QCOMPARE(QByteArray::fromStdString(bytes).count("future"), 20);
    }

    void unsavedWorkIsRecoveredOverItsUntouchedFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("town.vxp");
        std::string saved;
        {
            test::PanelDriver user;
            saveAs(user, path);
            saved = readFile(toPath(path)).value();
            user.menu("assets.new.profile");
            QVERIFY(QFile::copy(user.writeImage("wall.png", Qt::red), folder.filePath("wall.png")));
            user.dropOnFace(FaceSlot::Side, {folder.filePath("wall.png")});
            leaveDataBehind("wall.png");
        }
        test::PanelDriver user;
        const QString offer = user.find<QMessageBox>("recoveryOffer").text();
        QVERIFY(offer.contains("town.vxp") && !offer.contains("newer work"));
        user.click("recoverWork");
        QCOMPARE(user.project().profiles.size(), 1);
        QVERIFY(firstTexel(user.project()) == Color(255, 0, 0));
        QVERIFY(user.session.document().modified());
        QCOMPARE(readFile(toPath(path)).value(), saved);
        QTRY_VERIFY_WITH_TIMEOUT(!QFileInfo::exists(safetyFolder("recovery") + "/crashed"), 60000);
        QVERIFY(recoveryHolds("wall.png"));

        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readFile(toPath(path))->contains("\"wall.png\""));
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryHolds("wall.png"), 60000);
    }

    void workThatIsSavedAtOnceIsNotOfferedAgain() {
        const QTemporaryDir folder;
        {
            test::PanelDriver user;
            saveAs(user, folder.filePath("town.vxp"));
            user.menu("assets.new.object");
            leaveDataBehind("objects");
        }
        test::PanelDriver user;
        auto& file = test::partOf<ProjectFile>(user.window);
        connect(&user.session, &EditorSession::opened, &file, [&file] { file.save(); }, Qt::QueuedConnection);
        user.click("recoverWork");
        QTRY_VERIFY_WITH_TIMEOUT(!user.session.document().modified() && !recoveryHolds("objects"), 60000);
        QVERIFY(readFile(toPath(folder.filePath("town.vxp")))->contains("objects"));
    }

    void theOfferSaysWhenTheFileIsNewer() {
        const QTemporaryDir folder;
        {
            test::PanelDriver user;
            saveAs(user, folder.filePath("town.vxp"));
            user.menu("assets.new.object");
            leaveDataBehind("objects");
        }
        const std::filesystem::path file = toPath(folder.filePath("town.vxp"));
        last_write_time(file, last_write_time(file) + std::chrono::hours(1));
        test::PanelDriver user;
        QVERIFY(user.find<QMessageBox>("recoveryOffer").text().contains("newer work"));
    }

    void untitledWorkKeepsItsImagesAndWaitsUntilItIsDiscarded() {
        const QTemporaryDir folder;
        {
            test::PanelDriver user;
            user.menu("assets.new.profile");
            QVERIFY(QFile::copy(user.writeImage("wall.png", Qt::red), folder.filePath("wall.png")));
            user.dropOnFace(FaceSlot::Side, {folder.filePath("wall.png")});
            leaveDataBehind("wall.png");
        }
        {
            test::PanelDriver user;
            QTest::keyClick(&user.find("recoveryOffer"), Qt::Key_Escape);
        }
        {
            test::PanelDriver user;
            user.click("recoverWork");
            QVERIFY(firstTexel(user.project()) == Color(255, 0, 0));
            QCOMPARE(test::partOf<ProjectFile>(user.window).path(), QString());
            QTRY_VERIFY_WITH_TIMEOUT(!QFileInfo::exists(safetyFolder("recovery") + "/crashed"), 60000);
            leaveDataBehind("wall.png");
        }
        test::PanelDriver user;
        user.click("discardWork");
        QVERIFY(RecoveryFolder::all().empty());
    }

    void aCancelledRecoveryKeepsTheDataAndTouchesNoOtherProject() {
        {
            test::PanelDriver user;
            user.menu("assets.new.object");
            leaveDataBehind("objects");
        }
        test::PanelDriver user;
        JobRunner& jobs = user.session.jobs();
        connect(&jobs, &JobRunner::changed, &jobs, &JobRunner::cancelNewest, Qt::SingleShotConnection);
        user.click("recoverWork");
        user.menu("file.new");
        QVERIFY(user.project().objects.empty());
        QVERIFY(recoveryHolds("objects"));
    }

    void anEditMadeDuringTheFirstSaveIsKeptUnderTheNewName() {
        test::PanelDriver user;
        connect(
            &user.session.jobs(), &JobRunner::changed, this,
            [&] { user.session.edit("Add", [](Project& project) { project.add(namedAsset<Object>("statue")); }); },
            Qt::SingleShotConnection);
        saveAs(user, user.path("town.vxp"));
        QVERIFY(user.session.document().modified());
        QVERIFY(!readFile(toPath(user.path("town.vxp")))->contains("statue"));
        QTRY_VERIFY_WITH_TIMEOUT(recoveryHolds("town.vxp", &RecoveryFolder::origin) && recoveryHolds("statue"), 60000);
    }

    void aRunningWindowsDataIsNotOffered() {
        test::PanelDriver first;
        first.menu("assets.new.object");
        QTRY_VERIFY_WITH_TIMEOUT(recoveryHolds("objects"), 60000);
        test::PanelDriver second;
        QVERIFY(second.window.findChild<QMessageBox*>() == nullptr);
        QVERIFY(recoveryHolds("objects"));
    }
};

VX_TEST(RecoveryTest)
#include "recovery_test.moc"
