#include "app/files/export_files.h"
#include "tests/app/gui/artworks.h"
#include "tests/app/gui/editor_tour.h"
#include "tests/app/gui/level_works.h"
#include "tests/app/gui/shortcut_page.h"
#include "tests/app/gui/tutorial_works.h"

#include <QApplication>
#include <QDir>
#include <QSettings>

#include <iostream>

namespace {

/// Thumbnails and previews come in from the background, so it waits until the picture stands still.
QImage settledPicture(QWidget& sight, bool animated) {
    for (const vx::Viewport* view : sight.findChildren<vx::Viewport*>()) {
        vx::test::EditorDriver::waitFor("a 3D view", [=] { return !view->isVisible() || view->isSettled(); });
    }
    QImage picture;
    for (int tries = animated ? 17 : 0; tries < 20; ++tries) {
        QTest::qWait(250);
        if (const QImage next = sight.grab().toImage(); next == std::exchange(picture, next)) {
            break;
        }
    }
    return picture;
}

bool saveArtworks(vx::test::EditorDriver& editor, const QDir& folder) {
    bool written = true;
    for (const auto& [name, make] : {std::pair("tree.png", &vx::test::modelTree), {"rock.png", &vx::test::modelRock}}) {
        make(editor);
        const vx::ExportRequest request{editor.session.editedAsset(), {.width = 440, .height = 440}};
        written = vx::exportFile(editor.project(), folder.filePath(name).toStdString(), request) && written;
    }
    vx::test::paintBrickBlock(editor);
    return settledPicture(editor.window, true).save(folder.filePath("pixels.png")) && written;
}

bool saveRoad(vx::test::LevelDriver& editor, const QDir& folder) {
    vx::test::buildRoadToHill(editor);
    editor.viewport.setCamera({.target = {32, 12, 25}, .yaw = -14, .pitch = 32, .distance = 92});
    return settledPicture(editor.window, false).save(folder.filePath("road.png"));
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toLocal8Bit());
    qputenv("HOME", "/home/artist"); // Dialogs show it.
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 3) {
        std::cerr << "Usage: voxchisel-screenshots FOLDER dark|light\n";
        return 2;
    }
    const QDir folder(arguments[1]);
    folder.mkpath(".");
    QSettings().setValue("window/theme", arguments[2]);
    if (vx::test::EditorDriver artist; !saveArtworks(artist, folder)) {
        return 1;
    }
    if (vx::test::LevelDriver designer; !saveRoad(designer, folder)) {
        return 1;
    }
    bool written = true;
    const auto take = [&](const QString& name, QWidget& sight) {
        const bool turning = sight.findChild<QWidget*>("tilePreview") != nullptr || name == "definition";
        written = settledPicture(sight, turning).save(folder.filePath(name + ".png")) && written;
    };
    for (const auto tutorial : {vx::test::animateFigure, vx::test::buildHouse}) {
        vx::test::LevelDriver learner;
        tutorial(learner, take);
    }
    vx::test::EditorDriver editor;
    QFile page(folder.filePath("shortcuts.md"));
    written =
        written && page.open(QIODevice::WriteOnly) && page.write(vx::test::shortcutPage(editor.window.keymap())) > 0;
    vx::test::tourEditor(editor, take);
    return written ? 0 : 1;
}
