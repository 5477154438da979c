#include "views/commands/command_search.h"

#include "views/widgets/labels.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSettings>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace vx {
namespace {

constexpr auto recentCommandsSetting = "search/recent";
constexpr std::size_t mostListedMatches = 300;

} // namespace

CommandSearch::CommandSearch(EditorSession& session, QWidget* window)
    : QFrame(window, Qt::Popup), session_(session),
      query_(described(new QLineEdit, "commandQuery", tr("Search commands and assets"),
                       tr("Up and Down choose, Enter runs, Esc closes"))),
      list_(described(new QTreeWidget, "commandMatches", tr("Matches"), {})), explanation_(hintLabel()) {
    setObjectName("commandSearch");
    setProperty("role", "popup");
    setAttribute(Qt::WA_DeleteOnClose);
    query_->setPlaceholderText(tr("Type a command, or the name of an asset"));
    query_->setTextMargins(4, 4, 4, 4);
    query_->installEventFilter(this);
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setAllColumnsShowFocus(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(NoFrame);
    list_->setFocusProxy(query_);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->resizeSection(1, 125);
    list_->header()->resizeSection(2, 115);
    explanation_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* column = new QVBoxLayout(this);
    column->addWidget(query_);
    column->addWidget(list_);
    column->addWidget(explanation_);
    resize(620, 440);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 70)));

    connect(query_, &QLineEdit::textChanged, this, &CommandSearch::listMatches);
    connect(query_, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(list_, &QTreeWidget::clicked, this, &CommandSearch::runCurrent);
    connect(list_, &QTreeWidget::currentItemChanged, this, &CommandSearch::explain);
    listMatches();
    query_->setFocus();
}

void CommandSearch::listMatches() {
    list_->clear();
    matches_ = findCommands(session_, query_->text(), QSettings().value(recentCommandsSetting).toStringList());
    matches_.resize(std::min(matches_.size(), mostListedMatches));
    QPixmap noIcon(16, 16);
    noIcon.fill(Qt::transparent);
    for (const CommandMatch& match : matches_) {
        const QAction* action = session_.actions().find(match.actionId);
        const QString title = action != nullptr && action->isChecked() ? match.title + "  ✓" : match.title;
        auto* row = new QTreeWidgetItem(list_, {title, match.place, session_.actions().keyText(match.actionId)});
        row->setIcon(0, action != nullptr && !action->icon().isNull() ? action->icon() : noIcon);
        row->setSizeHint(0, {0, fontMetrics().height() + 9});
        row->setForeground(1, palette().placeholderText());
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        for (int column = 0; column < 3 && !match.enabled; ++column) {
            row->setForeground(column, palette().brush(QPalette::Disabled, QPalette::Text));
        }
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    explain();
}

const CommandMatch* CommandSearch::current() const {
    const int row = list_->currentIndex().row();
    return row >= 0 && row < std::ssize(matches_) ? &matches_[row] : nullptr;
}

void CommandSearch::explain() {
    const CommandMatch* match = current();
    if (match == nullptr) {
        explanation_->setText(tr("Nothing has these words. Try fewer."));
    } else if (match->actionId.isEmpty()) {
        explanation_->setText(tr("Open this asset"));
    } else {
        const QString tip = session_.actions().record(match->actionId)->tip;
        explanation_->setText(match->enabled ? tip
                                             : tr("Not available with what is selected or open now.") + ' ' + tip);
    }
}

void CommandSearch::runCurrent() {
    if (current() == nullptr || !current()->enabled) {
        return;
    }
    const CommandMatch match = *current();
    close(); // First, as commands look at where the focus is.
    if (match.actionId.isEmpty()) {
        emit assetChosen(match.asset);
        return;
    }
    QStringList recent = QSettings().value(recentCommandsSetting).toStringList();
    recent.removeAll(match.actionId);
    recent.prepend(match.actionId);
    QSettings().setValue(recentCommandsSetting, recent.mid(0, 8));
    session_.actions().find(match.actionId)->trigger();
}

bool CommandSearch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const std::map<int, int> steps{{Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -10}, {Qt::Key_PageDown, 10}};
    const auto step = steps.find(static_cast<QKeyEvent*>(event)->key());
    if (step == steps.end() || matches_.empty()) {
        return false;
    }
    list_->setCurrentItem(
        list_->topLevelItem(std::clamp(list_->currentIndex().row() + step->second, 0, list_->topLevelItemCount() - 1)));
    return true;
}

} // namespace vx
