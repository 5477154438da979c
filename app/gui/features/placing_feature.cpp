#include "app/gui/features/placing_feature.h"

#include "app/gui/features/tool_panel.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/frame/main_window.h"
#include "core/placement/arranging.h"
#include "core/tools/selection_object.h"
#include "views/level/level_edits.h"
#include "views/level/object_placer.h"
#include "views/level/object_tool.h"
#include "views/level/outliner.h"
#include "views/level/placement_panel.h"
#include "views/widgets/form_parts.h"

#include <QCoreApplication>
#include <QMenu>
#include <QScrollArea>
#include <QTreeView>

namespace vx {
namespace {

class PlacingActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::PlacingActions)

public:
    PlacingActions(MainWindow& window, const EditingParts& parts)
        : QObject(&window), window_(window), parts_(parts), session_(window.session()), tools_(parts.tools),
          viewport_(parts.viewport), selection_(*new InstanceSelection(session_, this)),
          tool_(*new ObjectTool(tools_, viewport_, selection_, this)),
          placer_(*new ObjectPlacer(tools_, viewport_, selection_, this)) {
        addTools();
        addPanels();
        addCreation();
        addArranging();
        addVisibility();
        addBaking();
        connect(&selection_, &InstanceSelection::changed, this, [this] {
            if (const auto& chosen = selection_.instances(); chosen.size() == 1 && inLevel()) {
                session_.setSelectedAsset(chosen[0]->object != AssetId::None ? chosen[0]->object : session_.level());
            }
        });
    }

    InstanceSelection& selection() const { return selection_; }

private:
    bool inLevel() const { return session_.editedKind() == AssetKind::Level; }
    bool anySelected(const std::function<bool(const Instance*)>& test) const {
        return std::ranges::any_of(selection_.instances(), test);
    }
    bool anyInLevel(const std::function<bool(const Instance&)>& test) const {
        return inLevel() && std::ranges::any_of(*session_.project().levels.find(session_.level())->instances, test);
    }

    /// Unless it says otherwise, it needs a selection.
    void add(int section, ActionRecord record) {
        record.menu = Menu::Level;
        record.section = section;
        record.scope = canvasScope;
        record.enabledWhen = [this, own = record.enabledWhen] {
            return inLevel() && (own ? own() : !selection_.ids().empty());
        };
        window_.actions().add(std::move(record));
    }

    void edit(const QString& step, void (*change)(Project&, AssetId, const InstanceIds&)) {
        session_.edit(step, [&](Project& project) { change(project, session_.level(), selection_.ids()); });
    }

    void takeUpTool() {
        session_.setEditedAsset(session_.level());
        tools_.setActiveTool(&tool_);
    }

    void addTools() {
        for (const auto& [mode, name, text, key] : {std::tuple{GizmoMode::Move, "move", tr("Move"), "W"},
                                                    {GizmoMode::Rotate, "rotate", tr("Rotate"), "E"},
                                                    {GizmoMode::Scale, "scale", tr("Scale"), "S"}}) {
            window_.actions().add(
                {.id = QString("gizmo.") + name,
                 .text = text,
                 .tip = tr("The handles of placed objects"),
                 .icon = QString("level-") + name,
                 .shortcut = key,
                 .menu = Menu::Level,
                 .section = 2,
                 .enabledWhen = [this] { return inLevel(); },
                 .checkedWhen = [this, mode] { return tools_.activeTool() == &tool_ && selection_.mode() == mode; },
                 .run =
                     [this, mode] {
                         selection_.setMode(mode);
                         takeUpTool();
                     }});
        }
        addViewportTool(window_, parts_, &tool_,
                        {.id = "tool.objects",
                         .text = tr("Placed Objects"),
                         .tip = tr("Select, move, rotate and scale them"),
                         .icon = "level-move",
                         .shortcut = "A"});
        addViewportTool(window_, parts_, &placer_,
                        {.id = "tool.stamp",
                         .text = tr("Stamp"),
                         .tip = tr("Put an object into the level with each click"),
                         .icon = "level-stamp",
                         .shortcut = "U"});
        connect(&placer_, &ObjectPlacer::placed, this, [this] {
            takeUpTool();
            viewport_.setFocus();
        });
        connect(&viewport_, &Viewport::contextMenuWanted, this, [this](const PointerEvent& event) {
            if (tools_.activeTool() == &tool_) {
                tool_.selectAt(event);
                showMenu(viewport_.mapToGlobal(event.pixel.toPoint()));
            }
        });
    }

