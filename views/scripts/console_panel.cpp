#include "views/scripts/console_panel.h"

#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QVBoxLayout>

namespace vx {

ConsolePanel::ConsolePanel(EditorSession& session)
    : session_(session),
      log_(described(new QPlainTextEdit, "consoleLog", tr("Output"), tr("What was typed, and what scripts print"))),
      input_(described(new QLineEdit, "consoleInput", tr("Lua"),
                       tr("Enter runs the line. Up and Down bring back earlier ones."))) {
    constexpr int mostLines = 2000;
    log_->setReadOnly(true);
    log_->setMaximumBlockCount(mostLines);
    log_->setMinimumHeight(48);
    log_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    log_->setTabChangesFocus(true);
    input_->setPlaceholderText(tr("Lua, such as  model:ball(0, 8, 0, 6, 0xff8000)"));
    input_->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{log_, input_}) {
        part->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        column->addWidget(part);
    }
    setFocusProxy(input_);
    connect(input_, &QLineEdit::returnPressed, this, &ConsolePanel::runLine);
    connect(&session.jobs(), &JobRunner::changed, this, &ConsolePanel::showPrinted);
    // Its variables may hold models, whose ids mean nothing in another project.
    connect(&session, &EditorSession::opened, this, [this] { console_ = std::make_shared<ScriptConsole>(); });
}

ScriptPrinter ConsolePanel::printer() const {
    return [printed = printed_](const std::string& line) {
        const std::scoped_lock lock(printed->mutex);
        printed->lines << toQt(line);
    };
}

void ConsolePanel::showPrinted() {
    const std::scoped_lock lock(printed_->mutex);
    if (!printed_->lines.isEmpty()) {
        addLine(std::exchange(printed_->lines, {}).join('\n'), palette().color(QPalette::Text));
    }
}

void ConsolePanel::addLine(const QString& line, const QColor& color) {
    QTextCharFormat format;
    format.setForeground(color);
    QTextCursor end(log_->document());
    end.movePosition(QTextCursor::End);
    end.insertText((end.atStart() ? "" : "\n") + line, format);
    log_->verticalScrollBar()->setValue(log_->verticalScrollBar()->maximum());
}

void ConsolePanel::runLine() {
    const QString line = input_->text().trimmed();
    if (running_) {
        session_.showStatus(tr("The last line is still running. Cancel it in the status bar."));
    }
    if (running_ || line.isEmpty()) {
        return;
    }
    input_->clear();
    history_ << line;
    recalled_ = history_.size();
    addLine("> " + line, palette().color(QPalette::PlaceholderText));
    running_ = true;
    const auto transaction = std::make_shared<Transaction>(session_.begin());
    session_.jobs().run(
        tr("Console"), this,
        [console = console_, text = line.toStdString(), project = transaction->base(), target = session_.editedAsset(),
         print = printer()](const Progress& progress) { return console->run(text, project, target, print, progress); },
        [this, transaction](const Result<Edited>& done) {
            running_ = false;
            showPrinted();
            if (!done) {
                addLine(done.error().cancelled ? tr("Cancelled.") : toQt(done.error().cause), theme::colors().danger);
                return;
            }
            for (const std::string& warning : done->warnings) {
                addLine(tr("Note: %1.").arg(toQt(warning)), palette().color(QPalette::Text));
            }
            if (done->project != transaction->base()) {
                session_.commit(*transaction, tr("Console"), done->project);
            }
        });
}

bool ConsolePanel::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride
                        ? static_cast<QKeyEvent*>(event)->key()
                        : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        return QWidget::eventFilter(watched, event);
    }
    if (event->type() == QEvent::KeyPress) {
        recalled_ = std::clamp<qsizetype>(recalled_ + (key == Qt::Key_Up ? -1 : 1), 0, history_.size());
        input_->setText(history_.value(recalled_));
    }
    event->accept();
    return true;
}

} // namespace vx
