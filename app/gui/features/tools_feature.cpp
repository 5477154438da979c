#include "app/gui/features/tools_feature.h"

#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "views/session/qt_convert.h"
#include "views/tools/brush_input.h"
#include "views/tools/brush_options.h"
#include "views/tools/symmetry_button.h"
#include "views/tools/tool_controller.h"
#include "views/tools/tool_text.h"
#include "views/widgets/parameter_form.h"

#include <QStackedWidget>
#include <QToolButton>

namespace vx {
namespace {

class ToolActions {
    Q_DECLARE_TR_FUNCTIONS(vx::ToolActions)

public:
    ToolActions(MainWindow& window, const EditingParts& parts)
        : actions_(window.actions()), tools_(parts.tools), bench_(parts.bench) {}

    void addModes() const {
        const std::array tips{tr("Fill empty space"), tr("Take cells or blocks away"),
                              tr("Recolour cells, or replace blocks")};
        for (const auto& [mode, name, key] :
             {std::tuple{Mode::Add, "add", "T"}, {Mode::Erase, "erase", "R"}, {Mode::Paint, "paint", "G"}}) {
            add(Workbench::Bar::Top,
                {.id = QString("mode.") + name,
                 .text = ToolText::mode(mode),
                 .tip = tips[static_cast<int>(mode)],
                 .icon = QString("mode-") + name,
                 .shortcut = key,
                 .checkedWhen =
                     [&tools = tools_, mode] {
                         return tools.activeTool() == nullptr && tools.settings().mode == mode &&
                                !tools.settings().brush->retouches;
                     },
                 .run = [&tools = tools_, mode] { tools.chooseMode(mode); }},
                Qt::ToolButtonTextBesideIcon);
        }
        bench_.addButtons(Workbench::Bar::Top, {""});
    }

    void addBrushes() const {
        for (const Brush& brush : brushes()) {
            add(Workbench::Bar::Tools,
                {.id = "brush." + toQt(brush.id),
                 .text = recordText(brush.title),
                 .tip = recordText(brush.tip),
                 .icon = toQt(brush.icon),
                 .shortcut = toQt(brush.keys),
                 .section = 1,
                 .submenu = brush.forModels ? tr("Modelling Brushes") : QString(),
                 .workspaces =
                     brush.movesPivot || brush.forModels ? std::vector{Workspace::Model} : std::vector<Workspace>(),
                 .enabledWhen =
                     [&tools = tools_, &brush] {
                         return !brush.movesPivot || tools.session().editedKind() == AssetKind::Object;
                     },
                 .checkedWhen = [&tools = tools_,
                                 &brush] { return tools.activeTool() == nullptr && tools.settings().brush == &brush; },
                 .run = [&tools = tools_, &brush] { tools.chooseBrush(brush); }});
        }
        bench_.addButtons(Workbench::Bar::Tools, {""});
    }

