#include "app/gui/features/level_feature.h"

#include "app/gui/document/image_keeper.h"
#include "app/gui/features/tool_panel.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/main_window.h"
#include "app/gui/workbench.h"
#include "views/level/blast_tool.h"
#include "views/level/scatter_tool.h"
#include "views/level/terrain_dialog.h"
#include "views/level/walk_mode.h"
#include "views/widgets/form_parts.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace vx {
namespace {

class LevelActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::LevelActions)

public:
    explicit LevelActions(MainWindow& window) : QObject(&window), window_(window) {
        connect(&window.session(), &EditorSession::opened, this, [this] { lastTerrain_.reset(); });
        window.actions().add({.id = "level.terrain",
                              .text = tr("Generate Terrain…"),
                              .tip = tr("Make hills from noise or from a height map"),
                              .icon = "level-terrain",
                              .shortcut = "Ctrl+T",
                              .menu = Menu::Level,
                              .run = [this] { askForTerrain(); }});
        addTools();
        window.part<Workbench>().addButtons(Workbench::Bar::Tools, {"", "level.terrain"});
    }

private:
    void addTools() {
        auto& tools = window_.part<ToolController>();
        auto& viewport = window_.part<Viewport>();
        auto* panel = new ScatterPanel(tools);
        window_.addPanel("scatter", tr("Scatter"), scrolling(panel), PanelPlace::RightTop);
        auto* scatter = new ScatterTool(tools, viewport, *panel, this);
        showPanelWithTool(window_, "scatter", scatter);
        addViewportTool(window_, scatter,
                        {.id = "tool.scatter",
                         .text = tr("Scatter"),
                         .tip = tr("Brush plants or objects onto the ground"),
                         .icon = "level-scatter",
                         .shortcut = "J"});
        addViewportTool(window_, new BlastTool(tools, viewport, this),
                        {.id = "tool.blast",
                         .text = tr("Blast"),
                         .tip = tr("Carve a crater, which is smaller in hard materials"),
                         .icon = "level-blast",
                         .shortcut = "Z"});
        addViewportTool(window_, new WalkMode(tools, viewport, this),
                        {.id = "tool.walk",
                         .text = tr("Walk"),
                         .tip = tr("Try the level on foot, from its spawn marker or the middle of the view"),
                         .icon = "level-walk",
                         .shortcut = "F5",
                         .menu = Menu::Level});
    }

    void askForTerrain() {
        EditorSession& session = window_.session();
        auto* dialog =
            new TerrainDialog(session, lastTerrain_.value_or(TerrainDialog::firstOptions(session.project())), &window_);
        connect(dialog, &TerrainDialog::heightMapWanted, dialog, [this, dialog, &session] {
            window_.part<ImageKeeper>().choose(
                tr("Height Map"), false, dialog, [dialog, &session](const std::vector<std::string>& paths) {
                    dialog->setHeightMap(session.project().images.find(paths.front())->pixels);
                });
        });
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            lastTerrain_ = dialog->options();
            window_.part<Viewport>().frameBox(lastTerrain_->box.low, lastTerrain_->box.high);
        });
        dialog->open();
    }

    MainWindow& window_;
    std::optional<TerrainOptions> lastTerrain_;
};

} // namespace

void addLevelFeature(MainWindow& window) {
    new LevelActions(window);
}

} // namespace vx
