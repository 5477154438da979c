#include "app/gui/features/pixels_feature.h"

#include "app/gui/features/tool_panel.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/frame/main_window.h"
#include "views/assets/asset_commands.h"
#include "views/pixels/pixel_panel.h"
#include "views/pixels/texture_tool.h"
#include "views/widgets/questions.h"

namespace vx {

void addPixelsFeature(MainWindow& window, const EditingParts& parts) {
    EditorSession& session = window.session();
    ToolController& tools = parts.tools;
    auto* painter = new PixelPainter(session, &window);
    auto* tool = new TextureTool(tools, parts.viewport, *painter, &window);
    addViewportTool(window, parts, tool,
                    {.id = "tool.texture",
                     .text = MainWindow::tr("Paint Texture"),
                     .tip = MainWindow::tr("Paint the pixels of a block's images"),
                     .icon = "tool-texture",
                     .shortcut = "Shift+A",
                     .workspaces = {Workspace::Model}});
    using enum PixelTool;
    for (const auto& [kind, name, text, icon] :
         {std::tuple{Pencil, "pencil", MainWindow::tr("Pencil"), "brush-voxel"},
          {Fill, "fill", MainWindow::tr("Fill"), "brush-fill"},
          {Line, "line", MainWindow::tr("Line"), "brush-line"},
          {Rectangle, "rectangle", MainWindow::tr("Rectangle"), "pixel-rectangle"},
          {Noise, "noise", MainWindow::tr("Noise"), "brush-spray"},
          {Picker, "picker", MainWindow::tr("Picker"), "brush-picker"}}) {
        window.actions().add({.id = QString("pixel.") + name,
                              .text = text,
                              .icon = icon,
                              .menu = Menu::Tools,
                              .section = 2,
                              .submenu = MainWindow::tr("Texture Tools"),
                              .enabledWhen = [tool] { return tool->isAvailable(); },
                              .checkedWhen = [painter, kind] { return painter->pen().tool == kind; },
                              .run =
                                  [painter, tool, kind, &tools] {
                                      painter->changePen([kind](PixelPen& pen) { pen.tool = kind; });
                                      tools.setActiveTool(tool);
                                  }});
    }
    window.addPanel("pixels", MainWindow::tr("Pixels"), new PixelPanel(*painter), PanelPlace::RightTop,
                    Workspace::Model);
    showPanelWithTool(window, tools, "pixels", tool);

    const auto addBlock = [&session, &tools, tool](const QString& name) {
        AssetId block = AssetId::None;
        session.edit(MainWindow::tr("New painted block"),
                     [&](Project& project) { block = addPaintedBlock(project, name.toStdString()); });
        session.changeStage([](Stage& stage) { stage.animating = false; });
        session.setEditedAsset(block);
        AssetCommands::choose(session, block);
        tools.setActiveTool(nullptr);
        tools.setActiveTool(tool);
    };
    window.actions().add({.id = "assets.new.painted",
                          .text = MainWindow::tr("New Painted Block…"),
                          .tip = MainWindow::tr("A block with a blank texture, to paint here"),
                          .menu = Menu::Assets,
                          .section = 1,
                          .run = [&window, addBlock] {
                              askForName(&window, MainWindow::tr("New Painted Block"), MainWindow::tr("block"),
                                         addBlock);
                          }});
}

} // namespace vx
