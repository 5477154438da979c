#include "core/base/result.h"
#include "core/base/text.h"
#include "tests/support/test_registry.h"

using namespace vx;

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { translateWith(nullptr); }

    void aUsersTextIsNeitherFilledInNorTranslated() {
        QCOMPARE(say("%1 has %2, 100%", "%2", 7), "%2 has 7, 100%");
        translateWith([](std::string_view english) -> std::string {
            return english == "%1 has %2" ? "%2 hat %1" : (english == "%1 cells" ? "%1 Zellen" : "anders");
        });
        QCOMPARE(say("%1 has %2", "tree", counted(3, "cell")), "3 Zellen hat tree");
        QCOMPARE(fail("the file is empty").error().cause, "anders");
    }
};

VX_TEST(MessageTest)
#include "message_test.moc"
