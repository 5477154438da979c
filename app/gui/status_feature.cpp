#include "gui/status_feature.h"

#include "gui/main_window.h"
#include "session/icons.h"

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

} // namespace

void addStatusFeature(MainWindow& window) {
    EditorSession& session = window.session();
    QStatusBar* bar = window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->addPermanentWidget(new JobIndicator(session.jobs()));
    QObject::connect(&session, &EditorSession::statusPosted, bar,
                     [bar](const QString& text) { bar->showMessage(text, 5000); });

    const auto showError = [&window](const QString& what, const QString& cause) {
        auto* box = new QMessageBox(QMessageBox::Warning, "Voxchisel", what + "\n\n" + cause, QMessageBox::Ok, &window);
        box->setObjectName("errorBox");
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    };
    QObject::connect(&session, &EditorSession::errorPosted, &window, showError);
    QObject::connect(&session.jobs(), &JobRunner::crashed, &window, showError);
}

} // namespace vx
