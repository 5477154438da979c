#include "app/gui/features/selection_feature.h"

#include "app/gui/frame/main_window.h"
#include "core/tools/selection_edits.h"
#include "views/layer/layer_view.h"

namespace vx {
namespace {

class SelectionActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::SelectionActions)
    using Command = ViewportTool::Command;

public:
    SelectionActions(MainWindow& window, const EditingParts& parts)
        : QObject(&window), window_(window), tools_(parts.tools), input_(parts.input), viewport_(parts.viewport) {
        // Cells of another project or resolution would mean something else here.
        connect(&window.session(), &EditorSession::opened, this, [this] { clipboard_ = nullptr; });
        addClipboardActions();
        addSelectActions();
        addNudges();
    }

private:
    bool idle() const { return !input_.dragging() && window_.session().editedKind(); }
    bool selected() const { return idle() && !tools_.selection().empty(); }

    /// An action that a viewport tool takes over while it is active.
    void addCommand(Command command, ActionRecord record) {
        record.scope = canvasScope;
        record.menu = Menu::Edit;
        record.enabledWhen = [this, command, own = record.enabledWhen] {
            return takenOver(command) ? tools_.activeTool()->canRun(command) : own();
        };
        record.run = [this, command, own = record.run] {
            takenOver(command) ? tools_.activeTool()->run(command) : own();
        };
        window_.actions().add(std::move(record));
    }

    bool takenOver(Command command) const {
        return tools_.activeTool() != nullptr && tools_.activeTool()->takesOver(command) && !input_.dragging();
    }

    void addClipboardActions() {
        const auto any = [this] { return selected(); };
        addCommand(Command::Cut, {.id = "edit.cut",
                                  .text = tr("Cut"),
                                  .shortcut = "Ctrl+X",
                                  .section = 1,
                                  .enabledWhen = any,
                                  .run = [this] {
                                      copy();
                                      erase(tr("Cut"));
                                  }});
        addCommand(Command::Copy, {.id = "edit.copy",
                                   .text = tr("Copy"),
                                   .shortcut = "Ctrl+C",
                                   .section = 1,
                                   .enabledWhen = any,
                                   .run = [this] { copy(); }});
        addCommand(
            Command::Paste,
            {.id = "edit.paste",
             .text = tr("Paste"),
             .tip = tr("The copy floats until you select or edit something else"),
             .shortcut = "Ctrl+V",
             .section = 1,
             .enabledWhen = [this] { return idle() && clipboard_ && resolution_ == tools_.canvas().resolution(); },
             .run = [this] { paste(); }});
        addCommand(Command::Delete, {.id = "edit.delete",
                                     .text = tr("Delete"),
                                     .shortcut = "Del; Backspace",
                                     .section = 1,
                                     .enabledWhen = any,
                                     .run = [this] { erase(tr("Delete selection")); }});
        window_.actions().add(
            {.id = "edit.paintSelection",
             .text = tr("Paint Selection"),
             .tip = tr("Give all that is selected the current colour, shades or definition"),
             .shortcut = "Alt+Backspace",
             .scope = canvasScope,
             .menu = Menu::Edit,
             .section = 1,
             .enabledWhen = any,
             .run = [this] { tools_.perform(tr("Paint selection"), paintSelection(tools_.context(false))); }});
    }

    void addSelectActions() {
        addCommand(Command::SelectAll, {.id = "edit.selectAll",
                                        .text = tr("Select All"),
                                        .shortcut = "Ctrl+A",
                                        .section = 2,
                                        .enabledWhen = [this] { return idle(); },
                                        .run =
                                            [this] {
                                                tools_.chooseBrush(brushNamed("select"));
                                                tools_.perform(tr("Select all"), selectAll(tools_.canvas()));
                                            }});
        window_.actions().add({.id = "edit.invertSelection",
                               .text = tr("Invert Selection"),
                               .shortcut = "Ctrl+Shift+A",
                               .scope = canvasScope,
                               .menu = Menu::Edit,
                               .section = 2,
                               .enabledWhen = [this] { return selected(); },
                               .run =
                                   [this] {
                                       tools_.perform(tr("Invert selection"),
                                                      invertSelection(tools_.canvas(), tools_.selection()));
                                   }});
        addCommand(Command::Cancel, {.id = "edit.cancel",
                                     .text = tr("Cancel or Deselect"),
                                     .tip = tr("Cancel the drag, or else select nothing"),
                                     .shortcut = "Esc",
                                     .section = 2,
                                     .enabledWhen = [this] { return input_.dragging() || tools_.busy() || selected(); },
                                     .run =
                                         [this] {
                                             if (input_.dragging()) {
                                                 input_.cancel();
                                             } else {
                                                 tools_.busy() ? tools_.cancelRunningEdit() : tools_.setSelection({});
                                             }
                                         }});
    }

