#include "app/files/model_files.h"
#include "app/files/read_file.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

using namespace vx;

/// Every text format, saved in every way that people's editors save text.
class TextFileTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> savedForms(const QString& text) {
        std::vector<std::string> forms;
        for (const char* lineEnd : {"\n", "\r\n", "\r", " \t\n"}) {
            const QString lines = QString(text).replace("\n", lineEnd);
            for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                for (const auto flags : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                    forms.push_back(QByteArray(QStringEncoder(encoding, flags)(lines)).toStdString());
                }
            }
        }
        forms.push_back(text.trimmed().toStdString());
        return forms;
    }

    static std::string inConflict(QString text) {
        return text.insert(text.indexOf('\n') + 1, "<<<<<<< HEAD\n=======\n>>>>>>> other\n").toStdString();
    }

    static QString mapping() {
        return "{\"format\": \"voxchisel-mapping\", \"version\": 1, \"palette\": \"Wälder\",\n"
               "\"colors\": [{\"from\": \"#C80A0a\", \"to\": \"#010203\", \"future\": [1]}]}\n";
    }

private slots:
    void readsAlike_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("opened");
        QTest::addColumn<QString>("text");
        QTest::newRow("project") << "a.VXP" << "a.VXP"
                                 << QString::fromStdString(*readFile(test::frozenFile("saved.vxp")));
        QTest::newRow("gpl") << "a.GPL" << "a.GPL" << "GIMP Palette\nName: Wälder\n#\n1 2 3 é\n4 5 6\n";
        QTest::newRow("pal") << "a.Pal" << "a.Pal" << "JASC-PAL\n0100\n2\n1 2 3\n4 5 6\n";
        QTest::newRow("hex") << "a.HEX" << "a.HEX" << "0A0b0C\n#FFEEDD\n";
        QTest::newRow("obj") << "m.OBJ" << "m.OBJ"
                             << "mtllib .\\M.mtl\nv 0 0 0\nv 0.2 0 0\nv 0 0.2 0\nusemtl é\nf 1 2 3\n";
        QTest::newRow("mtl") << "m.mtl" << "m.OBJ" << "newmtl é\nKd 0 1 0\n";
    }

    void readsAlike() {
        QFETCH(const QString, name);
        QFETCH(const QString, opened);
        QFETCH(const QString, text);
        const test::Scratch scratch;
        scratch.write("m.OBJ", "mtllib m.mtl\nv 0 0 0\nv 0.2 0 0\nv 0 0.2 0\nusemtl é\nf 1 2 3\n");
        scratch.write("m.mtl", "newmtl é\nKd 0 1 0\n");
        const auto openWith = [&](const std::string& bytes) {
            scratch.write(name.toStdString(), bytes);
            return scratch.open(opened.toStdString());
        };
        VX_REQUIRE(clean, openWith(text.toStdString()));
        QVERIFY(clean.project.palettes[0].colors.at(0).color != Color{});
        for (const std::string& form : savedForms(text)) {
            VX_REQUIRE(again, openWith(form));
            again.project.images = clean.project.images;
            QVERIFY(again.project == clean.project && again.warnings == clean.warnings);
        }
        VX_REFUSES(openWith(inConflict(text)), name + ": line 2, column 1: the file has git conflict markers");
        VX_REFUSES(openWith(QByteArray(QStringEncoder(QStringEncoder::Utf32LE, QStringEncoder::Flag::WriteBom)(text))
                                .toStdString()),
                   "UTF-32");
    }

    void aMappingReadsAlikeAndKeepsUnknownFields() {
        const test::Scratch scratch;
        const ColorMapping expected{"Wälder", false, {{{200, 10, 10}, {1, 2, 3}, "", {{"future", "[1]"}}}}};
        for (const std::string& form : savedForms(mapping())) {
            QVERIFY(loadMapping(scratch.write("a.vxmap", form)) == expected);
        }
        QVERIFY(saveMapping(expected, scratch.path("b.vxmap")) && loadMapping(scratch.path("b.vxmap")) == expected);
    }

    void aMappingsErrorsNameThePlace() {
        const test::Scratch scratch;
        const auto load = [&](const std::string& text) { return loadMapping(scratch.write("a.vxmap", text)); };
        VX_REFUSES(load(inConflict(mapping())), "a.vxmap: line 2, column 1: the file has git conflict markers");
        VX_REFUSES(load(mapping().replace("#010203", "red").toStdString()), "line 2, column 38 (colors[0].to)");
        VX_REFUSES(load(mapping().replace("#010203", "red").replace('\n', '\r').toStdString()), "line 2, column 38");
        VX_REFUSES(load(mapping().replace("\": 1", "\": 2").toStdString()), "format version 2");
        VX_REFUSES(load(mapping().toLatin1().toStdString()), "not UTF-8");
    }
};

VX_TEST(TextFileTest)
#include "text_file_test.moc"
