#include "app/gui/panel_driver.h"
#include "gui/recovery_writer.h"
#include "gui/safety_store.h"
#include "support/test_registry.h"

#include <QListWidget>
#include <QMessageBox>

using namespace vx;

class SafetyTest : public QObject {
    Q_OBJECT

    static QByteArray contentOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static void saveAs(test::PanelDriver& user, const QString& path) {
        user.menu("file.saveAs");
        user.answerFileDialog(path);
    }
    static bool recoveryHolds(const char* text) {
        return std::ranges::any_of(RecoveryFolder::all(), [&](const RecoveryFolder& data) {
            return contentOf(data.project()).contains(text);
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

private slots:
    void cleanup() { QDir(safetyFolder("recovery")).removeRecursively(); }

    void unsavedWorkIsRecoveredOverItsUntouchedFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("town.vxp");
        QByteArray saved;
        {
            test::PanelDriver user;
            saveAs(user, path);
            saved = contentOf(path);
            user.menu("assets.new.profile");
            QVERIFY(QFile::copy(user.writeImage("wall.png", Qt::red), folder.filePath("wall.png")));
            user.dropOnFace(FaceSlot::Side, {folder.filePath("wall.png")});
            leaveDataBehind("wall.png");
        }
        test::PanelDriver user;
        QVERIFY(user.find<QMessageBox>("recoveryOffer").text().contains("town.vxp"));
        user.click("recoverWork");
        QTRY_COMPARE_WITH_TIMEOUT(user.project().profiles.size(), 1, 60000);
        QVERIFY(user.project().images.texture(user.project().profiles[0].face(FaceSlot::Side)->maps[0]).texel(0, 0) ==
                Color(255, 0, 0));
        QVERIFY(user.session.document().modified());
        QCOMPARE(contentOf(path), saved);
        QTRY_VERIFY_WITH_TIMEOUT(!QFileInfo::exists(safetyFolder("recovery") + "/crashed"), 60000);
        QVERIFY(recoveryHolds("wall.png"));

        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf(path).contains("\"wall.png\""));
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryHolds("wall.png"), 60000);
    }

    void untitledWorkWaitsUntilItIsDiscarded() {
        {
            test::PanelDriver user;
            user.menu("assets.new.object");
            user.enter("assetName", "statue");
            leaveDataBehind("statue");
        }
        {
            test::PanelDriver user;
            QTest::keyClick(&user.find("recoveryOffer"), Qt::Key_Escape);
        }
        QVERIFY(recoveryHolds("statue"));
        test::PanelDriver user;
        user.click("discardWork");
        QVERIFY(RecoveryFolder::all().empty());
    }

    void aRunningWindowsDataIsNotOffered() {
        test::PanelDriver first;
        first.menu("assets.new.object");
        QTRY_VERIFY_WITH_TIMEOUT(recoveryHolds("objects"), 60000);
        test::PanelDriver second;
        QVERIFY(second.window.findChild<QMessageBox*>() == nullptr);
        QVERIFY(recoveryHolds("objects"));
    }

    void savingAsksBeforeOverwritingAnothersChangeAndKeepsIt() {
        test::PanelDriver user;
        const QString path = user.path("town.vxp");
        user.menu("assets.new.profile");
        user.dropOnFace(FaceSlot::Side, {user.writeImage("wall.png", Qt::red)});
        saveAs(user, path);
        const QByteArray theirs = contentOf(path).replace("\"level\"", "\"their level\"");
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(theirs) > 0 && file.flush());

        user.menu("assets.new.object");
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.find<QMessageBox>("overwriteQuestion").text().contains("changed on the disk"));
        QCOMPARE(contentOf(path), theirs);
        user.click("overwrite");
        QVERIFY(!user.session.document().modified());

        user.menu("file.versions");
        user.click("restoreVersion");
        QCOMPARE(user.project().levels[0].name, "their level");
        QCOMPARE(user.project().images.problemWith(user.project().profiles[0].face(FaceSlot::Side)->maps[0]), "");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.project().objects.size(), 1);
    }

    void aSecondWindowIsToldOfTheFirst() {
        test::PanelDriver first;
        saveAs(first, first.path("town.vxp"));
        test::PanelDriver second;
        second.openFile(first.path("town.vxp"));
        second.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(second.find<QMessageBox>("overwriteQuestion").text().contains("another window"));
    }

    void theLastTenVersionsAreKept() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("town.vxp"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        for (int size = 1; size <= 12; ++size) {
            file.resize(size);
            keepEarlierVersion(file.fileName());
            keepEarlierVersion(file.fileName()); // As after a save that failed.
        }
        const QFileInfoList versions = earlierVersionsOf(file.fileName());
        QCOMPARE(versions.size(), 10);
        QCOMPARE(versions.front().size(), 12);
        QCOMPARE(versions.back().size(), 3);
    }
};

VX_TEST(SafetyTest)
#include "safety_test.moc"
