#include "app/gui/bundled/translations.h"
#include "app/gui/editor_window.h"

#include <QApplication>
#include <QCommandLineParser>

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
    QGuiApplication::setDesktopFileName("voxchisel");
    vx::installTranslations();
    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("Block and microvoxel editor for game artists."));
    parser.addPositionalArgument(
        "FILE", QObject::tr("A project or a model. Without one, the welcome screen and the starter project open."),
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

    vx::EditorWindow window;
    window.startOn(parser.positionalArguments().value(0));
    window.showAsLastTime();
    return QApplication::exec();
}
