#include "app/gui/features/scripts_feature.h"

#include "app/files/argument_files.h"
#include "app/files/scripts/script_files.h"
#include "app/files/utf8_path.h"
#include "app/gui/dialogs/file_fields.h"
#include "app/gui/document/script_shelf.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/frame/main_window.h"
#include "views/commands/command_search.h"
#include "views/commands/keymap_dialog.h"
#include "views/operations/operation_dialog.h"
#include "views/scripts/console_panel.h"
#include "views/scripts/script_brush.h"
#include "views/session/qt_convert.h"
#include "views/widgets/parameter_form.h"

#include <QApplication>
#include <QDesktopServices>
#include <QUrl>

namespace vx {
namespace {

/// The values of those parameters that are still declared as they were.
Arguments carriedOver(Arguments values, const Parameters& before, const Parameters& now) {
    for (const Parameter* old : before) {
        const auto isAlike = [old](const Parameter* each) {
            return std::tie(each->id, each->type, each->standard, each->low, each->high, each->kind) ==
                       std::tie(old->id, old->type, old->standard, old->low, old->high, old->kind) &&
                   std::ranges::equal(each->choices, old->choices, {}, &Parameter::Choice::word,
                                      &Parameter::Choice::word);
        };
        if (std::ranges::none_of(now, isAlike)) {
            values.forget(*old);
        }
    }
    return values;
}

class ScriptActions : public QObject {
public:
    ScriptActions(MainWindow& window, const EditingParts& parts, ImageSource& images)
        : QObject(&window), window_(window), session_(window.session()), parts_(parts), images_(images),
          console_(new ConsolePanel(session_)), brush_(new ScriptBrush(parts.tools, parts.viewport, this)),
          shelf_(new ScriptShelf(session_, this)) {
        window.panels().keepClosedAtFirst(
            window.addPanel("console", MainWindow::tr("Console"), console_, PanelPlace::Bottom));
        addOptionsPage(parts, brush_, brush_->createOptions());
        window.actions().add({.id = "scripts.console",
                              .text = MainWindow::tr("Lua Console"),
                              .tip = MainWindow::tr("Type Lua, and see what scripts print"),
                              .menu = Menu::Scripts,
                              .section = 9,
                              .run = [&window] { window.actions().find("panel.console")->trigger(); }});
        window.actions().add(
            {.id = "scripts.folder",
             .text = MainWindow::tr("Open Scripts Folder"),
             .tip = MainWindow::tr("A .lua file that you put there shows in this menu. It has examples to start from."),
             .menu = Menu::Scripts,
             .section = 9,
             .run = [this] { openFolder(); }});
        relisting_.setSingleShot(true);
        relisting_.setInterval(100);
        connect(&relisting_, &QTimer::timeout, this, &ScriptActions::listScripts);
        connect(shelf_, &ScriptShelf::changed, this, &ScriptActions::followChange);
        connect(&session_, &EditorSession::opened, this, [this] { lastUses_.clear(); });
        listScripts();
    }

private:
    struct Use {
        /// It keeps its parameters alive.
        Operation operation;
        Arguments values;
    };

    void openFolder() {
        if (const Result<> made = prepareScriptFolder(); !made) {
            session_.showError(MainWindow::tr("The scripts folder could not be made."), toQt(made.error().message()));
            return;
        }
        shelf_->look();
        const QString folder = toQt(toUtf8(scriptFolder()));
        session_.showStatus(MainWindow::tr("Your scripts go in %1").arg(folder));
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
    }

    void listScripts() {
        // These hold the records that are about to go.
        if (QApplication::activePopupWidget() != nullptr || window_.findChild<KeymapDialog*>() != nullptr ||
            window_.findChild<CommandSearch*>() != nullptr) {
            relisting_.start();
            return;
        }
        for (const QString& id : std::exchange(listed_, {})) {
            window_.actions().remove(id);
        }
        std::vector<ActionRecord> records;
        for (const auto& [name, script] : shelf_->scripts()) {
            records.push_back(recordOf(name, script));
        }
        std::ranges::stable_sort(records, {}, [](const ActionRecord& record) { return record.text.toLower(); });
        for (ActionRecord& record : records) {
            listed_ << window_.actions().add(std::move(record))->objectName();
        }
        window_.refillMenu(Menu::Scripts);
    }

