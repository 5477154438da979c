#include "app/gui/features/operations_feature.h"

#include "app/gui/dialogs/file_fields.h"
#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "views/operations/operation_dialog.h"
#include "views/session/qt_convert.h"
#include "views/tools/tool_controller.h"
#include "views/viewport/viewport.h"
#include "views/widgets/parameter_form.h"

namespace vx {
namespace {

class OperationActions : public QObject {
public:
    OperationActions(MainWindow& window, const EditingParts& parts, ImageSource& images)
        : QObject(&window), window_(window), session_(window.session()), viewport_(parts.viewport), tools_(parts.tools),
          images_(images) {
        connect(&session_, &EditorSession::opened, this, [this] { lastArguments_.clear(); });
        const std::map<Operation::Menu, std::pair<Menu, QString>> menus{
            {Operation::Menu::Level, {Menu::Level, "level."}},
            {Operation::Menu::Shape, {Menu::Shape, "shape."}},
            {Operation::Menu::Assets, {Menu::Assets, "assets."}}};
        for (const Operation& operation : operations()) {
            if (operation.menu == Operation::Menu::None) {
                continue;
            }
            const auto& [menu, prefix] = menus.at(operation.menu);
            const QString id = prefix + toQt(operation.id);
            window.actions().add(
                {.id = id,
                 .text = recordText(operation.title) + "…",
                 .tip = recordText(operation.help),
                 .icon = toQt(operation.icon),
                 .shortcut = toQt(operation.keys),
                 .menu = menu,
                 .workspaces = menu == Menu::Level ? std::vector{Workspace::Level} : std::vector<Workspace>(),
                 .run = [this, &operation] { ask(operation); }});
            if (!operation.icon.empty()) {
                parts.bench.addButtons(Workbench::Bar::Tools, {"", id});
            }
        }
    }

private:
    void ask(const Operation& operation) {
        const auto last = lastArguments_.find(&operation);
        const Arguments start = last != lastArguments_.end()
                                    ? withCurrentLevel(operation, last->second, session_.level())
                                    : suggestedArguments(operation, session_);
        auto* dialog = new OperationDialog(session_, operation, start, &window_);
        serveFileFields(dialog->form(), session_, images_);
        connect(dialog, &QDialog::accepted, this, [this, dialog, &operation] {
            lastArguments_[&operation] = dialog->form().arguments();
            if (const Box& focus = dialog->outcome()->preview.focus; !focus.empty()) {
                const double cell = 1.0 / session_.project().settings.resolution;
                viewport_.frameBox(glm::dvec3(focus.low) * cell, glm::dvec3(focus.high) * cell);
                tools_.followSurface(glm::dvec3(focus.low + focus.high) * (cell / 2) + 0.25);
            }
        });
        dialog->open();
    }

    MainWindow& window_;
    EditorSession& session_;
    Viewport& viewport_;
    ToolController& tools_;
    ImageSource& images_;
    std::map<const Operation*, Arguments> lastArguments_;
};

} // namespace

void addOperationsFeature(MainWindow& window, const EditingParts& parts, ImageSource& images) {
    new OperationActions(window, parts, images);
}

} // namespace vx
