#include "app/gui/features/sculpt_feature.h"

#include "app/gui/features/tools_feature.h"
#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "core/tools/patterns.h"
#include "core/tools/selection_edits.h"
#include "views/assets/asset_inspector.h"
#include "views/assets/image_source.h"
#include "views/sculpt/command_dialog.h"
#include "views/sculpt/reference_editor.h"
#include "views/sculpt/text_dialog.h"
#include "views/sculpt/transform_tool.h"
#include "views/session/qt_convert.h"
#include "views/tools/brush_input.h"
#include "views/widgets/parameter_form.h"

namespace vx {

namespace {

class SculptActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::SculptActions)

public:
    SculptActions(MainWindow& window, const EditingParts& parts, ImageSource& images)
        : QObject(&window), window_(window), session_(window.session()), tools_(parts.tools), input_(parts.input),
          viewport_(parts.viewport), images_(images) {
        for (const auto& [commands, menu] :
             {std::pair(selectionCommands(), Menu::Edit), {sculptCommands(), Menu::Shape}}) {
            for (const ToolCommand& command : commands) {
                window.actions().add({.id = toQt(command.id),
                                      .text = recordText(command.title) + (command.parameters.empty() ? "" : "…"),
                                      .tip = recordText(command.tip),
                                      .icon = command.id == "shade.creases" ? "op-creases" : "",
                                      .shortcut = toQt(command.keys),
                                      .menu = menu,
                                      .section = menu == Menu::Edit ? 2 : 1,
                                      .submenu = recordText(command.submenu),
                                      .enabledWhen = [this, &command] { return canRun(command); },
                                      .run = [this, &command] { run(command); }});
            }
        }
        window.actions().find("selection.transform")->setIconText(tr("Numbers…"));
        parts.bench.addButtons(Workbench::Bar::Operations, {"shade.creases"});
        addPatterns();
        window.actions().add(
            {.id = "view.addReference",
             .text = tr("Add Reference Image…"),
             .tip = tr("Stand a picture behind the model, facing the view"),
             .menu = Menu::View,
             .section = 1,
             .enabledWhen = [this] { return session_.project().findGridAsset(session_.stage().asset) != nullptr; },
             .run =
                 [this] {
                     images_.choose(tr("Reference Image"), false, this,
                                    [this](const std::vector<std::string>& paths) { addReference(paths.front()); });
                 }});
    }

private:
    bool canRun(const ToolCommand& command) const {

        const auto kind = session_.editedKind();
        const Selection& selection = tools_.selection();
        // A level has no frame to speak of, so there they all need a selection.
        const bool hasContent =
            !selection.empty() || (kind && kind != AssetKind::Level && !tools_.canvas().grid().empty());
        return !input_.dragging() && std::array{hasContent, !selection.empty(), selection.floating != nullptr,
                                                kind == AssetKind::Object}[static_cast<int>(command.needs)];
    }

    void run(const ToolCommand& command) {
        if (!canRun(command)) { // A save can settle a floating selection unannounced.
            return;
        }
        Arguments start = lastArguments_[&command];
        if (command.suggest != nullptr) {
            command.suggest(tools_.context(false), start);
        }
        if (command.parameters.empty()) {
            tools_.perform(recordText(command.title), command.make(tools_.context(false), start));
        } else if (const Parameter& first = *command.parameters[0]; first.type == Parameter::Type::Image) {
            images_.choose(recordText(command.title), false, this,
                           [=, this, &command, &first](const std::vector<std::string>& paths) mutable {
                               start.set(first, session_.project().images.find(paths.front())->pixels);
                               ask(command, start);
                           });
        } else {
            ask(command, start);
        }
    }

    void ask(const ToolCommand& command, const Arguments& start) {
        if (canRun(command)) {
            auto* dialog = new CommandDialog(tools_, command, start, viewport_);
            connect(dialog, &QDialog::accepted, this,
                    [this, dialog, &command] { lastArguments_[&command] = dialog->arguments(); });
            dialog->open();
        }
    }

