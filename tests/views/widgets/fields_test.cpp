#include "tests/support/test_registry.h"
#include "views/widgets/banner.h"
#include "views/widgets/number_field.h"
#include "views/widgets/properties_table.h"

#include <QLineEdit>

using namespace vx;

class FieldsTest : public QObject {
    Q_OBJECT

    static void retype(QLineEdit* field, const QString& text) {
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

private slots:
    void aNumberTakesTypingAfterEveryPlainClick() {
        NumberField field(0, 100, 2);
        field.show();
        for (const double value : {12.5, 7.0, 30.0}) {
            QTest::mouseClick(field.findChild<QLineEdit*>(), Qt::LeftButton);
            QTest::keyClicks(&field, QString::number(value));
            QTest::keyClick(&field, Qt::Key_Return);
            QCOMPARE(field.value(), value);
            QCOMPARE(field.text(), QString::number(value));
        }
    }

    void propertiesKeepTheirTypes_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("json");
        QTest::newRow("text") << "a \"b\" \\" << "\"a \\\"b\\\" \\\\\"";
        QTest::newRow("long number") << "12345678901234567890" << "12345678901234567890";
        QTest::newRow("leading zeros") << "007" << "\"007\"";
        QTest::newRow("quoted number") << "\"5\"" << "\"5\"";
        QTest::newRow("truth") << "true" << "true";
        QTest::newRow("list") << "[1, \"a\"]" << "[1, \"a\"]";
        QTest::newRow("two values") << "1, 2" << "\"1, 2\"";
        QTest::newRow("brackets") << "1] [2" << "\"1] [2\"";
    }
    void propertiesKeepTheirTypes() {
        QFETCH(QString, typed);
        QFETCH(QString, json);
        PropertiesTable table;
        table.setFields({{"key", "0"}});
        auto* value = table.findChild<QLineEdit*>("propertyValue");
        retype(value, typed);
        QCOMPARE(QString::fromStdString(table.fields()[0].json), json);
        QCOMPARE(value->text(), typed);
    }

    void aPropertyCannotTakeAnothersName() {
        PropertiesTable table;
        table.setFields({{"a", "1"}, {"b", "2"}});
        retype(table.findChild<QLineEdit*>("propertyName"), "b");
        QCOMPARE(table.findChild<Banner*>()->message(), "Another property is already named “b”.");
        QTest::mouseClick(table.findChild<QWidget*>("removeProperty"), Qt::LeftButton);
        QVERIFY(table.fields() == Fields({{"b", "2"}}));
    }
};

VX_TEST(FieldsTest)
#include "fields_test.moc"
