#pragma once

#include "views/session/editor_session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace vx {

class NumberField;

/// Block size, tinting and resolution, changed as one undo step. A new resolution resamples every shape, after a
/// warning if detail would be lost. It deletes itself.
class ProjectSettingsDialog : public QDialog {
    Q_OBJECT

public:
    ProjectSettingsDialog(EditorSession& session, QWidget* parent);

    void accept() override;
    void reject() override;

private:
    void confirmLoss(const Project& resampled, int simplifiedShapes);
    void commit(Project project);

    EditorSession& session_;
    NumberField* blockSize_;
    QComboBox* resolution_;
    QCheckBox* tinting_;
    std::optional<Transaction> transaction_;
    std::optional<Progress> running_;
    /// How many shapes the user has agreed may lose detail.
    int acceptedLoss_ = 0;
};

} // namespace vx
