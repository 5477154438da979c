#include "views/assets/history_panel.h"

#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QVBoxLayout>

namespace vx {

HistoryPanel::HistoryPanel(EditorSession& session, QWidget* parent) : QListWidget(parent), session_(session) {
    described(this, "historyList", tr("History"), tr("Click a step to go back or forward to it"));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet("QListWidget::item { padding: 3px 6px; }");
    QLabel* advice = hintLabel(tr("Each edit will be listed here. Click one to go back to it."));
    advice->setAlignment(Qt::AlignCenter);
    advice->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(viewport()))->addWidget(advice);
    connect(&session, &EditorSession::changed, advice,
            [advice, &session] { advice->setVisible(session.document().steps().size() < 2); });
    connect(&session, &EditorSession::changed, this, &HistoryPanel::refresh);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            session_.document().jumpTo(row);
        }
    });
}

void HistoryPanel::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    refresh();
}

void HistoryPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const QSignalBlocker quiet(this);
    const auto& steps = session_.document().steps();
    const int current = static_cast<int>(session_.document().currentStep());
    while (count() > std::ssize(steps)) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < std::ssize(steps); ++row) {
        QListWidgetItem* line = row < count() ? item(row) : new QListWidgetItem(this);
        line->setText(steps[row].name.empty() ? tr("Start") : QString::fromStdString(steps[row].name));
        line->setData(Qt::ForegroundRole, row > current ? theme::colors().disabledText : QVariant());
    }
    setCurrentRow(current);
}

} // namespace vx