    void addPanels() {
        auto* outliner = new Outliner(selection_);
        window_.addPanel("outliner", tr("Outliner"), outliner, PanelPlace::LeftBottom, Workspace::Level);
        window_.addPanel("placement", tr("Placement"), scrolling(new PlacementPanel(selection_)), PanelPlace::RightTop,
                         Workspace::Level);
        connect(outliner, &Outliner::picked, this, &PlacingActions::takeUpTool);
        connect(outliner, &Outliner::contextMenuWanted, this, &PlacingActions::showMenu);
        showPanelWithTool(window_, parts_.tools, "placement", &tool_);
        // The list keeps its arrow keys, so it gets only these of the 3D view's shortcuts.
        QTimer::singleShot(0, outliner, [this, outliner] {
            for (const char* id : commands) {
                if (QAction* action = window_.actions().find(id)) {
                    outliner->tree().addAction(action);
                }
            }
        });
    }

    void showMenu(QPoint at) {
        auto* menu = new QMenu(&window_);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const char* id : commands) {
            QAction* action = window_.actions().find(id);
            action != nullptr ? menu->addAction(action) : static_cast<void>(menu->addSeparator());
        }
        menu->popup(at);
    }

    void addCreation() {
        const auto middle = [this] { return viewport_.rayAt(QRectF(viewport_.rect()).center()); };
        add(1, {.id = "instance.place",
                .text = tr("Place Selected Object"),
                .tip = tr("In the middle of the view. You can also drag it from Assets onto any surface."),
                .enabledWhen = [this] { return session_.project().objects.find(session_.selectedAsset()) != nullptr; },
                .run = [=, this] { placer_.place(session_.selectedAsset(), middle()); }});
        add(1, {.id = "instance.marker",
                .text = tr("Add Marker"),
                .tip = tr("A named point for the game, such as a spawn point"),
                .icon = "instance-marker",
                .enabledWhen = [] { return true; },
                .run = [=, this] { placer_.place(AssetId::None, middle()); }});
        add(1, {.id = "instance.fromBlocks",
                .text = tr("Make Object from Selection"),
                .tip = tr("The selected blocks or cells become an object, which stands in their place"),
                .enabledWhen = [this] { return !tools_.selection().empty(); },
                .run =
                    [this] {
                        tools_.perform(tr("Make object"), objectFromSelection(tools_.canvas(), tools_.selection(),
                                                                              tr("object").toStdString()));
                    }});
    }

    void addArranging() {
        add(3, {.id = "instance.duplicate",
                .text = tr("Duplicate"),
                .tip = tr("Ctrl+drag does the same"),
                .shortcut = "Ctrl+D",
                .run = [this] {
                    InstanceIds copies;
                    session_.edit(tr("Duplicate"), [&](Project& project) {
                        copies = duplicateBeside(project, session_.level(), selection_.ids());
                    });
                    selection_.select(copies);
                }});
        add(3, {.id = "instance.turn",
                .text = tr("Quarter Turn"),
                .tip = tr("About their middle. The key of Shape > Turn About Y does this too."),
                .icon = "turn-y",
                .enabledWhen = [this] { return !selection_.movable().empty(); },
                .run =
                    [this] {
                        session_.edit(tr("Quarter turn"), [&](Project& project) {
                            turnInstancesAQuarter(project, session_.level(), selection_.movable());
                        });
                    }});
        add(3, {.id = "instance.drop",
                .text = tr("Stand on the Ground"),
                .tip = tr("Drop them onto it, or lift them out of it"),
                .shortcut = "D",
                .run = [this] { edit(tr("Stand on the ground"), dropToGround); }});
        add(3, {.id = "instance.group",
                .text = tr("Group"),
                .tip = tr("A click then selects them all"),
                .icon = "instance-group",
                .shortcut = "Ctrl+G",
                .enabledWhen = [this] { return selection_.ids().size() > 1; },
                .run =
                    [this] {
                        edit(tr("Group"), [](Project& project, AssetId level, const InstanceIds& ids) {
                            groupInstances(project, level, ids, tr("group").toStdString());
                        });
                    }});
        add(3,
            {.id = "instance.ungroup",
             .text = tr("Ungroup"),
             .shortcut = "Ctrl+Shift+G",
             .enabledWhen = [this] { return anySelected([](const Instance* each) { return !each->group.empty(); }); },
             .run =
                 [this] {
                     selection_.change(tr("Ungroup"), selection_.ids(), [](Instance& each) { each.group.clear(); });
                 }});
        const auto hasObject = [this] {
            return anySelected([](const Instance* each) { return each->object != AssetId::None; });
        };
        add(3, {.id = "instance.unique",
                .text = tr("Make Unique"),
                .tip = tr("Give it a copy of its object, so that editing that changes no other"),
                .enabledWhen = hasObject,
                .run = [this] { edit(tr("Make unique"), makeInstancesUnique); }});
    }

    void addVisibility() {
        for (const auto& [flag, name, text, undoText, key] :
             {std::tuple{&Instance::hidden, "hide", tr("Hide"), tr("Show All"), "H"},
              {&Instance::locked, "lock", tr("Lock"), tr("Unlock All"), "Ctrl+L"}}) {
            add(4, {.id = QString("instance.") + name, .text = text, .shortcut = key, .run = [=, this] {
                        selection_.change(text, selection_.ids(), [=](Instance& each) { each.*flag = true; });
                        selection_.select({});
                    }});
            add(4, {.id = QString("instance.un") + name,
                    .text = undoText,
                    .shortcut = QString("Shift+") + key,
                    .enabledWhen = [=, this] { return anyInLevel([=](const Instance& each) { return each.*flag; }); },
                    .run =
                        [=, this] {
                            InstanceIds all;
                            for (const Instance& each : *session_.project().levels.find(session_.level())->instances) {
                                all.insert(each.id);
                            }
                            selection_.change(undoText, all, [=](Instance& each) { each.*flag = false; });
                        }});
        }
    }

    void addBaking() {
        const auto bakes = [](const Instance& each) { return each.object != AssetId::None && !each.hidden; };
        add(5, {.id = "instance.bake",
                .text = tr("Bake Selected"),
                .tip = tr("Merge them into the level's grid"),
                .enabledWhen = [=, this] { return anySelected([=](const Instance* each) { return bakes(*each); }); },
                .run = [this] { LevelEdits::bake(session_, selection_.ids()); }});
        add(5, {.id = "instance.bakeAll",
                .text = tr("Bake All"),
                .tip = tr("Merge every visible placed object into the level's grid"),
                .enabledWhen = [=, this] { return anyInLevel(bakes); },
                .run = [this] { LevelEdits::bake(session_, {}); }});
    }

    /// Those of the context menu. An empty one is a line.
    static constexpr std::array commands{"edit.cut",
                                         "edit.copy",
                                         "edit.paste",
                                         "instance.duplicate",
                                         "edit.delete",
                                         "",
                                         "instance.turn",
                                         "instance.drop",
                                         "instance.group",
                                         "instance.ungroup",
                                         "instance.hide",
                                         "instance.lock",
                                         "",
                                         "instance.unique",
                                         "instance.bake",
                                         "",
                                         "instance.marker"};

    MainWindow& window_;
    EditingParts parts_;
    EditorSession& session_;
    ToolController& tools_;
    Viewport& viewport_;
    InstanceSelection& selection_;
    ObjectTool& tool_;
    ObjectPlacer& placer_;
};

} // namespace

InstanceSelection& addPlacingFeature(MainWindow& window, const EditingParts& parts) {
    return (new PlacingActions(window, parts))->selection();
}

} // namespace vx
