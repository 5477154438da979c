#include "app/gui/frame/workbench.h"

#include "app/gui/frame/main_window.h"

#include <QBoxLayout>
#include <QStackedLayout>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace vx {

Workbench::Workbench(MainWindow& window, QWidget* view)
    : window_(window), bars_{window.addToolBar(tr("Toolbar")), new QToolBar(tr("Tools")),
                             new QToolBar(tr("Operations")), window.addToolBar(tr("Render"))},
      pages_(new QStackedLayout(this)), column_(new QVBoxLayout(new QWidget)), row_(new QHBoxLayout),
      options_(new QStackedWidget) {
    bars_[0]->setObjectName("toolbar");
    bars_[3]->setObjectName("renderToolbar");
    bars_[3]->hide();
    pages_->addWidget(column_->parentWidget());
    column_->parentWidget()->setFocusProxy(view);
    for (QToolBar* bar : bars_) {
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        bar->setOrientation(bar->parent() == &window ? Qt::Horizontal : Qt::Vertical);
    }
    options_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    optionsAction_ = bars_[0]->addWidget(options_);
    setObjectName("workbench");
    setFocusProxy(view);
    row_->addWidget(bars_[1]);
    row_->addWidget(view, 1);
    row_->addWidget(bars_[2]);
    column_->setContentsMargins(0, 0, 0, 0);
    column_->setSpacing(0);
    column_->addLayout(row_, 1);
    connect(&window.session(), &EditorSession::editedAssetChanged, this, &Workbench::showWorkspaceTools);
}

void Workbench::addButtons(Bar bar, const QStringList& actionIds, Qt::ToolButtonStyle style) {
    for (const QString& id : actionIds) {
        if (bar == Bar::Tools) {
            toolIds_ << id;
        }
        addButton(bar, id, style);
    }
}

void Workbench::addButton(Bar bar, const QString& actionId, Qt::ToolButtonStyle style) {
    QToolBar& target = *bars_[static_cast<int>(bar)];
    QAction* before = bar == Bar::Top ? optionsAction_ : nullptr;
    if (actionId.isEmpty()) {
        target.insertSeparator(before);
        return;
    }
    QAction* action = window_.actions().find(actionId);
    target.insertAction(before, action);
    auto* button = qobject_cast<QToolButton*>(target.widgetForAction(action));
    button->setObjectName(bar == Bar::Render && !actionId.startsWith("render.") ? "render." + actionId : actionId);
    button->setToolButtonStyle(style);
}

void Workbench::showWorkspaceTools() {
    const Workspace workspace = window_.session().workspace();
    if (std::exchange(shown_, workspace) == workspace) {
        return;
    }
    const bool rendering = workspace == Workspace::Render;
    bars_[static_cast<int>(rendering ? Bar::Top : Bar::Render)]->hide();
    bars_[static_cast<int>(rendering ? Bar::Render : Bar::Top)]->show();
    pages_->setCurrentIndex(rendering ? 1 : 0);
    setFocusProxy(pages_->currentWidget());
    // The timeline leaves too little height for these, and the Shape menu has them all.
    bars_[static_cast<int>(Bar::Operations)]->setVisible(workspace != Workspace::Animate);
    // Hiding an action would take it from the menus too, so the bar is filled anew.
    QToolBar& bar = *bars_[static_cast<int>(Bar::Tools)];
    for (QAction* action : bar.actions()) {
        action->isSeparator() ? delete action : bar.removeAction(action);
    }
    bool lineIsDue = false;
    for (const QString& id : toolIds_) {
        if (id.isEmpty()) {
            lineIsDue = true;
        } else if (const auto& homes = window_.actions().record(id)->workspaces;
                   homes.empty() || std::ranges::count(homes, workspace) > 0) {
            if (std::exchange(lineIsDue, false)) {
                bar.addSeparator();
            }
            addButton(Bar::Tools, id, Qt::ToolButtonIconOnly);
        }
    }
}

void Workbench::setRenderView(QWidget* view) {
    pages_->addWidget(view);
}

void Workbench::addControl(QWidget* control) {
    bars_[0]->insertWidget(optionsAction_, control);
}

void Workbench::addLastButton(const QString& actionId) {
    QAction* action = window_.actions().find(actionId);
    bars_[0]->addAction(action);
    bars_[0]->widgetForAction(action)->setObjectName(actionId);
}

void Workbench::addBesideView(QWidget* widget) {
    row_->insertWidget(row_->count() - 1, widget, 1);
    widget->show();
}

void Workbench::addHeader(QWidget* row) {
    column_->insertWidget(column_->count() - 1, row);
}

} // namespace vx
