#include "core/base/refusal.h"
#include "core/json/json_text.h"
#include "core/json/json_value.h"
#include "tests/support/test_registry.h"

using namespace vx;

class JsonIndexTest : public QObject {
    Q_OBJECT

    static QString errorIn(std::string_view text, int deepest = 8) {
        const Result<> read = unlessRefused([&]() -> Result<> {
            indexJson(text, deepest);
            return {};
        });
        return QString::fromStdString(read ? "none" : read.error().message());
    }

private slots:
    void numbersKeepTheirDigitsWhateverTheirSize() {
        for (const std::string& number :
             {std::string("1e999"), std::string("-0.10E-0999"), std::string(400, '9'), std::string("1e99999999999")}) {
            QCOMPARE(asJsonValue(number, 8).value_or("refused"), number);
            QCOMPARE(asJsonValue('[' + number + ",\"\\u1234 56\"]", 8).value_or("refused"),
                     '[' + number + ", \"\\u1234 56\"]");
        }
    }

    void aListOfNumbersHasNoNodesUntilSomethingElseComes() {
        QCOMPARE(indexJson("[10, 20.5,\n30]").nodes.size(), 1);
        const JsonIndex index = indexJson(R"([10 , -20.5, {"a": [3]}, 40, null])");
        QStringList items;
        for (const JsonValue& item : JsonValue(index).items()) {
            items << QString::fromStdString(item.oneLine());
        }
        QCOMPARE(items, QStringList({"10", "-20.5", R"({"a": [3]})", "40", "null"}));
    }

    void anErrorNamesItsCauseAndPlace() {
        const std::vector<std::tuple<std::string, QString, int>> cases{
            {"[1, 2,]", "no comma before", 7},
            {"[1 2]", "expected a comma or ]", 4},
            {"[01]", "expected a comma or ]", 3},
            {"[1.]", "expected a digit", 4},
            {"{a: 1}", "a field name in double quotes", 2},
            {"[1] // one", "more text after", 5},
            {"[/* */]", "cannot have comments", 2},
            {"[\"a\\b\\c\"]", "written twice", 6},
            {"[\"a\nb\"]", "line break", 4},
            {"[\"12\xE9\"]", "not UTF-8", 5},
            {"[\"\\ud83d.\"]", "half of a character", 3},
            {"[\"\\ude00\"]", "half of a character", 2},
            {"[\"abc", "ends before", 6},
            {std::string("[]\0x", 4), "more text after", 3},
            {"[[[[[[[[[1]]]]]]]]]", "nested deeper", 10},
        };
        for (const auto& [text, cause, column] : cases) {
            const QString error = errorIn(text);
            QVERIFY2(error.contains(cause) && error.contains(QString("line 1, column %1").arg(column)),
                     qPrintable(error + " for " + text.c_str()));
        }
        QCOMPARE(errorIn(" \n"), "the file is empty");
    }
};

VX_TEST(JsonIndexTest)
#include "json_index_test.moc"
