#include "gui/editing_feature.h"

#include "gui/main_window.h"
#include "gui/workbench.h"
#include "tools/empty_view_hint.h"
#include "tools/viewport_link.h"
#include "widgets/labels.h"

#include <QAbstractSpinBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QStatusBar>

namespace vx {
namespace {

/// A number field keeps the focus while buttons are clicked. It has no use for letters, so they still choose tools.
class LettersPassNumberFields : public QObject {
public:
    explicit LettersPassNumberFields(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || qobject_cast<QAbstractSpinBox*>(watched) == nullptr) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z && !key->modifiers().testFlag(Qt::ControlModifier);
    }
};

void addPointerStatus(MainWindow& window, BrushInput& input, ViewportLink& link) {
    QLabel* hint = hintLabel();
    QLabel* measure = plainLabel();
    QLabel* position = plainLabel();
    for (const auto& [label, name] :
         {std::pair{hint, "pointerHint"}, {measure, "dragSize"}, {position, "pointerPosition"}}) {
        label->setObjectName(name);
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
    }
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    position->setMinimumWidth(150);
    window.statusBar()->addWidget(hint, 1);
    window.statusBar()->addPermanentWidget(measure);
    window.statusBar()->addPermanentWidget(position);
    QObject::connect(&link, &ViewportLink::hintChanged, hint, [=, &input, &link] {
        hint->setText(link.hint());
        measure->setText(input.feedback().measure);
        position->setText(input.feedback().position);
    });
}

} // namespace

void addEditingFeature(MainWindow& window) {
    EditorSession& session = window.session();
    auto* viewport = new Viewport;
    window.setCentralWidget(new Workbench(window, viewport));
    window.actions().addToScope(canvasScope, viewport);
    auto* tools = new ToolController(session, &window);
    auto* input = new BrushInput(*tools, &window);
    auto* link = new ViewportLink(*viewport, *tools, *input, &window);
    addPointerStatus(window, *input, *link);
    new EmptyViewHint(session, *viewport);
    new LettersPassNumberFields(&window);

    window.actions().add(
        {.id = "view.toggleLevel",
         .text = MainWindow::tr("Enter Object or Back to Level"),
         .tip = MainWindow::tr("Edit the object under the pointer or the selected asset, or go back to the level"),
         .shortcut = "Tab",
         .scope = canvasScope,
         .menu = Menu::View,
         .section = -1,
         .enabledWhen = [link] { return link->canToggleLevel(); },
         .run = [link] { link->toggleLevel(); }});
    window.actions().add({.id = "view.cellLines",
                          .text = MainWindow::tr("Cell Lines"),
                          .tip = MainWindow::tr("Outline the cells of a shape or a definition"),
                          .menu = Menu::View,
                          .section = 1,
                          .checkedWhen = [link] { return link->cellLines(); },
                          .run = [link] { link->setCellLines(!link->cellLines()); }});
    // What is added to a textured block should show its texture, not be tinted by the colour that was used last.
    QObject::connect(&session, &EditorSession::editedAssetChanged, viewport, [&session] {
        const Definition* block = session.project().definitions.find(session.editedAsset());
        if (block != nullptr && block->profile != AssetId::None) {
            session.setColor(session.palette(), ownMaterial);
        }
    });
    // Without definitions, the block's own material is plain white, which nobody means to paint with.
    QObject::connect(&session, &EditorSession::opened, viewport, [&session] {
        const Project& project = session.project();
        if (project.definitions.empty() && !project.palettes.empty()) {
            session.setColor(project.palettes[0].id, 1);
        }
    });
}

} // namespace vx