    ActionRecord recordOf(const std::string& name, const ScriptShelf::Loaded& script) {
        const Operation operation = operationOf(name, script);
        ActionRecord record{.id = "script." + toQt(name),
                            .text = recordText(operation.title) + "…",
                            .tip = recordText(operation.help),
                            .shortcut = toQt(operation.keys),
                            .yieldsKeys = true,
                            .menu = Menu::Scripts,
                            .section = 1,
                            .run = [this, name] { start(name); }};
        if (script && (*script)->makesObject()) {
            record.section = 0;
            record.submenu = MainWindow::tr("Generate");
        } else if (script && (*script)->kind() == Script::Kind::Brush) {
            record.text.chop(1);
            record.section = 2;
            record.enabledWhen = [this] { return brush_->isAvailable(); };
            record.checkedWhen = [this, name] { return parts_.tools.activeTool() == brush_ && brushName_ == name; };
        }
        return record;
    }

    /// One that could not be loaded fails with the cause.
    Operation operationOf(const std::string& name, const ScriptShelf::Loaded& script) const {
        if (!script) {
            const auto kept = std::make_shared<const std::string>(name);
            return {.id = *kept,
                    .title = *kept,
                    .verb = "Apply",
                    .help = "It has an error.",
                    .run = [kept, error = script.error()](const Project&, const Arguments&, const Progress&) {
                        return Result<Edited>(std::unexpected(error));
                    }};
        }
        Operation operation = (*script)->operation();
        Parameters models;
        std::ranges::copy_if(operation.parameters, std::back_inserter(models),
                             [](const Parameter* each) { return each->type == Parameter::Type::Models; });
        operation.run = [run = operation.run, models,
                         print = console_->printer()](const Project& project, const Arguments& given,
                                                      const Progress& progress) -> Result<Edited> {
            std::vector<std::string> warnings;
            VX_TRY_ASSIGN(Arguments arguments, readArgumentFiles(models, given, warnings, progress.part(0, 0)));
            arguments.set(scriptPrinter, print);
            VX_TRY_ASSIGN(Edited edited, run(project, arguments, progress));
            edited.warnings.insert(edited.warnings.begin(), warnings.begin(), warnings.end());
            return edited;
        };
        return operation;
    }

    Arguments startingValues(const std::string& name, const Operation& operation) {
        const Use& last = lastUses_[name];
        Arguments values = carriedOver(last.values, last.operation.parameters, operation.parameters);
        values.set(scriptTarget, session_.editedAsset());
        values.set(scriptSelection, parts_.tools.selection());
        return values;
    }

    /// Hears of files that a form wants, and keeps its values for the next time.
    void attend(ParameterForm& form, const std::string& name, const Operation& operation) {
        serveFileFields(form, session_, images_);
        connect(&form, &ParameterForm::edited, this,
                [=, this, &form] { lastUses_[name] = {operation, form.arguments()}; });
    }

    void start(const std::string& name) {
        const auto scripts = shelf_->scripts();
        const auto found = scripts.find(name);
        if (found == scripts.end()) {
            return;
        }
        const Operation operation = operationOf(name, found->second);
        if (found->second && (*found->second)->kind() == Script::Kind::Brush) {
            giveToBrush(name, operation);
            parts_.tools.setActiveTool(brush_);
            parts_.viewport.setFocus();
            return;
        }
        dialogName_ = name;
        dialog_ = new OperationDialog(session_, operation, startingValues(name, operation), &window_);
        attend(dialog_->form(), name, operation);
        connect(dialog_, &QDialog::accepted, this,
                [this, dialog = dialog_] { session_.showStatus(toQt(dialog->outcome()->summary) + '.'); });
        dialog_->open();
    }

    void giveToBrush(const std::string& name, const Operation& operation) {
        brushName_ = name;
        brush_->setOperation(operation, startingValues(name, operation));
        attend(brush_->form(), name, operation);
    }

    void followChange(const std::string& name) {
        relisting_.start();
        const auto scripts = shelf_->scripts();
        const auto found = scripts.find(name);
        const ScriptShelf::Loaded script =
            found != scripts.end() ? found->second : ScriptShelf::Loaded(fail("its file is gone"));
        const Operation operation = operationOf(name, script);
        if (dialog_ && dialogName_ == name) {
            dialog_->setOperation(operation, startingValues(name, operation));
            attend(dialog_->form(), name, operation);
        }
        if (brushName_ == name && (!script || (*script)->kind() == Script::Kind::Brush)) {
            giveToBrush(name, operation);
        }
    }

    MainWindow& window_;
    EditorSession& session_;
    EditingParts parts_;
    ImageSource& images_;
    ConsolePanel* console_;
    ScriptBrush* brush_;
    ScriptShelf* shelf_;
    QTimer relisting_;
    QStringList listed_;
    QPointer<OperationDialog> dialog_;
    std::string dialogName_;
    std::string brushName_;
    std::map<std::string, Use> lastUses_;
};

} // namespace

void addScriptsFeature(MainWindow& window, const EditingParts& parts, ImageSource& images) {
    new ScriptActions(window, parts, images);
}

} // namespace vx
