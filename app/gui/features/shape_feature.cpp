#include "app/gui/features/shape_feature.h"

#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "core/edit/shape_settings.h"
#include "core/placement/instances.h"
#include "core/placement/object_making.h"
#include "core/tools/operations.h"
#include "core/tools/selection_edits.h"
#include "views/tools/project_settings_dialog.h"
#include "views/tools/tool_controller.h"
#include "views/widgets/questions.h"

#include <QCoreApplication>

namespace vx {
namespace {

class ShapeActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::ShapeActions)

public:
    ShapeActions(MainWindow& window, ToolController& tools)
        : QObject(&window), window_(window), session_(window.session()), tools_(tools) {
        addFillings();
        addMotions();
        addPivots();
        addSharing();
    }

private:
    /// A level has no frame to speak of, so there they need a selection.
    bool operable() const {
        return session_.editedKind() && (session_.editedKind() != AssetKind::Level || !tools_.selection().empty());
    }
    bool turnsObjects() const {
        const ActionRecord* turn = window_.actions().record("instance.turn");
        return tools_.activeTool() != nullptr && turn != nullptr && turn->enabledWhen();
    }
    int height() const { return operationBox(tools_.canvas(), tools_.selection()).size().y; }
    Edit keep(int low, int high) const {
        return keepHeights(tools_.canvas(), tools_.selection(), tools_.piece(), low, high);
    }

    void addOperation(ActionRecord record, const std::function<Edit()>& edit) {
        record.menu = Menu::Shape;
        record.enabledWhen = record.enabledWhen ? record.enabledWhen : [this] { return operable(); };
        record.run = [this, edit, name = record.text] { tools_.perform(name, edit()); };
        if (record.id == "turn.y") {
            record.enabledWhen = [this] { return turnsObjects() || operable(); };
            record.run = [this, turnCells = record.run] {
                turnsObjects() ? window_.actions().find("instance.turn")->trigger() : turnCells();
            };
        }
        window_.actions().add(std::move(record));
    }

    void addFillings() {
        addOperation({.id = "shape.clear",
                      .text = tr("Reset to Plain Block"),
                      .tip = tr("Full and unpainted, with the default layout"),
                      .icon = "op-clear",
                      .enabledWhen = [this] { return tools_.canvas().isOneBlock(); }},
                     [this] {
                         return projectEdit(
                             tools_.canvas().project(),
                             [asset = session_.editedAsset()](Project& project) { resetToPlainBlock(project, asset); });
                     });
        addOperation(
            {.id = "shape.empty",
             .text = tr("Erase Everything"),
             .tip = tr("Start from nothing"),
             .icon = "op-empty",
             .enabledWhen = [this] { return session_.editedKind() && session_.editedKind() != AssetKind::Level; }},
            [this] { return eraseEverything(tools_.canvas()); });
        addOperation({.id = "shape.fill",
                      .text = tr("Fill"),
                      .tip = tr("Fill all that is empty with the current colour"),
                      .icon = "op-fill"},
                     [this] { return fillUnits(tools_.canvas(), tools_.selection(), tools_.piece()); });
        addOperation({.id = "shape.bottomSlab",
                      .text = tr("Bottom Slab"),
                      .tip = tr("Fill the lower half and empty the upper"),
                      .icon = "op-bottom"},
                     [this] { return keep(0, (height() + 1) / 2); });
        addOperation({.id = "shape.topSlab",
                      .text = tr("Top Slab"),
                      .tip = tr("Fill the upper half and empty the lower"),
                      .icon = "op-top"},
                     [this] { return keep(height() / 2, height()); });
        window_.actions().add({.id = "shape.height",
                               .text = tr("Custom Height…"),
                               .tip = tr("Fill up to a height and empty the rest"),
                               .icon = "op-height",
                               .menu = Menu::Shape,
                               .enabledWhen = [this] { return operable(); },
                               .run = [this] { askHeight(); }});
        addOperation({.id = "shape.invert",
                      .text = tr("Invert"),
                      .tip = tr("Swap the filled and the empty"),
                      .icon = "op-invert"},
                     [this] { return invertUnits(tools_.canvas(), tools_.selection(), tools_.piece()); });
        addOperation({.id = "shape.hollow",
                      .text = tr("Hollow"),
                      .tip = tr("Empty the inside and keep the shell"),
                      .icon = "op-hollow"},
                     [this] { return hollowUnits(tools_.canvas(), tools_.selection()); });
    }

    void askHeight() {
        askForNumber(&window_,
                     {"customHeight", tr("Custom Height"), tr("Layers to fill, from 1 to %1:").arg(height()), 1,
                      std::max(1, height()), height() / 2},
                     [this](int layers) { tools_.perform(tr("Height %1").arg(layers), keep(0, layers)); });
    }

