#include "app/gui/document/recovery_writer.h"

#include "app/files/save_png.h"
#include "app/files/save_project.h"
#include "app/files/staged_output.h"
#include "app/gui/document/safety_store.h"
#include "core/raster/renderer.h"
#include "views/session/qt_convert.h"

#include <QJsonDocument>
#include <QJsonObject>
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

std::shared_ptr<Claim> RecoveryFolder::lock() const {
    auto claim = std::make_shared<Claim>(folder.path() + ".lock");
    return claim->isHeldElsewhere() ? nullptr : claim;
}

RecoveryWriter::RecoveryWriter(EditorSession& session, ProjectFile& file, QObject* parent)
    : QObject(parent), session_(session), file_(file),
      own_{safetyFolder("recovery") + '/' + QUuid::createUuid().toString(QUuid::Id128)} {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &RecoveryWriter::write);
    connect(&session, &EditorSession::changed, this, &RecoveryWriter::schedule);
    connect(&file, &ProjectFile::written, this, &RecoveryWriter::write);
    connect(&session, &EditorSession::opened, this, [this] {
        ++opening_;
        thumbnailRest_.stop();
    });
    thumbnailRest_.setSingleShot(true);
    connect(&thumbnailRest_, &QTimer::timeout, this, &RecoveryWriter::drawThumbnail);
}

RecoveryWriter::~RecoveryWriter() {
    writer_.stop(); // These wait for their threads, which may be writing into the folder.
    painter_.stop();
    own_.folder.removeRecursively();
}

RecoveryWriter::Content RecoveryWriter::wanted() const {
    if (!session_.document().modified()) {
        return {};
    }
    return {session_.document().revision(), opening_,
            QJsonDocument(QJsonObject{{"name", file_.name()}, {"path", file_.path()}}).toJson()};
}

void RecoveryWriter::schedule() {
    // Further edits never put it off, so steady work is written too.
    if (!session_.document().modified() && written_.revision != 0) {
        delay_.start(0ms);
    } else if (!delay_.isActive() && wanted() != written_) {
        delay_.start(500ms);
    }
}

Result<> RecoveryWriter::store(const RecoveryFolder& own, const Content& before, const Content& after,
                               const Project& project, const Progress& progress) {
    // One project's data must never lie beside another's name. Under a new name for the same project, it stays.
    if (after.revision == 0 || after.opening != before.opening) {
        QFile::remove(own.project());
        QFile::remove(own.rescued());
        QFile::remove(own.thumbnail());
    }
    if (after.revision == 0) {
        return {};
    }
    if (after.origin != before.origin || !QFile::exists(own.origin())) {
        VX_TRY(writeWholeFile(toPath(own.origin()), after.origin.toStdString(), StagedOutput::Care::Durable));
    }
    VX_TRY(saveProject(project, toPath(own.project()), progress, {.rescueFile = toPath(own.rescued())}));
    QFile::remove(own.rescued());
    return {};
}

void RecoveryWriter::write() {
    const Content content = wanted();
    if (writer_.busy()) {
        return;
    }
    if (content == written_) { // As when a save came before the first write.
        emit caughtUp();
        return;
    }
    lock_ = lock_ && lock_->isHeld() ? lock_ : own_.lock();
    const auto work = [own = own_, before = written_, content, project = session_.document().committed()](
                          const Progress& progress) { return store(own, before, content, project, progress); };
    writer_.run(work, [this, content](const Result<>& result) {
        if (!result) {
            const QString cause = toQt(result.error().message());
            session_.setProblems("recovery", {{tr("Recovery data cannot be written, so save often: %1").arg(cause)}});
            // Anything may be on the disk now, so the next write starts afresh, even if there is nothing left to keep.
            written_ = {std::numeric_limits<std::uint64_t>::max(), content.opening};
            delay_.start(10s);
            return;
        }
        written_ = content;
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
    if (written_.revision == 0) {
        thumbnailRest_.stop();
        painter_.cancel();
        drawnRevision_ = 0;
        return;
    }
    if (written_.revision == drawnRevision_ || thumbnailRest_.isActive()) {
        return;
    }
    drawnRevision_ = written_.revision;
    thumbnailRest_.start(20s);
    painter_.cancel();
    painter_.run(
        [file = own_.thumbnail(), project = session_.document().committed(),
         asset = session_.stage().asset](const Progress& progress) {
            const Result<Image> image = renderThumbnail(project, sceneOf(project, asset), 320, 320, progress);
            return image ? savePng(*image, toPath(file)).has_value() : !progress.cancelled() && QFile::remove(file);
        },
        [](const Result<bool>& /*drawn*/) {});
}

} // namespace vx
