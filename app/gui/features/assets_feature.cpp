#include "app/gui/features/assets_feature.h"

#include "app/gui/document/image_keeper.h"
#include "app/gui/frame/main_window.h"
#include "views/assets/asset_browser.h"
#include "views/assets/asset_inspector.h"
#include "views/assets/history_panel.h"
#include "views/assets/problems_panel.h"
#include "views/assets/thumbnail_cache.h"
#include "views/definition/definition_editor.h"
#include "views/definition/tile_sheet_dialog.h"
#include "views/palette/material_editor.h"
#include "views/palette/palette_panel.h"
#include "views/profile/profile_editor.h"
#include "views/widgets/undo_relay.h"

#include <QDockWidget>

namespace vx {
namespace {

void addImageActions(MainWindow& window, ImageKeeper& images) {
    const auto openSheet = [&window](const std::vector<std::string>& paths) {
        auto* dialog = new TileSheetDialog(window.session(), paths.front(), &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    };
    window.actions().add({.id = "assets.new.tileSheet",
                          .text = MainWindow::tr("Blocks from a Tile Sheet…"),
                          .tip = MainWindow::tr("Make many definitions at once from the tiles of one image"),
                          .menu = Menu::Assets,
                          .section = 1,
                          .run = [&, openSheet] { images.chooseTileSheet(&window, openSheet); }});
    window.actions().add({.id = "assets.imageEditor",
                          .text = MainWindow::tr("Choose Image Editor…"),
                          .tip = MainWindow::tr("Set the program that a profile's images open in"),
                          .menu = Menu::Assets,
                          .section = 40,
                          .run = [&] { images.chooseEditor(); }});
}

} // namespace

AssetInspector& addAssetsFeature(MainWindow& window, ImageKeeper& keeper, ThumbnailCache& thumbnails) {
    EditorSession& session = window.session();
    new UndoRelay(&window);
    ImageKeeper* images = &keeper;
    auto* browser = new AssetBrowser(session, thumbnails);
    auto* inspector = new AssetInspector(session);
    inspector->addEditor(AssetKind::Material, new MaterialEditor(session));
    inspector->addEditor(AssetKind::Profile, new ProfileEditor(session, *images));
    inspector->addEditor(AssetKind::Definition, new DefinitionEditor(session));
    auto* problems = new ProblemsPanel(session);
    addImageActions(window, *images);

    window.addPanel("palette", MainWindow::tr("Palette"), new PalettePanel(session), PanelPlace::LeftBottom);
    window.addPanel("assets", MainWindow::tr("Assets"), browser, PanelPlace::LeftTop);
    window.addPanel("inspector", MainWindow::tr("Inspector"), inspector, PanelPlace::RightBottom);
    window.addPanel("history", MainWindow::tr("History"), new HistoryPanel(session), PanelPlace::RightBottom);
    QDockWidget* problemsDock =
        window.addPanel("problems", MainWindow::tr("Problems"), problems, PanelPlace::RightBottom);

    const auto showInspector = [&window] { window.showPanel("inspector"); };
    QObject::connect(browser, &AssetBrowser::inspectorWanted, &window, showInspector);
    QObject::connect(browser, &AssetBrowser::listWanted, &window, [&window] { window.showPanel("assets"); });
    QObject::connect(browser, &AssetBrowser::imagesDropped, images, [=, &session](const QStringList& files) {
        images->load(files, browser, [=, &session](const std::vector<std::string>& paths) {
            ProfileEditor::addProfilesOf(session, paths);
            showInspector();
        });
    });
    QObject::connect(problems, &ProblemsPanel::inspectorWanted, &window, showInspector);
    QObject::connect(problems, &ProblemsPanel::relinkRequested, images, &ImageKeeper::relink);
    QObject::connect(&session, &EditorSession::problemsChanged, problemsDock, [problemsDock, &session] {
        const std::size_t count = session.problems().size();
        problemsDock->setWindowTitle(count > 0 ? MainWindow::tr("Problems (%1)").arg(count)
                                               : MainWindow::tr("Problems"));
    });
    return *inspector;
}

} // namespace vx
