#include "app/gui/document/reload_offer.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace vx {

ReloadOffer::ReloadOffer(EditorSession& session, ProjectFile& file, QWidget& window)
    : QObject(&window), session_(session), file_(file), window_(window) {
    connect(&session, &EditorSession::opened, this, &ReloadOffer::followFile);
    connect(&file, &ProjectFile::written, this, &ReloadOffer::followFile);
    connect(&watch_, &FileWatch::mayHaveChanged, this, &ReloadOffer::look);
}

void ReloadOffer::followFile() {
    told_.reset();
    reader_.cancel();
    if (question_) {
        question_->reject();
    }
    watch_.watch(file_.path().isEmpty() ? std::set<std::string>() : std::set{file_.path().toStdString()});
    watch_.lookSoon();
}

void ReloadOffer::look() {
    if (file_.isSaving() || reader_.busy()) {
        watch_.lookSoon();
        return;
    }
    if (told_ && told_->hash == file_.version().hash) { // It has been reloaded since.
        told_.reset();
    }
    const FileStamp now = FileStamp::of(toPath(file_.path()));
    if (!file_.path().isEmpty() && now != file_.version().stamp && !(told_ && now == told_->stamp)) {
        reader_.run([path = file_.path()](const Progress&) { return ProjectFile::Version::of(path); },
                    [this](const Result<ProjectFile::Version>& version) {
                        if (version && !file_.isSaving()) {
                            hear(*version);
                        }
                    });
    }
}

void ReloadOffer::hear(const ProjectFile::Version& now) {
    if (now.hash && now.hash == file_.version().hash) { // Only touched, or changed back.
        file_.setStamp(now.stamp);
        told_.reset();
        if (question_) {
            question_->reject();
        }
        return;
    }
    if (const auto before = std::exchange(told_, now); before && before->hash == now.hash) {
        return;
    }
    const bool hadChanges = session_.document().modified();
    session_.document().markUnsaved(); // What the window shows is in no file now.
    if (!now.stamp.exists) {
        session_.showStatus(
            tr("%1 is gone from the disk. Save to write it again.").arg(QFileInfo(file_.path()).fileName()));
    } else if (!question_ || !question_->isVisible()) {
        ask(hadChanges);
    }
}

void ReloadOffer::ask(bool hadChanges) {
    const QString text =
        tr("Another program has changed %1.").arg(QFileInfo(file_.path()).fileName()) + "\n\n" +
        (hadChanges ? tr("This window has unsaved changes too. After reloading, Undo brings them back.")
                    : tr("After reloading, Undo brings back what this window has now."));
    question_ = new QMessageBox(QMessageBox::Question, tr("Reload"), text, QMessageBox::NoButton, &window_);
    question_->setObjectName("reloadOffer");
    question_->setTextFormat(Qt::PlainText);
    question_->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* reload = question_->addButton(tr("Reload"), QMessageBox::AcceptRole);
    QPushButton* keep = question_->addButton(tr("Keep Mine"), QMessageBox::RejectRole);
    reload->setObjectName("reload");
    keep->setObjectName("keepMine");
    question_->setDefaultButton(hadChanges ? keep : reload);
    question_->setEscapeButton(keep);
    connect(reload, &QPushButton::clicked, &file_, &ProjectFile::reload);
    question_->open();
}

} // namespace vx
