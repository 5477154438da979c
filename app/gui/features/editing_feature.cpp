#include "app/gui/features/editing_feature.h"

#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "views/tools/empty_view_hint.h"
#include "views/tools/viewport_link.h"
#include "views/widgets/labels.h"

#include <QAbstractSpinBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStatusBar>

namespace vx {
namespace {

/// A field keeps the focus while buttons are clicked, and would swallow the shortcuts that it has no use for.
class FieldsYieldKeys : public QObject {
public:
    FieldsYieldKeys(QWidget& window, QWidget& view) : QObject(&window), view_(view) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const bool number = qobject_cast<QAbstractSpinBox*>(watched) != nullptr;
        if ((!number && qobject_cast<QLineEdit*>(watched) == nullptr) ||
            static_cast<QWidget*>(watched)->window() != view_.window()) {
            return false;
        }
        const auto* press = static_cast<QKeyEvent*>(event);
        const int key = press->key();
        if (event->type() == QEvent::KeyPress) {
            if (number && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
                QMetaObject::invokeMethod(&view_, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
            }
            return false;
        }
        // On Linux, Qt's fields take Ctrl+E and Ctrl+K for editing as in a terminal.
        return press->modifiers().testFlag(Qt::ControlModifier) ? key == Qt::Key_E || key == Qt::Key_K
                                                                : number && key >= Qt::Key_A && key <= Qt::Key_Z;
    }

private:
    QWidget& view_;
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
    const auto show = [=, &input, &link, &session = window.session()] {
        const bool rendering = session.workspace() == Workspace::Render;
        hint->setText(rendering ? MainWindow::tr("Click: focus · %1").arg(PointerHabits::current().hint())
                                : link.hint());
        measure->setText(rendering ? QString() : input.feedback().measure);
        position->setText(rendering ? QString() : input.feedback().position);
    };
    QObject::connect(&link, &ViewportLink::hintChanged, hint, show);
    QObject::connect(&window.session(), &EditorSession::editedAssetChanged, hint, show);
}

} // namespace

EditingParts addEditingFeature(MainWindow& window) {
    EditorSession& session = window.session();
    auto* viewport = new Viewport;
    auto* bench = new Workbench(window, viewport);
    window.setCentralWidget(bench);
    window.actions().addToScope(canvasScope, viewport);
    auto* tools = new ToolController(session, &window);
    auto* input = new BrushInput(*tools, &window);
    auto* link = new ViewportLink(*viewport, *tools, *input, &window);
    addPointerStatus(window, *input, *link);
    new EmptyViewHint(session, *viewport);
    new FieldsYieldKeys(window, *viewport);

    window.actions().add(
        {.id = "view.toggleLevel",
         .text = MainWindow::tr("Enter Object or Go Back"),
         .tip = MainWindow::tr("Edit the object under the pointer or the selected asset, or go back out of it"),
         .shortcut = "Tab",
         .scope = canvasScope,
         .menu = Menu::View,
         .section = -1,
         .enabledWhen = [link] { return link->canToggleLevel(); },
         .run = [link] { link->toggleLevel(); }});
    window.actions().add({.id = "view.cellLines",
                          .text = MainWindow::tr("Cell Lines"),
                          .tip = MainWindow::tr("Outline the cells of an object, a shape or a definition"),
                          .menu = Menu::View,
                          .section = 1,
                          .checkedWhen = [link] { return link->cellLines(); },
                          .run = [link] { link->setCellLines(!link->cellLines()); }});
    window.actions().add({.id = "view.playClips",
                          .text = MainWindow::tr("Play Placed Clips"),
                          .tip = MainWindow::tr("Placed objects play the clip that Placement gives them"),
                          .menu = Menu::View,
                          .section = 1,
                          .checkedWhen = [link] { return link->playsClips(); },
                          .run = [link] { link->setPlaysClips(!link->playsClips()); }});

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
    return {*viewport, *tools, *input, *link, *bench};
}

} // namespace vx