    void addPatterns() {
        const auto add = [this](ActionRecord record) {
            record.menu = Menu::Tools;
            record.section = 1;
            record.submenu = tr("Modelling Brushes");
            window_.actions().add(std::move(record));
        };
        add({.id = "pattern.selection",
             .text = tr("Draw with the Selection"),
             .enabledWhen = [this] { return !tools_.selection().empty(); },
             .run =
                 [this] {
                     drawWith(std::make_shared<const Pattern>(Pattern{copyOf(tools_.canvas(), tools_.selection())}));
                 }});
        add({.id = "pattern.object",
             .text = tr("Draw with the Selected Object"),
             .tip = tr("The one that is selected in Assets"),
             .enabledWhen = [this] { return session_.project().kindOf(session_.selectedAsset()) == AssetKind::Object; },
             .run = [this] { drawWith(patternOfObject(session_.project(), session_.selectedAsset())); }});
        add({.id = "pattern.text", .text = tr("Draw with Text…"), .run = [this] {
                 if (text_ == nullptr) { // Kept, with what was typed.
                     text_ = new TextDialog(&window_);
                     connect(text_, &QDialog::accepted, this, [this] { drawWith(text_->pattern()); });
                 }
                 text_->open();
             }});
    }

    void drawWith(const std::shared_ptr<const Pattern>& pattern) {
        if (!pattern) {
            session_.showStatus(tr("That is empty, or too large for a pattern."));
            return;
        }
        tools_.setSelection({}); // It would mask the brush.
        tools_.setUnit(pattern->clip.unit());
        tools_.changeSettings([&](ToolSettings& settings) { settings.pattern = pattern; });
        tools_.chooseBrush(brushNamed("pattern"));
    }

    void addReference(const std::string& path) {
        const glm::dvec3 toEye = viewport_.camera().axes()[2];
        const glm::dvec3 size = glm::abs(toEye);
        ReferenceImage image{path, size.z >= size.x && size.z >= size.y ? 2 : (size.x >= size.y ? 0 : 1)};
        const Bounds bounds = Bounds{glm::dvec3(tools_.frame().low) / tools_.canvas().unitsPerBlock(),
                                     glm::dvec3(tools_.frame().high) / tools_.canvas().unitsPerBlock()}
                                  .transformed(session_.view().frame);
        image.centre = bounds.center();
        image.centre[image.axis] = toEye[image.axis] > 0 ? bounds.low[image.axis] : bounds.high[image.axis];
        image.height = (bounds.high - bounds.low)[image.axis == 1 ? 2 : 1];
        const AssetId asset = session_.stage().asset;
        session_.edit(tr("Add reference image"), [&](Project& project) {
            project.updateGridAsset(asset, [&](GridAsset& owner) { owner.references.push_back(image); });
        });
        session_.setSelectedAsset(asset);
        window_.showPanel("inspector");
    }

    MainWindow& window_;
    EditorSession& session_;
    ToolController& tools_;
    const BrushInput& input_;
    Viewport& viewport_;
    ImageSource& images_;
    std::map<const ToolCommand*, Arguments> lastArguments_;
    TextDialog* text_ = nullptr;
};

} // namespace

void addSculptFeature(MainWindow& window, const EditingParts& parts, TransformTool& transform, ImageSource& images,
                      AssetInspector& inspector) {
    new SculptActions(window, parts, images);
    addViewportTool(window, parts, &transform,
                    {.id = "tool.transform",
                     .text = MainWindow::tr("Handles of the Selection"),
                     .tip = MainWindow::tr("Move, turn or scale what is selected"),
                     .icon = "level-rotate",
                     .workspaces = {Workspace::Model}});
    for (const AssetKind kind : {AssetKind::Object, AssetKind::Level}) {
        inspector.addEditor(kind, new ReferenceEditor(window.session(), images));
    }
}

} // namespace vx
