#include "app/gui/document/recovery_offer.h"

#include "views/session/qt_convert.h"

#include <QJsonDocument>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace vx {

RecoveryOffer::RecoveryOffer(EditorSession& session, ProjectFile& file, RecoveryWriter& writer, QWidget& window)
    : QObject(&window), session_(session), file_(file), window_(window), waiting_(RecoveryFolder::all()) {
    QTimer::singleShot(0, this, &RecoveryOffer::offerNext);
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
        if (lock_ && QFile::exists(offered_->newestWork())) {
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
    const QString name = origin["name"].toString(tr("Untitled"));
    const QDateTime kept = QFileInfo(offered_->newestWork()).lastModified();
    QString text = tr("Voxchisel did not close properly, and kept your unsaved work on\n\n%1\nas of %2.")
                       .arg(path.isEmpty() ? name : QDir::toNativeSeparators(path),
                            QLocale().toString(kept, QLocale::ShortFormat));
    if (const QFileInfo file(path); file.exists() && file.lastModified() > kept) {
        text +=
            "\n\n" + tr("The file was saved after that, so it may hold newer work. After recovering, Undo shows it.");
    }
    auto* box =
        new QMessageBox(QMessageBox::Information, tr("Recover Unsaved Work"), text, QMessageBox::NoButton, &window_);
    box->setObjectName("recoveryOffer");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    if (QPixmap picture(offered_->thumbnail()); !picture.isNull()) {
        const double ratio = window_.devicePixelRatio();
        picture = picture.scaledToWidth(qRound(160 * ratio), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(ratio);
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
            recover(path, name);
            return;
        }
        if (box->clickedButton() == discard) {
            discardOffered();
        }
        QTimer::singleShot(0, this, &RecoveryOffer::offerNext);
    });
    box->open();
}

void RecoveryOffer::recover(const QString& path, const QString& name) {
    struct Recovered {
        Project work;
        /// The project's own file, if it still opens.
        std::optional<ProjectFile::Reading> file;
    };
    session_.jobs().run(
        tr("Recovering"), this,
        [data = offered_->newestWork(), path](const Progress& progress) -> Result<Recovered> {
            VX_TRY_ASSIGN(OpenedFile work, openFile(toPath(data), {}, progress.part(0, 0.5)));
            Recovered recovered{std::move(work.project)};
            if (Result<ProjectFile::Reading> file = ProjectFile::readFile(path, {}, progress.part(0.5, 1))) {
                recovered.file = *std::move(file);
            }
            return recovered;
        },
        [=, this](Result<Recovered> recovered) {
            if (recovered && !session_.document().modified() && !file_.isSaving()) {
                file_.resume(std::move(recovered->file), path, name, std::move(recovered->work));
                session_.showStatus(tr("Recovered. Save to keep it."));
                applied_ = true;
                if (!session_.document().modified()) {
                    discardOffered();
                }
            } else if (recovered) {
                session_.showError(tr("The work was not recovered."),
                                   tr("This window has changes of its own. Start Voxchisel again to recover it."));
            } else if (!recovered.error().cancelled) {
                session_.showError(tr("The work could not be recovered."), toQt(recovered.error().message()));
            }
        });
}

void RecoveryOffer::discardOffered() {
    offered_->folder.removeRecursively();
    lock_.reset();
    applied_ = false;
}

} // namespace vx
