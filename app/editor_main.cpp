#include "gui/bundled_files.h"
#include "gui/main_window.h"
#include "gui/project_file.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

#include <iostream>

namespace {

/// QApplication aborts when it finds no display.
bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !QStringList({"", "xcb", "wayland"}).contains(qEnvironmentVariable("QT_QPA_PLATFORM"));
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv) {
    const std::unique_ptr<QCoreApplication> application =
        hasDisplay() ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName("voxchisel");
    QCoreApplication::setApplicationName("voxchisel");
    QCoreApplication::setApplicationVersion(VOXCHISEL_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("Block and microvoxel editor for game artists."));
    parser.addPositionalArgument("FILE", QObject::tr("A project or a model. Without one, the starter project opens."),
                                 "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*application);
    if (!hasDisplay()) {
        std::cerr
            << "voxchisel: there is no display to open the editor on (neither DISPLAY nor WAYLAND_DISPLAY is set).\n"
               "voxchisel-cli converts and exports without one: see voxchisel-cli --help.\n";
        return 1;
    }

    vx::MainWindow window;
    auto& file = window.part<vx::ProjectFile>();
    file.startNew();
    if (!parser.positionalArguments().isEmpty()) {
        file.open(parser.positionalArguments().front());
    } else if (const QString starter = vx::starterProject(); !starter.isEmpty()) {
        file.openTemplate(starter);
    }
    // On a small screen, the window's frame would push the status bar out of sight.
    window.height() + 50 > window.screen()->availableSize().height() ? window.showMaximized() : window.show();
    return QApplication::exec();
}
