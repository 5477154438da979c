#include "app/gui/features/material_feature.h"

#include "app/files/save_png.h"
#include "app/files/utf8_path.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/frame/main_window.h"
#include "core/material/layer_edits.h"
#include "views/assets/asset_inspector.h"
#include "views/material/layers_editor.h"
#include "views/material/pack_dialog.h"
#include "views/material/texture_panel.h"
#include "views/material/weight_brush.h"
#include "views/session/qt_convert.h"
#include "views/tools/tool_controller.h"
#include "views/widgets/labels.h"

#include <QDir>
#include <QPushButton>
#include <QVBoxLayout>

namespace vx {
namespace {

bool hasFacesToPack(const Profile* profile) {
    return profile != nullptr && !profile->layering &&
           std::ranges::any_of(profile->faces, [](const auto& face) { return face.has_value(); });
}

void savePackedMap(EditorSession& session, const ProfileFace& face, const PackLayout& layout, const QString& file) {
    session.jobs().runWrite(
        MainWindow::tr("Packing the maps"), &session,
        [project = session.project(), face, layout, file](const Progress&) -> Result<> {
            VX_TRY_ASSIGN(const Image image, packMaps(project.images, face, layout));
            return savePng(image, pathFromUtf8(file.toStdString()), {project, {}});
        },
        [&session, file](const Result<>& saved) {
            saved ? session.showStatus(MainWindow::tr("Saved %1").arg(QDir::toNativeSeparators(file)))
                  : session.showError(MainWindow::tr("The packed map was not saved."), toQt(saved.error().message()));
        });
}

void askForPackedMap(MainWindow& window) {
    const Profile& profile = *window.session().project().profiles.find(window.session().selectedAsset());
    auto* dialog = new PackDialog(profile, &window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QDialog::accepted, &window, [dialog, &window, name = toQt(profile.name).replace('/', '_')] {
            const QDir folder = QFileInfo(toQt(dialog->face().map(MapKind::Color).path)).dir();
            askForFileToWrite(&window, dialog->windowTitle(), folder.filePath(name + "_packed"),
                              {{MainWindow::tr("PNG image"), "png"}},
                              [&window, face = dialog->face(), layout = dialog->channels()](const QString& file, int) {
                                  savePackedMap(window.session(), face, layout, file);
                              });
        });
    dialog->open();
}

/// Stands below the profile editor.
class PackButton : public AssetEditor {
public:
    explicit PackButton(QAction* action) {
        auto* button = described(new QPushButton(MainWindow::tr("Pack Surface Maps…")), "packMaps", action->text(),
                                 action->toolTip());
        (new QVBoxLayout(this))->addWidget(button);
        layout()->setContentsMargins({});
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }

    void showAsset(AssetId /*asset*/) override {}
    bool suits(const Asset& asset) const override { return hasFacesToPack(static_cast<const Profile*>(&asset)); }
};

/// With a definition that shows it, ready to place. The selected profile becomes its first layer.
void addLayeredMaterial(MainWindow& window) {
    EditorSession& session = window.session();
    AssetId material = AssetId::None;
    AssetId block = AssetId::None;
    session.edit(MainWindow::tr("New layered material"), [&](Project& project) {
        const Profile* selected = project.profiles.find(session.selectedAsset());
        block = addLayeredBlock(project, MainWindow::tr("terrain").toStdString(),
                                hasFacesToPack(selected) ? selected->id : AssetId::None);
        material = project.definitions.find(block)->profile;
    });
    session.setDefinition(block);
    session.setSelectedAsset(material);
    window.showPanel("inspector");
}

} // namespace

void addMaterialFeature(MainWindow& window, const EditingParts& parts, AssetInspector& inspector) {
    EditorSession& session = window.session();
    Viewport& viewport = parts.viewport;
    window.actions().add({.id = "assets.new.layered",
                          .text = MainWindow::tr("New Layered Material"),
                          .tip = MainWindow::tr("Blend several profiles over a terrain"),
                          .menu = Menu::Assets,
                          .section = 9,
                          .run = [&window] { addLayeredMaterial(window); }});
    QAction* pack = window.actions().add(
        {.id = "assets.packMaps",
         .text = MainWindow::tr("Pack Surface Maps…"),
         .tip =
             MainWindow::tr("Write the selected profile's metallic, smoothness, occlusion and emission into one image"),
         .menu = Menu::Assets,
         .section = 9,
         .enabledWhen = [&session] { return hasFacesToPack(session.project().profiles.find(session.selectedAsset())); },
         .run = [&window] { askForPackedMap(window); }});

    auto* brush = new WeightBrush(session, viewport, &window);
    addViewportTool(window, parts, brush,
                    {.id = "tools.paintLayers",
                     .text = MainWindow::tr("Paint Layers"),
                     .tip = MainWindow::tr("Paint the layers of a layered material onto the level"),
                     .icon = "blend-brush"});
    auto* layers = new LayersEditor(session);
    inspector.addEditor(AssetKind::Profile, layers);
    inspector.addEditor(AssetKind::Profile, new PackButton(pack));
    QObject::connect(layers, &LayersEditor::layerChosen, brush, &WeightBrush::chooseLayer);
    QObject::connect(layers, &LayersEditor::paintingWanted, brush, [&window, parts, brush] {
        window.session().setEditedAsset(window.session().level());
        if (brush->isAvailable()) {
            parts.tools.setActiveTool(brush);
        }
    });
    window.panels().keepClosedAtFirst(window.addPanel("textures", MainWindow::tr("Texture Memory"),
                                                      new TexturePanel(session, viewport), PanelPlace::RightTop));
}

} // namespace vx
