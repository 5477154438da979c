#include "app/files/read_file.h"
#include "tests/importers/samples.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

using namespace vx;

/// Holds the command line to what tests/frozen/v1 says was released.
class FrozenInterfaceTest : public QObject {
    Q_OBJECT

    struct FrozenCommand {
        QStringList words;
        /// Each is a flag, and then values to try it with.
        std::vector<QStringList> flags;
    };

    static std::vector<FrozenCommand> frozenCommands() {
        std::vector<FrozenCommand> commands;
        const QString text = QString::fromStdString(readFile(test::frozenFile("command-line.txt")).value());
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith('$')) {
                commands.push_back({line.split(' ').mid(1)});
            } else {
                commands.back().flags.push_back(line.split(' '));
            }
        }
        return commands;
    }

    std::pair<int, QString> run(const QStringList& words) const {
        QProcess process;
        process.setWorkingDirectory(test::qtPath(scratch_.path()));
        process.start(test::qtPath(test::programPath("voxchisel-cli")), words);
        process.waitForFinished(120000);
        return {process.exitCode(), process.readAllStandardOutput()};
    }

    test::Scratch scratch_;

private slots:
    void initTestCase() {
        std::filesystem::copy(test::frozenFile(""), scratch_.path("in"), std::filesystem::copy_options::recursive);
    }

    /// The inputs are absent, so the status is 1 once the flags are understood, and 2 if not.
    void everyFlagAndValueIsStillUnderstood() {
        for (const auto& [words, flags] : frozenCommands()) {
            QStringList all = words;
            for (const QStringList& flag : flags) {
                all += flag.size() == 1 && flag[0] != "--watch" ? flag : QStringList(); // That one never ends.
                for (const QString& value : flag.mid(1)) {
                    all += flag[0] + '=' + value;
                }
            }
            QVERIFY2(run(all).first == (words.size() > 1 ? 1 : 0), qPrintable(all.join(' ')));
            QCOMPARE(run(all << "--never-released").first, 2);
        }
    }

    void theListHasEveryCommandAndFlag() {
        const auto listed = [&](const QStringList& words, const char* pattern) {
            QSet<QString> found;
            for (const auto& match : QRegularExpression(pattern).globalMatch(run(words).second)) {
                found += match.captured(1);
            }
            return found;
        };
        QSet<QString> commands;
        for (const auto& [words, flags] : frozenCommands()) {
            commands += words[0];
            QSet<QString> frozen;
            for (const QStringList& flag : flags) {
                frozen += flag[0];
            }
            QVERIFY2(listed({words[0], "--help"}, "\n  (--[a-z-]+)") == frozen, qPrintable(words[0]));
        }
        QVERIFY(listed({"--help"}, "\n  ([a-z][a-z-]*)  ") == commands);
    }

    void jsonKeepsItsFields_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("frozen");
        QTest::newRow("info") << "info in/project.vxp --json" << "" << "output/info.json";
        QTest::newRow("export") << "export in/project.vxp --out out --size 4" << "out/meadow.json"
                                << "export/meadow.json";
        QTest::newRow("littlejs") << "convert in/project.vxp map.json --to littlejs" << "map.json" << "output/map.json";
        QTest::newRow("sheet") << "convert in/project.vxp sheet.png --to sheet --size 4" << "sheet.index.json"
                               << "output/sheet.index.json";
        QTest::newRow("sprites") << "convert in/project.vxp sprites.png --to sprites --size 4" << "sprites.index.json"
                                 << "output/sprites.index.json";
    }

    void jsonKeepsItsFields() {
        QFETCH(const QString, command);
        QFETCH(const QString, written);
        QFETCH(const QString, frozen);
        const auto [status, output] = run(command.split(' '));
        QCOMPARE(status, 0);
        const auto now =
            nlohmann::json::parse(written.isEmpty() ? output.toStdString() : scratch_.read(written.toStdString()));
        const auto before = nlohmann::json::parse(scratch_.read("in/" + frozen.toStdString()));
        for (const auto& change : nlohmann::json::diff(before, now)) {
            QVERIFY2(change["op"] == "add" && !change["path"].get<std::string>().ends_with("/-"),
                     change.dump().c_str());
        }
    }

    /// A file manager's thumbnailer is told where to write, and that name may have any extension or none.
    void aThumbnailMayHaveAnyName() {
        QCOMPARE(run({"convert", "in/project.vxp", "thumbnail", "--to", "png", "--size", "8"}).first, 0);
        QVERIFY(scratch_.read("thumbnail").starts_with("\x89PNG"));
    }
};

VX_TEST(FrozenInterfaceTest)
#include "frozen_interface_test.moc"
