#include "gui/recovery_offer.h"

#include "session/qt_convert.h"

#include <QJsonDocument>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace vx {

RecoveryOffer::RecoveryOffer(EditorSession& session, ProjectFile& file, RecoveryWriter& writer, QWidget& window)
    : QObject(&window), session_(session), file_(file), window_(window), waiting_(RecoveryFolder::all()) {
    QTimer::singleShot(0, this, &RecoveryOffer::offerNext);
    const auto apply = [this] {
        if (recovered_) {
            session_.commit(tr("Recover unsaved work"), *std::exchange(recovered_, std::nullopt));
            session_.showStatus(tr("Recovered. Save to keep it."));
            applied_ = true;
            if (!session_.document().modified()) {
                discardOffered();
            }
        }
    };
    connect(&session, &EditorSession::opened, this, apply, Qt::QueuedConnection);
    // The old data stays until this window has written its own, in case it crashes again.
    connect(&writer, &RecoveryWriter::caughtUp, this, [this] {
        if (applied_) {
            discardOffered();
        }
    });
}

void RecoveryOffer::offerNext() {
    if (!waiting_.empty() && session_.jobs().busy()) { // The file that the editor was started with is still opening.
        connect(&session_.jobs(), &JobRunner::changed, this, &RecoveryOffer::offerNext,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    while (!waiting_.empty()) {
        offered_ = waiting_.front();
        waiting_.erase(waiting_.begin());
        lock_ = offered_->lock();
        if (lock_ && QFile::exists(offered_->project())) {
            ask();
            return;
        }
        if (lock_) {
            discardOffered();
        }
    }
    lock_.reset();
}

void RecoveryOffer::ask() {
    QFile originFile(offered_->origin());
    const QJsonDocument origin =
        QJsonDocument::fromJson(originFile.open(QIODevice::ReadOnly) ? originFile.readAll() : QByteArray());
    const QString path = origin["path"].toString();
    const QString name = path.isEmpty() ? origin["name"].toString(tr("Untitled")) : QDir::toNativeSeparators(path);
    const QString time = QLocale().toString(QFileInfo(offered_->project()).lastModified(), QLocale::ShortFormat);
    auto* box = new QMessageBox(
        QMessageBox::Information, tr("Recover Unsaved Work"),
        tr("Voxchisel did not close properly, and kept your unsaved work on\n\n%1\nas of %2.").arg(name, time),
        QMessageBox::NoButton, &window_);
    box->setObjectName("recoveryOffer");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    if (const QPixmap picture(offered_->thumbnail()); !picture.isNull()) {
        box->setIconPixmap(picture);
    }
    QPushButton* accept = box->addButton(tr("Recover"), QMessageBox::AcceptRole);
    QPushButton* discard = box->addButton(tr("Discard"), QMessageBox::DestructiveRole);
    box->setEscapeButton(box->addButton(tr("Later"), QMessageBox::RejectRole));
    box->setDefaultButton(accept);
    accept->setObjectName("recoverWork");
    discard->setObjectName("discardWork");
    connect(box, &QDialog::finished, this, [=, this] {
        if (box->clickedButton() == accept) {
            recover(path);
            return;
        }
        if (box->clickedButton() == discard) {
            discardOffered();
        }
        QTimer::singleShot(0, this, &RecoveryOffer::offerNext);
    });
    box->open();
}

void RecoveryOffer::recover(const QString& path) {
    session_.jobs().run(
        tr("Recovering"), this,
        [data = offered_->project(), path](const Progress& progress) {
            return std::pair(openFile(toPath(data), {}, progress),
                             !path.isEmpty() && openFile(toPath(path), {}, progress).has_value());
        },
        [this, path](const std::pair<Result<OpenedFile>, bool>& result) {
            const auto& [data, fileOpens] = result;
            if (data && !session_.document().modified()) {
                recovered_ = data->project;
                fileOpens ? file_.open(path) : file_.startNew();
            } else if (data) {
                session_.showError(tr("The work was not recovered."),
                                   tr("This window has changes of its own. Start Voxchisel again to recover it."));
            } else if (!data.error().cancelled) {
                session_.showError(tr("The work could not be recovered."), toQt(data.error().message()));
            }
        });
}

void RecoveryOffer::discardOffered() {
    offered_->folder.removeRecursively();
    lock_.reset();
    applied_ = false;
}

} // namespace vx
