#include "gui/recovery_writer.h"

#include "files/save_project.h"
#include "gui/safety_store.h"
#include "raster/renderer.h"
#include "session/qt_convert.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QUuid>

namespace vx {

using namespace std::chrono_literals;

std::vector<RecoveryFolder> RecoveryFolder::all() {
    std::vector<RecoveryFolder> found;
    for (const QFileInfo& entry :
         QDir(safetyFolder("recovery")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        found.push_back({entry.filePath()});
    }
    return found;
}

std::shared_ptr<QLockFile> RecoveryFolder::lock() const {
    auto held = std::make_shared<QLockFile>(folder.path() + ".lock");
    held->setStaleLockTime(0); // It lapses only when its process is gone.
    return held->tryLock() ? held : nullptr;
}

RecoveryWriter::RecoveryWriter(EditorSession& session, ProjectFile& file, QObject* parent)
    : QObject(parent), session_(session), file_(file),
      own_{safetyFolder("recovery") + '/' + QUuid::createUuid().toString(QUuid::Id128)} {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &RecoveryWriter::write);
    connect(&session, &EditorSession::changed, this, &RecoveryWriter::schedule);
    connect(&session, &EditorSession::opened, this, [this] { thumbnailExpiry_ = {}; });
}

RecoveryWriter::~RecoveryWriter() {
    writer_.reset(); // These wait for their threads, which may be writing into the folder.
    painter_.reset();
    own_.folder.removeRecursively();
}

std::uint64_t RecoveryWriter::wanted() const {
    return session_.document().modified() ? session_.document().revision() : 0;
}

void RecoveryWriter::schedule() {
    // Further edits never put it off, so steady work is written too.
    if (wanted() != written_ && !delay_.isActive()) {
        delay_.start(wanted() == 0 ? 0ms : 500ms);
    }
}

void RecoveryWriter::write() {
    if (writer_->busy() || wanted() == written_) {
        return;
    }
    lock_ = lock_ ? lock_ : own_.lock();
    const std::uint64_t revision = wanted();
    const QByteArray origin = QJsonDocument(QJsonObject{{"name", file_.name()}, {"path", file_.path()}}).toJson();
    const auto work = [own = own_, revision, origin,
                       project = session_.document().committed()](const Progress& progress) -> std::optional<Result<>> {
        own.folder.mkpath(own.folder.path());
        QFile previous(own.origin());
        const bool sameOrigin = previous.open(QIODevice::ReadOnly) && previous.readAll() == origin;
        if (revision == 0 || !sameOrigin) { // One project's data must never lie beside another's name.
            QFile::remove(own.project());
        }
        if (QSaveFile next(own.origin()); !sameOrigin && next.open(QIODevice::WriteOnly)) {
            next.write(origin);
            next.commit();
        }
        return revision == 0 ? Result<>() : saveProject(project, toPath(own.project()), progress);
    };
    writer_->run(work, [this, revision](const std::optional<Result<>>& result) {
        if (!result || !*result) {
            const QString cause = result ? toQt(result->error().message()) : tr("out of memory");
            session_.setProblems("recovery", {{tr("Recovery data cannot be written, so save often: %1").arg(cause)}});
            delay_.start(10s);
            return;
        }
        written_ = revision;
        session_.setProblems("recovery", {});
        if (wanted() != written_) {
            delay_.start(delay_.isActive() ? delay_.remainingTimeAsDuration() : 0ms);
        } else {
            emit caughtUp();
        }
        drawThumbnail();
    });
}

void RecoveryWriter::drawThumbnail() {
    if (written_ == 0 || !thumbnailExpiry_.hasExpired() || painter_->busy()) {
        return;
    }
    thumbnailExpiry_.setRemainingTime(20s);
    painter_->run(
        [file = own_.thumbnail(), project = session_.document().committed(),
         asset = session_.editedAsset()](const Progress& progress) {
            const Result<Image> image = renderThumbnail(project, sceneOf(project, asset), 160, 160, progress);
            return image ? toQt(*image).save(file) : QFile::remove(file);
        },
        [](bool /*drawn*/) {});
}

} // namespace vx
