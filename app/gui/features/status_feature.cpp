#include "app/gui/features/status_feature.h"

#include "app/gui/frame/main_window.h"
#include "views/session/icons.h"
#include "views/widgets/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

namespace vx {
namespace {

/// The newest job's title, progress and cancel button. Jobs that end at once never show it.
class JobIndicator : public QWidget {
public:
    explicit JobIndicator(JobRunner& jobs) : jobs_(jobs) {
        setObjectName("jobIndicator");
        title_->setTextFormat(Qt::PlainText);
        bar_->setRange(0, 1000);
        bar_->setTextVisible(false);
        bar_->setFixedSize(120, 6);
        auto* cancel = new QToolButton;
        cancel->setObjectName("cancelJob");
        cancel->setIcon(icon("close"));
        cancel->setIconSize({12, 12});
        cancel->setToolTip(MainWindow::tr("Cancel"));
        cancel->setAccessibleName(cancel->toolTip());
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(8, 0, 0, 0);
        row->addWidget(title_);
        row->addWidget(bar_);
        row->addWidget(cancel);
        hide();

        connect(cancel, &QToolButton::clicked, this, [this] {
            if (jobs_.busy()) {
                jobs_.cancelNewest();
            }
        });
        connect(&timer_, &QTimer::timeout, this, &JobIndicator::follow);
        connect(&jobs, &JobRunner::changed, this, [this] { jobs_.busy() ? timer_.start(100) : follow(); });
    }

private:
    void follow() {
        setVisible(jobs_.busy());
        if (jobs_.busy()) {
            title_->setText(jobs_.title());
            bar_->setValue(static_cast<int>(jobs_.fraction() * 1000));
        } else {
            timer_.stop();
        }
    }

    JobRunner& jobs_;
    QLabel* title_ = new QLabel;
    QProgressBar* bar_ = new QProgressBar;
    QTimer timer_;
};

/// Shows while there are problems, as their panel is usually behind another.
QToolButton* problemCounter(MainWindow& window) {
    auto* button = described(new QToolButton, "problemCounter", MainWindow::tr("Problems"),
                             MainWindow::tr("Show the list of problems"));
    button->setIcon(icon("asset-problem"));
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, &window, [&window] { window.showPanel("problems"); });
    QObject::connect(&window.session(), &EditorSession::problemsChanged, button, [&window, button] {
        const std::size_t count = window.session().problems().size();
        button->setText(count == 1 ? MainWindow::tr("1 problem") : MainWindow::tr("%1 problems").arg(count));
        button->setVisible(count > 0);
    });
    button->hide();
    return button;
}

/// Errors that come while one is shown join it, so that boxes never pile up.
void reportError(MainWindow& window, const QString& what, const QString& cause) {
    const QString text = what + "\n\n" + cause;
    for (auto* shown : window.findChildren<QMessageBox*>("errorBox")) {
        if (shown->isVisible()) {
            const QString more = shown->detailedText() + text + "\n\n";
            shown->setDetailedText(more);
            shown->setInformativeText(MainWindow::tr("More went wrong: see the details."));
            return;
        }
    }
    auto* box = new QMessageBox(QMessageBox::Warning, "Voxchisel", text, QMessageBox::Ok, &window);
    box->setObjectName("errorBox");
    box->setTextFormat(Qt::PlainText);
    box->setEscapeButton(QMessageBox::Ok);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void addStatusFeature(MainWindow& window) {
    EditorSession& session = window.session();
    QStatusBar* bar = window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->addPermanentWidget(new JobIndicator(session.jobs()));
    bar->addPermanentWidget(problemCounter(window));
    window.actions().add({.id = "edit.cancelJob",
                          .text = MainWindow::tr("Cancel Running Job"),
                          .tip = MainWindow::tr("Stop the work that the status bar shows"),
                          .shortcut = "Shift+Esc",
                          .menu = Menu::Edit,
                          .section = 8,
                          .enabledWhen = [&session] { return session.jobs().busy(); },
                          .run = [&session] { session.jobs().cancelNewest(); }});
    window.actions().showKeysInTip(bar->findChild<QWidget*>("cancelJob"), {"edit.cancelJob"});
    QObject::connect(&session, &EditorSession::statusPosted, bar,
                     [bar](const QString& text) { bar->showMessage(text, 5000); });

    QObject::connect(&session, &EditorSession::errorPosted, &window,
                     [&window](const QString& what, const QString& cause) { reportError(window, what, cause); });
}

} // namespace vx
