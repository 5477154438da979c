#include "views/operations/preview_dialog.h"

#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "views/session/qt_convert.h"
#include "views/viewport/viewport.h"
#include "views/widgets/banner.h"
#include "views/widgets/labels.h"

#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>

#include <ranges>

namespace vx {

PreviewDialog::PreviewDialog(EditorSession& session, const QString& title, const QString& verb, QString step,
                             QWidget* parent)
    : QDialog(parent), session_(session), step_(std::move(step)), preview_(new Viewport), notice_(new Banner),
      summary_(hintLabel()) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    preview_->setObjectName("preview");
    preview_->setFocusPolicy(Qt::NoFocus);
    summary_->setObjectName("summary");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    confirm_ = described(buttons->addButton(verb, QDialogButtonBox::AcceptRole), "confirm", verb,
                         tr("Make what the preview shows. It can be undone in one step."));
    confirm_->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* grid = new QGridLayout(this);
    grid->addWidget(preview_, 0, 0);
    grid->addWidget(notice_, 1, 0);
    grid->addWidget(summary_, 2, 0);
    grid->addWidget(buttons, 2, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    resize(QSize(1080, 660).boundedTo(screen()->availableSize()));

    delay_.setSingleShot(true);
    delay_.setInterval(30);
    connect(&delay_, &QTimer::timeout, this, &PreviewDialog::start);
    connect(buttons, &QDialogButtonBox::accepted, this, &PreviewDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.images || (transaction_ && transaction_->stale())) {
            refresh();
        }
    });
    connect(&session, &EditorSession::opened, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { accepting_ = false; });
}

PreviewDialog::~PreviewDialog() {
    running_.cancel();
}

void PreviewDialog::setControls(QWidget* controls, int width) {
    controls->setFixedWidth(width);
    static_cast<QGridLayout*>(layout())->addWidget(controls, 0, 1, 2, 1);
    refresh();
}

void PreviewDialog::refresh() {
    ++version_;
    outcome_.reset();
    running_.cancel();
    confirm_->setEnabled(true);
    delay_.start();
}

void PreviewDialog::start() {
    transaction_.emplace(session_.begin());
    running_ = session_.jobs().run(
        windowTitle(), this,
        [work = work(), project = transaction_->base()](const Progress& progress) { return work(project, progress); },
        [this, version = version_](Result<Edited> result) {
            if (version == version_) {
                take(std::move(result));
            }
        });
}

void PreviewDialog::take(Result<Edited> result) {
    if (!result) {
        accepting_ = false;
        confirm_->setEnabled(false);
        summary_->clear();
        notice_->setMessage(tr("This cannot be made: %1.").arg(toQt(result.error().message())));
        return;
    }
    outcome_ = *std::move(result);
    if (outcome_->shown == AssetId::None) {
        outcome_->shown = session_.editedAsset();
    }
    if (accepting_) {
        accept();
        return;
    }
    constexpr int mostWarnings = 4;
    QStringList warnings{toQt(outcome_->preview.caution)};
    for (const std::string& warning : outcome_->warnings | std::views::take(mostWarnings)) {
        warnings << toQt(warning);
    }
    if (outcome_->warnings.size() > mostWarnings) {
        warnings << tr("and %1 more").arg(outcome_->warnings.size() - mostWarnings);
    }
    notice_->setMessage(warnings.join('\n').trimmed());
    summary_->setText(toQt(outcome_->preview.description));

    Project shown = outcome_->project;
    if (!outcome_->instances.empty()) {
        const InstanceIds ids(outcome_->instances.begin(), outcome_->instances.end());
        shown.levels.update(outcome_->shown, [&](Level& level) {
            level.instances = copyInstances(outcome_->project, level.id, ids).instances;
            level.grid = {};
        });
    }
    preview_->setScene(shown, outcome_->shown);
    const Box& asked = outcome_->preview.focus;
    const Box focus = asked.empty() ? cellBounds(shown, sceneOf(shown, outcome_->shown)) : asked;
    if (std::exchange(framed_, focus) != focus) {
        const double cell = 1.0 / shown.settings.resolution;
        preview_->frameBox(glm::dvec3(focus.low) * cell, glm::dvec3(focus.high) * cell);
    }
}

void PreviewDialog::accept() {
    accepting_ = !outcome_;
    if (accepting_) {
        summary_->setText(tr("Working…"));
        return;
    }
    disconnect(&session_, nullptr, this, nullptr);
    session_.commit(*transaction_, step_, outcome_->project);
    if (outcome_->shown != session_.editedAsset()) { // A part stays where it is being edited.
        session_.setEditedAsset(outcome_->shown);
    }
    session_.setSelectedAsset(outcome_->shown);
    QDialog::accept();
}

void PreviewDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a number field is for seeing that number in the preview.
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || qobject_cast<QAbstractSpinBox*>(focusWidget()) == nullptr) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace vx
