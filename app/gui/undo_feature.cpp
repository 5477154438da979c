#include "gui/undo_feature.h"

#include "gui/main_window.h"
#include "session/qt_convert.h"

namespace vx {

void addUndoFeature(MainWindow& window) {
    EditorSession& session = window.session();
    Document& document = session.document();
    const auto stepName = [&document] { return toQt(document.steps()[document.currentStep()].name); };
    window.actions().add({.id = "edit.undo",
                          .text = MainWindow::tr("Undo"),
                          .icon = "undo",
                          .shortcut = "Ctrl+Z",
                          .menu = Menu::Edit,
                          .enabledWhen = [&document] { return document.canUndo(); },
                          .run =
                              [&session, stepName] {
                                  session.showStatus(MainWindow::tr("Undone: %1").arg(stepName()));
                                  session.document().undo();
                              }});
    window.actions().add({.id = "edit.redo",
                          .text = MainWindow::tr("Redo"),
                          .icon = "redo",
                          .shortcut = "Ctrl+Shift+Z; Ctrl+Y",
                          .menu = Menu::Edit,
                          .enabledWhen = [&document] { return document.canRedo(); },
                          .run =
                              [&session, stepName] {
                                  session.document().redo();
                                  session.showStatus(MainWindow::tr("Redone: %1").arg(stepName()));
                              }});
}

} // namespace vx