    void addMotions() {
        const auto add = [this](ActionRecord record, const Motion& motion) {
            record.tip = tr("The selection, or else everything");
            record.section = 1;
            addOperation(std::move(record), [this, motion] {
                return tools_.selection().empty() ? moveEverything(tools_.canvas(), motion)
                                                  : moveSelection(tools_.canvas(), tools_.selection(), motion);
            });
        };
        for (int axis = 0; axis < 3; ++axis) {
            const QString letter = QChar('x' + axis);
            const QString name = letter.toUpper();
            add({.id = "flip." + letter,
                 .text = tr("Flip in %1").arg(name),
                 .icon = "flip-" + letter,
                 .submenu = tr("Flip")},
                Motion::flip(axis));
            add({.id = "turn." + letter,
                 .text = tr("Turn About %1").arg(name),
                 .icon = "turn-" + letter,
                 .shortcut = axis == 1 ? "Shift+Q" : "",
                 .submenu = tr("Turn")},
                Motion::turn(axis));
            for (const bool forward : {true, false}) {
                const QString sign = forward ? "+" : "-";
                const std::array<const char*, 6> keys{"Alt+Right",  "Alt+Left", "Alt+PgUp",
                                                      "Alt+PgDown", "Alt+Down", "Alt+Up"};
                const Direction direction = directionAlong(axis, forward);
                add({.id = "shift." + sign + letter,
                     .text = tr("Shift %1").arg(sign + name),
                     .shortcut = keys[indexOf(direction)],
                     .submenu = tr("Shift")},
                    Motion::move(normalOf(direction)));
            }
        }
    }

    void addPivots() {
        for (const auto& [name, text, choice] : {std::tuple{"bottom", tr("Bottom Centre"), PivotChoice::BottomCenter},
                                                 {"centre", tr("Centre"), PivotChoice::Center},
                                                 {"corner", tr("Lowest Corner"), PivotChoice::Corner}}) {
            window_.actions().add({.id = QString("pivot.") + name,
                                   .text = text,
                                   .tip = tr("Placed copies stay where they are"),
                                   .menu = Menu::Shape,
                                   .section = 2,
                                   .submenu = tr("Pivot"),
                                   .enabledWhen = [this] { return session_.editedKind() == AssetKind::Object; },
                                   .run =
                                       [this, choice] {
                                           const Canvas cells = tools_.canvas().inUnit(Unit::Cell);
                                           session_.edit(tr("Move pivot"), [&](Project& project) {
                                               movePivot(project, cells.asset(),
                                                         pivotOf(cells.frame(), choice, cells.resolution()));
                                           });
                                       }});
        }
    }

    void addSharing() {
        const auto add = [this](ActionRecord record, bool whenShared,
                                const std::function<void(Project&, AssetId)>& change) {
            record.menu = Menu::Shape;
            record.section = 2;
            record.enabledWhen = [this, whenShared] {
                return session_.editedKind() == AssetKind::Definition &&
                       whenShared == (namedShapeOf(session_.project(), session_.editedAsset()) != AssetId::None);
            };
            record.run = [this, change, name = record.text] {
                session_.edit(name, [&](Project& project) { change(project, session_.editedAsset()); });
            };
            window_.actions().add(std::move(record));
        };
        add({.id = "shape.makeUnique",
             .text = tr("Make Unique"),
             .tip = tr("Give this definition its own copy of the shape, so that edits leave the other users alone"),
             .icon = "unique"},
            true, makeShapeUnique);
        add({.id = "shape.share",
             .text = tr("Make Shared Shape"),
             .tip = tr("Turn this definition's shape into an asset that others can use")},
            false, shareShape);
    }

    MainWindow& window_;
    EditorSession& session_;
    ToolController& tools_;
};

} // namespace

void addShapeFeature(MainWindow& window, const EditingParts& parts) {
    new ShapeActions(window, parts.tools);
    window.actions().add({.id = "file.settings",
                          .text = MainWindow::tr("Project Settings…"),
                          .tip = MainWindow::tr("Block size, tinting and resolution"),
                          .shortcut = "Ctrl+,",
                          .menu = Menu::File,
                          .section = 8,
                          .run = [&window] { (new ProjectSettingsDialog(window.session(), &window))->open(); }});
    Workbench& bench = parts.bench;

    bench.addButtons(Workbench::Bar::Operations,
                     {"shape.clear", "shape.empty", "shape.fill", "shape.bottomSlab", "shape.topSlab", "shape.height",
                      "shape.invert", "shape.hollow", "", "flip.x", "flip.y", "flip.z", "turn.x", "turn.y", "turn.z"});
}

} // namespace vx
