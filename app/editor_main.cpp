#include "gui/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    vx::MainWindow window;
    window.show();
    return QApplication::exec();
}
