#include "app/gui/features/placing_feature.h"

#include "app/gui/features/tool_panel.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "core/placement/arranging.h"
#include "core/tools/parts.h"
#include "core/tools/selection_object.h"
#include "views/level/level_edits.h"
#include "views/level/object_placer.h"
#include "views/level/object_tool.h"
#include "views/level/outliner.h"
#include "views/level/placement_panel.h"
#include "views/sculpt/transform_tool.h"
#include "views/session/background_edit.h"
#include "views/tools/viewport_link.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/questions.h"

#include <QCoreApplication>
#include <QMenu>
#include <QScrollArea>
#include <QTreeView>

namespace vx {
namespace {

class PlacingActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::PlacingActions)

public:
    PlacingActions(MainWindow& window, const EditingParts& parts, TransformTool& transform)
        : QObject(&window), window_(window), parts_(parts), session_(window.session()), tools_(parts.tools),
          viewport_(parts.viewport), transform_(transform), selection_(*new InstanceSelection(session_, this)),
          tool_(*new ObjectTool(tools_, viewport_, selection_, this)),
          placer_(*new ObjectPlacer(tools_, viewport_, selection_, this)) {
        addTools();
        addPanels();
        addCreation();
        addParts();
        addArranging();
        addVisibility();
        addBaking();
        connect(&selection_, &InstanceSelection::changed, this, [this] {
            if (const auto& chosen = selection_.instances();
                chosen.size() == 1 && session_.workspace() == Workspace::Level) {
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
    const std::vector<Instance>& allInstances() const {
        return *session_.project().findGridAsset(session_.holder())->instances;
    }

    bool anyInHolder(const std::function<bool(const Instance&)>& test) const {
        return std::ranges::any_of(allInstances(), test);
    }

    /// Unless it says otherwise, it needs a selection.
    void add(int section, ActionRecord record) {
        record.menu = Menu::Objects;
        record.section = section;
        record.scope = canvasScope;
        record.enabledWhen = [this, own = record.enabledWhen] {
            return session_.holder() != AssetId::None && (own ? own() : !selection_.ids().empty());
        };
        window_.actions().add(std::move(record));
    }

    void edit(const QString& step, void (*change)(Project&, AssetId, const InstanceIds&)) {
        session_.edit(step, [&](Project& project) { change(project, session_.holder(), selection_.ids()); });
    }

    void takeUpTool() {
        if (tool_.isAvailable()) {
            tools_.setActiveTool(&tool_);
        }
    }

    /// While a part is edited in place, choosing another moves on to it.
    void followOutliner() {
        InstancePath path = session_.view().holderPath;
        if (const auto& chosen = selection_.instances();
            path != session_.stage().path && chosen.size() == 1 && chosen[0]->object != AssetId::None) {
            path.push_back(chosen[0]->id);
            session_.enter(std::move(path));
        } else {
            takeUpTool();
        }
    }

    void addTools() {
        for (const auto& [mode, name, text, key] : {std::tuple{GizmoMode::Move, "move", tr("Move"), "W"},
                                                    {GizmoMode::Rotate, "rotate", tr("Rotate"), "E"},
                                                    {GizmoMode::Scale, "scale", tr("Scale"), "S"}}) {
            window_.actions().add({.id = QString("gizmo.") + name,
                                   .text = text,
                                   .tip = tr("The handles of the selected cells, or else of placed objects and parts"),
                                   .icon = QString("level-") + name,
                                   .shortcut = key,
                                   .menu = Menu::Objects,
                                   .section = 2,
                                   .enabledWhen = [this] { return tool_.isAvailable() || transform_.isAvailable(); },
                                   .checkedWhen =
                                       [this, mode] {
                                           return tools_.activeTool() == &transform_
                                                      ? transform_.mode() == mode
                                                      : tools_.activeTool() == &tool_ && selection_.mode() == mode &&
                                                            !selection_.movesJoint();
                                       },
                                   .run =
                                       [this, mode] {
                                           if (transform_.isAvailable() && tools_.activeTool() != &tool_) {
                                               transform_.takeUp(mode);
                                               return;
                                           }
                                           selection_.setMode(mode);
                                           takeUpTool();
                                       }});
        }
        window_.actions().add(
            {.id = "gizmo.joint",
             .text = tr("Move Joint"),
             .tip = tr("Move the point that a part turns about, to half a cell. Its voxels stay."),
             .icon = "brush-pivot",
             .shortcut = "Shift+P",
             .menu = Menu::Objects,
             .section = 2,
             .enabledWhen = [this] { return tool_.isAvailable() && !session_.stage().animating; },
             .checkedWhen = [this] { return tools_.activeTool() == &tool_ && selection_.movesJoint(); },
             .run =
                 [this] {
                     selection_.setMode(GizmoMode::Move, true);
                     takeUpTool();
                 }});
        addViewportTool(window_, parts_, &tool_,
                        {.id = "tool.objects",
                         .text = tr("Placed Objects"),
                         .tip = tr("Select, move, rotate and scale them, or the parts of an object"),
                         .icon = "level-move",
                         .shortcut = "A",
                         .workspaces = {Workspace::Model, Workspace::Animate, Workspace::Level}});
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
        connect(&viewport_, &Viewport::contextMenuWanted, this, [this](PointerEvent event) {
            if (tools_.activeTool() == &tool_) {
                event.ray = parts_.link.editedView().localRay(event.ray);
                tool_.selectAt(event);
                showMenu(viewport_.mapToGlobal(event.pixel.toPoint()));
            }
        });
    }

    void addPanels() {
        auto* outliner = new Outliner(selection_);
        window_.addPanel("outliner", tr("Outliner"), outliner, PanelPlace::LeftBottom);
        window_.addPanel("placement", tr("Placement"), scrolling(new PlacementPanel(selection_)), PanelPlace::RightTop);
        connect(outliner, &Outliner::picked, this, &PlacingActions::followOutliner);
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
        const auto middle = [this] { return parts_.link.editedView().rayAt(QRectF(viewport_.rect()).center()); };
        add(1, {.id = "instance.place",
                .text = tr("Place Selected Object"),
                .tip = tr("In the middle of the view. You can also drag it from Assets onto any surface."),
                .enabledWhen = [this] { return placer_.canPlace(session_.selectedAsset()); },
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
                .enabledWhen = [this] { return inLevel() && !tools_.selection().empty(); },
                .run =
                    [this] {
                        tools_.perform(tr("Make object"), objectFromSelection(tools_.canvas(), tools_.selection(),
                                                                              tr("object").toStdString()));
                    }});
    }

    void addParts() {
        add(0, {.id = "part.split",
                .text = tr("Split into Part…"),
                .tip = tr("The selected cells become a named part, which can move by itself"),
                .icon = "part-split",
                .shortcut = "Ctrl+P",
                .enabledWhen =
                    [this] { return session_.editedKind() == AssetKind::Object && !tools_.selection().empty(); },
                .run =
                    [this] {
                        askForName(&window_, tr("Split into Part"), tr("part"),
                                   [this](const QString& name) { split(name); });
                    }});
        add(0, {.id = "part.join",
                .text = tr("Join Parts"),
                .tip = tr("Merge the selected parts into the first, or a single one into what it hangs from"),
                .shortcut = "Ctrl+J",
                .run = [this] {
                    editInBackground(session_, tr("Join parts"),
                                     [holder = session_.holder(), ids = selection_.ids()](const Project& project,
                                                                                          const Progress& progress) {
                                         return joinParts(project, holder, ids, progress);
                                     });
                }});
        parts_.bench.addButtons(Workbench::Bar::Operations, {"", "part.split"});
    }

    void split(const QString& name) {
        if (session_.editedKind() != AssetKind::Object || tools_.selection().empty()) {
            return;
        }
        const bool inPart = session_.editedAsset() != session_.holder() &&
                            session_.project().kindOf(session_.holder()) == AssetKind::Object;
        const PartPlace place =
            inPart ? PartPlace{session_.holder(), session_.stage().path.back()} : PartPlace{session_.editedAsset()};
        tools_.perform(tr("Split %1").arg(name),
                       splitIntoPart(tools_.canvas(), tools_.selection(), place, name.toStdString()));
        window_.showPanel("outliner");
    }

    void addArranging() {
        add(3, {.id = "instance.duplicate",
                .text = tr("Duplicate"),
                .tip = tr("Ctrl+drag does the same"),
                .shortcut = "Ctrl+D",
                .run = [this] {
                    InstanceIds copies;
                    session_.edit(tr("Duplicate"), [&](Project& project) {
                        copies = duplicateBeside(project, session_.holder(), selection_.ids());
                    });
                    selection_.select(copies);
                }});
        add(3, {.id = "instance.turn",
                .text = tr("Quarter Turn"),
                .tip = tr("About their middle. The key of Shape > Turn About Y does this too."),
                .icon = "turn-y",
                .enabledWhen = [this] { return !selection_.movable().empty(); },
                .run = [this] { selection_.pose(tr("Quarter turn"), turnInstancesAQuarter); }});
        add(3, {.id = "instance.drop",
                .text = tr("Stand on the Ground"),
                .tip = tr("Drop them onto it, or lift them out of it"),
                .shortcut = "D",
                .run = [this] { selection_.pose(tr("Stand on the ground"), dropToGround); }});
        add(3, {.id = "instance.group",
                .text = tr("Group"),
                .tip = tr("They then move, turn and scale as one"),
                .icon = "instance-group",
                .shortcut = "Ctrl+G",
                .run = [this] {
                    AssetId group = AssetId::None;
                    session_.edit(tr("Group"), [&](Project& project) {
                        group = groupInstances(project, session_.holder(), selection_.ids(), tr("group").toStdString());
                    });
                    selection_.select({group});
                }});
        add(3, {.id = "instance.ungroup",
                .text = tr("Ungroup"),
                .shortcut = "Ctrl+Shift+G",
                .enabledWhen =
                    [this] {
                        return std::ranges::any_of(selection_.places(),
                                                   [this](int place) { return selection_.tree().isGroup(place); });
                    },
                .run =
                    [this] {
                        InstanceIds members;
                        session_.edit(tr("Ungroup"), [&](Project& project) {
                            members = ungroupInstances(project, session_.holder(), selection_.ids());
                        });
                        selection_.select(members);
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
        add(4,
            {.id = "instance.solo",
             .text = tr("Solo"),
             .tip = tr("See only the selected ones, or all again. Exports are not affected."),
             .icon = "instance-shown",
             .shortcut = "/",
             .enabledWhen = [this] { return !selection_.ids().empty() || !session_.stage().solo.empty(); },
             .checkedWhen = [this] { return !session_.stage().solo.empty(); },
             .run =
                 [this] { selection_.toggleSolo(session_.stage().solo.empty() ? selection_.ids() : InstanceIds()); }});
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
                    .enabledWhen = [=, this] { return anyInHolder([=](const Instance& each) { return each.*flag; }); },
                    .run =
                        [=, this] {
                            InstanceIds all;
                            for (const Instance& each : allInstances()) {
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
                .enabledWhen =
                    [=, this] {
                        return inLevel() && std::ranges::any_of(selection_.places(), [this](int place) {
                                   return !selection_.tree().isMarker(place) && !selection_.tree().isHidden(place);
                               });
                    },
                .run = [this] { LevelEdits::bake(session_, selection_.ids()); }});
        add(5, {.id = "instance.bakeAll",
                .text = tr("Bake All"),
                .tip = tr("Merge every visible placed object into the level's grid"),
                .enabledWhen = [=, this] { return inLevel() && anyInHolder(bakes); },
                .run = [this] { LevelEdits::bake(session_, {}); }});
    }

    /// Those of the context menu. An empty one is a line.
    static constexpr std::array commands{"edit.cut",       "edit.copy",
                                         "edit.paste",     "instance.duplicate",
                                         "edit.delete",    "",
                                         "instance.turn",  "instance.drop",
                                         "instance.group", "instance.ungroup",
                                         "instance.hide",  "instance.lock",
                                         "instance.solo",  "",
                                         "part.join",      "instance.unique",
                                         "instance.bake",  "",
                                         "instance.marker"};

    MainWindow& window_;
    EditingParts parts_;
    EditorSession& session_;
    ToolController& tools_;
    Viewport& viewport_;
    TransformTool& transform_;
    InstanceSelection& selection_;
    ObjectTool& tool_;
    ObjectPlacer& placer_;
};

} // namespace

InstanceSelection& addPlacingFeature(MainWindow& window, const EditingParts& parts, TransformTool& transform) {
    return (new PlacingActions(window, parts, transform))->selection();
}

} // namespace vx
