#include "app/files/image_files.h"
#include "app/gui/bundled/bundled_files.h"
#include "tests/app/gui/panel_driver.h"
#include "tests/support/test_registry.h"

#include <QDesktopServices>
#include <QListWidget>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

#include <sys/resource.h>

#include <csignal>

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
    static QString sideImage(const test::PanelDriver& user) {
        return QString::fromStdString(user.project().profiles[0].face(FaceSlot::Side)->maps[0].path);
    }
    static void useSampleArt(test::PanelDriver& user) {
        user.menu("assets.new.profile");
        user.dropOnFace(FaceSlot::Side, {sampleArtFolder() + "/brick.png"});
    }

    QUrl openedUrl_;

public slots:
    void hearUrl(const QUrl& url) { openedUrl_ = url; }

private slots:
    void aFullDiskLeavesTheOldFileAndTheDocumentModified() {
        test::PanelDriver user;
        const QString path = user.path("town.vxp");
        saveAs(user, path);
        const QByteArray old = contentOf(path);
        user.session.edit("Add", [](Project& project) { project.add(namedAsset<Object>(std::string(200, 'a'))); });
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{static_cast<rlim_t>(old.size()), usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            test::partOf<ProjectFile>(user.window).save();
            user.waitForJobs();
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
        }
        const QString error = user.find<QMessageBox>("errorBox").text();
        QVERIFY2(error.contains("town.vxp") && error.contains("too large"), qPrintable(error));
        QVERIFY(user.window.isWindowModified());
        QCOMPARE(contentOf(path), old);
        QCOMPARE(QDir(user.path({})).entryList(QDir::Files | QDir::Hidden), QStringList("town.vxp"));
    }

    void aSaveRemovesOnlyWhatDeadProcessesLeft() {
        test::PanelDriver user;
        QProcess ended;
        ended.start("true", QStringList());
        const qint64 dead = ended.processId();
        QVERIFY(ended.waitForFinished(-1));
        const auto leave = [&](qint64 process, int number, int daysAgo) {
            QFile file(user.path(QString(".voxchisel-%1-%2.tmp").arg(process).arg(number)));
            file.open(QIODevice::WriteOnly);
            file.setFileTime(QDateTime::currentDateTime().addDays(-daysAgo), QFileDevice::FileModificationTime);
            return file.fileName();
        };
        const QString leftover = leave(dead, 1, 1);
        const QString maybeAnotherMachines = leave(dead, 2, 0);
        const QString stillWritten = leave(QCoreApplication::applicationPid(), 999999, 1);
        saveAs(user, user.path("town.vxp"));
        QVERIFY(!QFile::exists(leftover) && QFile::exists(maybeAnotherMachines) && QFile::exists(stillWritten));
    }

    void linksSurviveSaveAsAndAMove() {
        test::PanelDriver user;
        user.menu("assets.new.profile");
        user.dropOnFace(FaceSlot::Side, {user.writeImage("game/art/wall.png", Qt::red)});
        saveAs(user, user.path("game/town.vxp"));
        QVERIFY(QDir(user.path("game")).mkdir("levels"));
        saveAs(user, user.path("game/levels/town.vxp"));
        QVERIFY(contentOf(user.path("game/levels/town.vxp")).contains("\"../art/wall.png\""));
        // Were it still open, the window might notice that its file is gone, and ask to save it.
        test::partOf<ProjectFile>(user.window).startNew();
        QVERIFY(QDir(user.path({})).rename("game", "moved"));
        for (const char* file : {"moved/town.vxp", "moved/levels/town.vxp"}) {
            user.openFile(user.path(file));
            QCOMPARE(test::partOf<ProjectFile>(user.window).path(), user.path(file));
            QCOMPARE(sideImage(user), QFileInfo(user.path("moved/art/wall.png")).canonicalFilePath());
        }
    }

    void theStarterOpensUntitledAndIsSavedWithItsOwnImages() {
        test::PanelDriver user;
        user.viewport.hide();
        user.openFile(starterProject());
        QCOMPARE(test::partOf<ProjectFile>(user.window).path(), QString());
        const std::size_t images = imagePathsOf(user.project()).size();
        saveAs(user, user.path("town.vxp"));
        QVERIFY(!user.window.isWindowModified());
        QCOMPARE(QDir(user.path("town_images")).entryList(QDir::Files).size(), images);
        const Result<OpenedFile> saved = openFile(toPath(user.path("town.vxp")));
        QVERIFY(saved->warnings.empty());
        QCOMPARE(imagePathsOf(saved->project), imagePathsOf(user.project()));
        QVERIFY(!contentOf(user.path("town.vxp")).contains("\"../"));
    }

    void aCopyOverwritesNothingAndUndoKeepsIt() {
        test::PanelDriver user;
        const QByteArray theirs = contentOf(user.writeImage("town_images/brick.png", Qt::red));
        useSampleArt(user);
        user.menu("assets.new.object");
        saveAs(user, user.path("town.vxp"));
        QCOMPARE(contentOf(user.path("town_images/brick.png")), theirs);
        user.menu("edit.undo");
        QVERIFY(sideImage(user).endsWith("/town_images/2_brick.png"));
        QCOMPARE(contentOf(sideImage(user)), contentOf(sampleArtFolder() + "/brick.png"));
    }

    void editingABundledImageOpensTheProjectsCopy() {
        test::PanelDriver user;
        useSampleArt(user);
        QDesktopServices::setUrlHandler("file", this, "hearUrl");
        user.click("openImage");
        QVERIFY(openedUrl_.isEmpty());
        QTest::mouseClick(user.find<QMessageBox>("ownCopyOffer").button(QMessageBox::Save), Qt::LeftButton);
        user.answerFileDialog(user.path("town.vxp"));
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(openedUrl_.toLocalFile().endsWith("/town_images/brick.png"));
    }

    void nothingIsSavedIntoTheBundledFolder() {
        test::PanelDriver user;
        QVERIFY(QFile::link(sampleArtFolder(), user.path("link")));
        saveAs(user, user.path("link/town.vxp"));
        QVERIFY(!QFile::remove(user.path("link/town.vxp")));
        QVERIFY(user.find<QMessageBox>("bundledRefusal").isVisible());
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
        user.click("keepMine");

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
};

VX_TEST(SafetyTest)
#include "safety_test.moc"
