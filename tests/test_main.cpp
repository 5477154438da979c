#include "tests/support/test_registry.h"

#ifdef VX_GUI_TESTS
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

#include <QTemporaryDir>

#include <iostream>

// Usage: PROGRAM FILE_STEM [QtTest arguments]
int main(int argc, char** argv) {
    // Tests never touch the user's settings.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("LOCALAPPDATA", home.filePath("data").toLocal8Bit());

    const TestApplication application(argc, argv);
    QStringList arguments = TestApplication::arguments();
    const auto suite = vx::test::suites().find(arguments.value(1).toStdString());
    if (suite == vx::test::suites().end()) {
        std::cerr << "Name one of these tests:\n";
        for (const auto& [name, factory] : vx::test::suites()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
