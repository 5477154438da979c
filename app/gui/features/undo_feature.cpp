#include "app/gui/features/undo_feature.h"

#include "app/gui/frame/main_window.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_text.h"

namespace vx {
namespace {

/// Names the asset that changed when the views do not show it, or the step would seem to have done nothing.
void stepThroughHistory(EditorSession& session, bool back) {
    Document& document = session.document();
    const Project before = document.committed();
    QString step = toQt(document.steps()[document.currentStep() + (back ? 0 : 1)].name);
    back ? document.undo() : document.redo();
    const ChangeSet changes = ChangeSet::between(before, session.project());
    if (changes.assets.size() == 1) {
        const AssetId asset = changes.assets.begin()->second;
        if (asset != session.editedAsset() && asset != session.holder() &&
            session.project().findAsset(asset) != nullptr) {
            step = MainWindow::tr("%1, in %2").arg(step, AssetText::nameAndKind(session.project(), asset));
        }
    }
    session.showStatus((back ? MainWindow::tr("Undone: %1") : MainWindow::tr("Redone: %1")).arg(step));
}

} // namespace

void addUndoFeature(MainWindow& window) {
    EditorSession& session = window.session();
    window.actions().add({.id = "edit.undo",
                          .text = MainWindow::tr("Undo"),
                          .icon = "undo",
                          .shortcut = "Ctrl+Z",
                          .menu = Menu::Edit,
                          .enabledWhen = [&session] { return session.document().canUndo(); },
                          .run = [&session] { stepThroughHistory(session, true); }});
    window.actions().add({.id = "edit.redo",
                          .text = MainWindow::tr("Redo"),
                          .icon = "redo",
                          .shortcut = "Ctrl+Shift+Z; Ctrl+Y",
                          .menu = Menu::Edit,
                          .enabledWhen = [&session] { return session.document().canRedo(); },
                          .run = [&session] { stepThroughHistory(session, false); }});
}

} // namespace vx
