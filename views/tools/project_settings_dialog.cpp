#include "views/tools/project_settings_dialog.h"

#include "core/edit/resample.h"
#include "views/session/qt_convert.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>

namespace vx {

ProjectSettingsDialog::ProjectSettingsDialog(EditorSession& session, QWidget* parent)
    : QDialog(parent), session_(session),
      blockSize_(described(new NumberField(0.0001, 10000, 4), "blockSize", tr("Block size in metres"),
                           tr("The width of one block in exported meshes"))),
      resolution_(described(new QComboBox, "resolution", tr("Resolution"), tr("The cells along each side of a block"))),
      tinting_(described(new QCheckBox(tr("Palette colours tint textured blocks")), "tinting", tr("Tinting"),
                         tr("When off, blocks that have a definition show only their flat colours"))) {
    setObjectName("projectSettings");
    setWindowTitle(tr("Project Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Settings& settings = session.project().settings;
    blockSize_->showValue(settings.blockSize);
    blockSize_->setProperty("shown", blockSize_->value());
    for (const int side : validResolutions) {
        resolution_->addItem(tr("%1 × %1 × %1 cells").arg(side), side);
    }
    resolution_->setCurrentIndex(resolution_->findData(settings.resolution));
    tinting_->setChecked(settings.tinting);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    for (QWidget* field : std::initializer_list<QWidget*>{blockSize_, resolution_, tinting_}) {
        form->addRow(field->accessibleName(), field);
    }
    form->addRow(hintLabel(tr("A new resolution resamples every shape. Blocks keep their size and place.")));
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ProjectSettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ProjectSettingsDialog::reject);
}

void ProjectSettingsDialog::accept() {
    if (running_) {
        return;
    }
    transaction_.emplace(session_.begin());
    const int resolution = resolution_->currentData().toInt();
    if (resolution == transaction_->base().settings.resolution) {
        commit(transaction_->base());
        return;
    }
    running_ = session_.jobs().run(
        tr("Resampling"), this,
        [=, project = transaction_->base()](const Progress& progress) {
            return resampleProject(project, resolution, progress);
        },
        [this](const Result<Resampled>& result) {
            running_.reset();
            if (!result && !result.error().cancelled) {
                session_.showError(tr("The project was not resampled."), toQt(result.error().message()));
            } else if (result && isVisible() && result->simplifiedShapes > acceptedLoss_) {
                confirmLoss(result->project, result->simplifiedShapes);
            } else if (result && isVisible()) {
                commit(result->project);
            }
        });
}

void ProjectSettingsDialog::reject() {
    if (running_) {
        running_->cancel();
    }
    QDialog::reject();
}

void ProjectSettingsDialog::confirmLoss(const Project& resampled, int simplifiedShapes) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, windowTitle(),
                        tr("Shapes that would lose detail at resolution %1: %2.\n\nUndo brings the detail back.")
                            .arg(resampled.settings.resolution)
                            .arg(simplifiedShapes),
                        QMessageBox::Cancel, this);
    box->setObjectName("detailWarning");
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* resample = box->addButton(tr("Resample"), QMessageBox::AcceptRole);
    resample->setObjectName("resample");
    connect(
        resample, &QPushButton::clicked, this,
        [=, this] {
            acceptedLoss_ = simplifiedShapes;
            commit(resampled);
        },
        Qt::QueuedConnection);
    box->open();
}

void ProjectSettingsDialog::commit(Project project) {
    if (transaction_->stale() || project.settings.resolution != resolution_->currentData().toInt()) {
        accept();
        return;
    }
    // The field rounds, so a size that was not touched is not written back.
    if (blockSize_->value() != blockSize_->property("shown").toDouble()) {
        project.settings.blockSize = blockSize_->value();
    }
    project.settings.tinting = tinting_->isChecked();
    session_.commit(*transaction_, tr("Project settings"), std::move(project));
    QDialog::accept();
}

} // namespace vx
