#include "app/gui/bundled/bundled_files.h"

#include <QCoreApplication>
#include <QDir>

namespace vx {
namespace {

QString findBundled(const QString& installed, const QString& inCheckout) {
    const QDir programs(QCoreApplication::applicationDirPath());
    // Installed, in a macOS bundle, and built in build/ or in a folder of that.
    for (const QString& place : {"../share/" + installed, "../Resources/share/" + installed, "../../" + inCheckout,
                                 "../../../" + inCheckout}) {
        if (programs.exists(place)) {
            return QDir::cleanPath(programs.filePath(place));
        }
    }
    return {};
}

} // namespace

QString starterProject() {
    return findBundled("voxchisel/starter/starter.vxp", "resources/starter/starter.vxp");
}

QString sampleArtFolder() {
    return findBundled("voxchisel/starter/art", "resources/starter/art");
}

QString manualPage(const QString& name) {
    return findBundled("doc/voxchisel/" + name, name);
}

} // namespace vx
