#include "app/gui/document/overwrite_guard.h"

#include "app/files/data_folder.h"

#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>

namespace vx {
namespace {

Claim claimOn(const QString& path) {
    return Claim(safetyFolder("open") + '/' + QString::fromStdString(keyOfPath(toPath(path))));
}

} // namespace

OverwriteGuard::OverwriteGuard(EditorSession& session, ProjectFile& file, QWidget& window)
    : QObject(&window), session_(session), file_(file), window_(window) {
    file.mayWrite = [this](const QString& path, const std::function<void()>& retry) { return allows(path, retry); };
    connect(&file, &ProjectFile::written, this, &OverwriteGuard::noteFile);
    connect(&session, &EditorSession::opened, this, [this] {
        knowinglyShared_.clear();
        noteFile();
        if (claim_ && claim_->isHeldElsewhere()) {
            session_.showStatus(tr("This project is also open in another window."));
        }
    });
}

void OverwriteGuard::noteFile() {
    if (claim_ && claim_->isHeld() && claimed_ == file_.path()) {
        return;
    }
    claim_.reset();
    claimed_ = file_.path();
    if (!claimed_.isEmpty()) {
        claim_.emplace(claimOn(claimed_));
    }
}

bool OverwriteGuard::allows(const QString& path, const std::function<void()>& retry) {
    const QFileInfo now(path);
    const bool ours = !file_.path().isEmpty() && realPath(toPath(path)) == realPath(toPath(file_.path()));
    const bool changed = ours && now.exists() && FileStamp::of(toPath(path)) != file_.version().stamp;
    const bool shared = path != knowinglyShared_ && !(ours && claim_->isHeld()) && claimOn(path).isHeldElsewhere();
    if (approved_ || (!changed && !shared)) {
        return true;
    }
    const QString fact = changed ? tr("%1 has changed on the disk since this window read it.")
                                 : tr("%1 is also open in another window.");
    auto* question =
        new QMessageBox(QMessageBox::Warning, tr("Save"),
                        fact.arg(now.fileName()) + "\n\n" +
                            tr("If you overwrite it, what is there now is kept under File > Earlier Versions."),
                        QMessageBox::Cancel, &window_);
    question->setObjectName("overwriteQuestion");
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* overwrite = question->addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
    QPushButton* elsewhere = question->addButton(tr("Save As…"), QMessageBox::AcceptRole);
    overwrite->setObjectName("overwrite");
    question->setDefaultButton(elsewhere);
    connect(elsewhere, &QPushButton::clicked, this, [this] { file_.saveAs(); });
    connect(overwrite, &QPushButton::clicked, this, [=, this] {
        const QScopedValueRollback approval(approved_, true);
        knowinglyShared_ = shared ? path : knowinglyShared_;
        retry();
    });
    question->open();
    return false;
}

} // namespace vx