    void addUnits() const {
        for (const auto& [unit, name, key, text] : {std::tuple{Unit::Cell, "cell", "4", tr("Work in Cells")},
                                                    {Unit::Slab, "slab", "5", tr("Work in Slabs")},
                                                    {Unit::Block, "block", "6", tr("Work in Blocks")}}) {
            add(Workbench::Bar::Top, {.id = QString("unit.") + name,
                                      .text = text,
                                      .tip = tr("What the brushes, selections and layers count in"),
                                      .icon = QString("unit-") + name,
                                      .shortcut = key,
                                      .section = 3,
                                      .submenu = tr("Work in"),
                                      .enabledWhen = [&tools = tools_] { return !tools.canvas().isOneBlock(); },
                                      .checkedWhen = [&tools = tools_, unit] { return tools.unit() == unit; },
                                      .run = [&tools = tools_, unit] { tools.setUnit(unit); }});
            // There is room to name only the one in use.
            QAction* action = actions_.find(QString("unit.") + name);
            action->setIconText(std::array{tr("Cells"), tr("Slabs"), tr("Blocks")}[static_cast<int>(unit)]);
            auto* button = bench_.window()->findChild<QToolButton*>(action->objectName());
            const auto label = [button](bool chosen) {
                button->setToolButtonStyle(chosen ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            };
            label(action->isChecked());
            QObject::connect(action, &QAction::toggled, button, label);
        }
        bench_.addButtons(Workbench::Bar::Top, {""});
    }

    void addMirrors() const {
        for (int axis = 0; axis < 3; ++axis) {
            const QChar letter('x' + axis);
            add(Workbench::Bar::Top, {.id = QString("mirror.") + letter,
                                      .text = tr("Mirror in %1").arg(letter.toUpper()),
                                      .tip = tr("Repeat every stroke on the other side"),
                                      .icon = QString("mirror-") + letter,
                                      .shortcut = QString::number(axis + 1),
                                      .section = 3,
                                      .submenu = tr("Mirror"),
                                      .checkedWhen = [&tools = tools_, axis] { return tools.settings().mirror[axis]; },
                                      .run = [&tools = tools_, axis] { tools.toggleMirror(axis); }});
        }
        bench_.addControl(new SymmetryButton(tools_));
        add(Workbench::Bar::Top,
            {.id = "mask.color",
             .text = tr("Mask by Colour"),
             .tip = tr("A stroke changes only the colour that it starts on. A selection masks the brushes too."),
             .icon = "mask-color",
             .shortcut = "Shift+I",
             .section = 3,
             .checkedWhen = [&tools = tools_] { return tools.settings().colorMask; },
             .run = [&tools =
                         tools_] { tools.changeSettings([](ToolSettings& now) { now.colorMask = !now.colorMask; }); }});
        bench_.addButtons(Workbench::Bar::Top, {""});
    }

    void addAdjustments() const {
        actions_.add({.id = "tool.allParts",
                      .text = tr("Paint All Parts"),
                      .tip = tr("Painting and erasing run across every part of the object"),
                      .icon = "all-parts",
                      .shortcut = "Shift+G",
                      .menu = Menu::Tools,
                      .section = 3,
                      .enabledWhen = [&tools = tools_] { return tools.hasParts(); },
                      .checkedWhen = [&tools = tools_] { return tools.acrossParts(); },
                      .run = [&tools = tools_] { tools.setAcrossParts(!tools.acrossParts()); }});
        for (const auto& [step, name, key, text] :
             {std::tuple{1, "tool.larger", "]", tr("Larger Brush")}, {-1, "tool.smaller", "[", tr("Smaller Brush")}}) {
            const auto resize = [step](ToolSettings& settings) {
                const Parameter& size = settings.brush->sizeOption != nullptr ? *settings.brush->sizeOption : tipSize;
                settings.options.setNumber(size, std::clamp(settings.options.number(size) + step, size.low, size.high));
            };
            actions_.add({.id = name,
                          .text = text,
                          .shortcut = key,
                          .menu = Menu::Tools,
                          .section = 5,
                          .submenu = MainWindow::tr("Brush Settings"),
                          .run = [&tools = tools_, resize, by = step] {
                              if (tools.activeTool() == nullptr || !tools.activeTool()->changeSize(by)) {
                                  tools.changeSettings(resize);
                              }
                          }});
        }
        for (const auto& [quarters, name, key, text] :
             {std::tuple{1, "tool.turnBlock", "Q", tr("Turn Placed Blocks")},
              {3, "tool.turnBlockBack", "Alt+Q", tr("Turn Placed Blocks Back")}}) {
            const auto turn = [quarters](ToolSettings& settings) { settings.turn = (settings.turn + quarters) & 3; };
            actions_.add({.id = name,
                          .text = text,
                          .tip = tr("Give the next blocks a quarter turn"),
                          .shortcut = key,
                          .menu = Menu::Tools,
                          .section = 5,
                          .submenu = MainWindow::tr("Brush Settings"),
                          .enabledWhen = [&tools = tools_] { return tools.unit() == Unit::Block; },
                          .run = [&tools = tools_, turn] { tools.changeSettings(turn); }});
        }
    }

    void add(Workbench::Bar bar, ActionRecord record, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) const {
        record.menu = record.menu == Menu::None ? Menu::Tools : record.menu;
        bench_.addButtons(bar, {actions_.add(std::move(record))->objectName()}, style);
    }

private:
    ActionRegistry& actions_;
    ToolController& tools_;
    Workbench& bench_;
};

} // namespace

void addOptionsPage(const EditingParts& parts, const ViewportTool* tool, QWidget* page) {
    QStackedWidget& options = parts.bench.options();
    const ToolController& tools = parts.tools;
    options.addWidget(page);
    QObject::connect(&tools, &ToolController::changed, page, [=, &options, &tools] {
        if (tools.activeTool() == tool) {
            options.setCurrentWidget(page);
        }
    });
}

void addToolsFeature(MainWindow& window, const EditingParts& parts) {
    const ToolActions actions(window, parts);
    actions.addModes();
    actions.addBrushes();
    actions.addUnits();
    actions.addMirrors();
    actions.addAdjustments();
    window.actions().add({.id = "tool.pressure",
                          .text = MainWindow::tr("Pen Pressure"),
                          .tip = MainWindow::tr("Pressure sets the size of a brush, or the density of the spray"),
                          .menu = Menu::Tools,
                          .section = 5,
                          .submenu = MainWindow::tr("Brush Settings"),
                          .checkedWhen = [&input = parts.input] { return input.usesPressure(); },
                          .run = [&input = parts.input] { input.setUsesPressure(!input.usesPressure()); }});
    addOptionsPage(parts, nullptr, new BrushOptions(parts.tools));
}

void addViewportTool(MainWindow& window, const EditingParts& parts, ViewportTool* tool, ActionRecord record) {
    ToolController& tools = parts.tools;
    record.section = record.menu == Menu::None ? 2 : record.section;
    record.workspaces = record.workspaces.empty() ? std::vector{Workspace::Level} : record.workspaces;
    record.enabledWhen = [tool] { return tool->isAvailable(); };
    record.checkedWhen = [&tools, tool] { return tools.activeTool() == tool; };
    record.run = [&tools, tool] { tools.setActiveTool(tool); };
    ToolActions(window, parts).add(Workbench::Bar::Tools, std::move(record));
    QWidget* options = tool->createOptions();
    addOptionsPage(parts, tool, options != nullptr ? options : new QWidget);
}

} // namespace vx