    void addNudges() {
        for (const auto& [name, key, text, step] : {std::tuple{"left", "Left", tr("Left"), glm::ivec3(-1, 0, 0)},
                                                    {"right", "Right", tr("Right"), {1, 0, 0}},
                                                    {"up", "Up", tr("Up"), {0, 1, 0}},
                                                    {"down", "Down", tr("Down"), {0, -1, 0}},
                                                    {"away", "Ctrl+Up", tr("Away"), {0, 0, -1}},
                                                    {"nearer", "Ctrl+Down", tr("Nearer"), {0, 0, 1}}}) {
            window_.actions().add({.id = QString("nudge.") + name,
                                   .text = text,
                                   .tip = tr("Move the selection one step, as seen in the view"),
                                   .shortcut = key,
                                   .scope = canvasScope,
                                   .menu = Menu::Edit,
                                   .section = 2,
                                   .submenu = tr("Move Selection"),
                                   .enabledWhen = [this] { return selected() && !takenOver(Command::Delete); },
                                   .run = [this, step] { nudge(step); }});
        }
    }

    void copy() {
        clipboard_ = std::make_shared<const Clip>(copyOf(tools_.canvas(), tools_.selection()));
        resolution_ = tools_.canvas().resolution();
        window_.session().showStatus(tr("Copied the selection"));
    }

    void erase(const QString& name) { tools_.perform(name, eraseSelection(tools_.canvas(), tools_.selection())); }

    void paste() {
        if (clipboard_->unit() == Unit::Block && tools_.canvas().isOneBlock()) {
            window_.session().showStatus(tr("The copy holds whole blocks. Paste it into a level or an object."));
            return;
        }
        if (clipboard_->unit() != selectionUnit(tools_.canvas())) {
            tools_.setUnit(clipboard_->unit());
        }
        tools_.chooseBrush(brushNamed("select"));
        tools_.perform(tr("Paste"), pasteClip(tools_.canvas(), clipboard_));
    }

    /// The step counts right, up and toward the eye, in the view that has the focus.
    void nudge(glm::ivec3 step) {
        glm::ivec3 offset(0);
        if (const auto* view = qobject_cast<LayerView*>(window_.focusWidget())) {
            const LayerProjection& projection = view->projection();
            offset[projection.planeAxes().x] = step.x * static_cast<int>(projection.signs().x);
            offset[projection.planeAxes().y] = -step.y * static_cast<int>(projection.signs().y);
            offset[projection.axis] = step.z;
        } else {
            offset = turnedVector(step, static_cast<int>(std::lround(viewport_.camera().yaw / 90)));
            // A part that is edited in place may be turned.
            const glm::dvec3 own = glm::inverse(window_.session().view().frame) * glm::dvec4(offset, 0);
            const glm::dvec3 size = glm::abs(own);
            const int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
            offset = normalOf(directionAlong(axis, own[axis] > 0));
        }
        const Canvas canvas = tools_.canvas();
        offset *= canvas.unitSize() / canvas.inUnit(tools_.selection().unit).unitSize();
        tools_.perform(tr("Move selection"), moveSelection(canvas, tools_.selection(), Motion::move(offset)));
    }

    MainWindow& window_;
    ToolController& tools_;
    BrushInput& input_;
    const Viewport& viewport_;
    std::shared_ptr<const Clip> clipboard_;
    int resolution_ = 0;
};

} // namespace

void addSelectionFeature(MainWindow& window, const EditingParts& parts) {
    new SelectionActions(window, parts);
}

} // namespace vx
