#include "app/files/read_file.h"
#include "app/files/save_project.h"
#include "tests/app/gui/monkey.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <QDesktopServices>
#include <QSignalSpy>

using namespace vx;

class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr std::array schemes{"file", "http", "https", "mailto"};

    static int setting(const char* variable, int usual) {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
    }
    static QByteArray bytesOf(const Project& project, const std::filesystem::path& file) {
        return QByteArray::fromStdString(saveProject(project, file) ? readFile(file).value() : "");
    }

public slots:
    void ignoreUrl(const QUrl& /*url*/) {}

private slots:
    void init() {
        for (const char* scheme : schemes) {
            QDesktopServices::setUrlHandler(scheme, this, "ignoreUrl");
        }
    }
    void cleanup() { std::ranges::for_each(schemes, QDesktopServices::unsetUrlHandler); }

    void randomActionsBreakNothingAndAllUndo() {
        test::PanelDriver user;
        user.window.resize(1000, 640);
        const std::filesystem::path sample = test::sourceFolder() / "tests/frozen/v1";
        std::filesystem::copy(sample / "art", toPath(user.path("art")));
        std::filesystem::copy(sample / "project.vxp", toPath(user.path("project.vxp")));
        user.openFile(user.path("project.vxp"));
        const Document& document = user.session.document();
        const std::filesystem::path check = toPath(user.path("check.vxp"));
        const QByteArray first = bytesOf(document.committed(), check);
        QVERIFY(first.contains("meadow"));

        QAction* undo = user.window.actions().find("edit.undo");
        QAction* redo = user.window.actions().find("edit.redo");
        const QSignalSpy replaced(&user.session, &EditorSession::opened);
        test::Monkey monkey(user, setting("VOXCHISEL_TEST_SEED", 1));
        const int actions = setting("VOXCHISEL_MONKEY_ACTIONS", 500);
        std::uint64_t checked = 0;
        for (int action = 1; action <= actions; ++action) {
            monkey.act();
            QVERIFY2(replaced.isEmpty(), "An action has replaced the project. Add it to isForbidden() in monkey.cpp.");
            QVERIFY2(monkey.complaint().isEmpty(), qPrintable(monkey.complaint()));
            // Whatever can be made must open again, and save the same.
            if (std::exchange(checked, document.revision()) != document.revision()) {
                const auto written = saveProject(document.committed(), check);
                QVERIFY2(written, written ? "" : written.error().message().c_str());
                const QByteArray saved = QByteArray::fromStdString(readFile(check).value());
                const Result<OpenedFile> reopened = openFile(check);
                QVERIFY2(reopened, reopened ? "" : reopened.error().message().c_str());
                QCOMPARE(bytesOf(reopened->project, check), saved);
                // One drag toward the horizon can make a level so large that every later action crawls.
                while (undo->isEnabled() && bytesOf(document.committed(), check).size() > 40'000) {
                    undo->trigger();
                }
            }
        }
        monkey.tidyUp();

        const QByteArray last = bytesOf(document.committed(), check);
        int steps = 0;
        for (; undo->isEnabled(); ++steps) {
            undo->trigger();
        }
        qInfo("Undid %d steps", steps);
        QVERIFY(steps > 0);
        QCOMPARE(bytesOf(document.project(), check), first);
        for (; steps > 0; --steps) {
            redo->trigger();
        }
        QCOMPARE(bytesOf(document.project(), check), last);
    }
};

VX_TEST(MonkeyTest)
#include "monkey_test.moc"
