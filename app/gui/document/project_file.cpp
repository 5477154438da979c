#include "gui/document/project_file.h"

#include "edit/asset_edits.h"
#include "files/save_project.h"
#include "gui/document/safety_store.h"
#include "gui/file_dialogs.h"
#include "gui/format_options.h"
#include "session/qt_convert.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMessageBox>

namespace vx {
namespace {

/// Returns the copies of bundled images that the file refers to.
Result<ImageCopies> saveWithOwnImages(Project project, const QString& path, const Progress& progress) {
    ImageCopies copies = planImageCopies(project, path);
    VX_TRY(makeImageCopies(copies));
    useImageCopies(project, copies);
    removeLeftoversBeside(path); // First, since they may be what has filled the disk.
    keepEarlierVersion(path);
    VX_TRY(saveProject(project, toPath(path), progress));
    return copies;
}

} // namespace

ProjectFile::ProjectFile(EditorSession& session, QWidget* window)
    : QObject(window), session_(session), window_(window) {
    window->installEventFilter(this);
    connect(&session, &EditorSession::changed, this, &ProjectFile::showTitle);
    connect(&session, &EditorSession::opened, this, [this] { imageCopies_.clear(); });
    connect(&session.jobs(), &JobRunner::crashed, this, [this] {
        saving_ = false;
        afterSave_ = {};
    });
}

QString ProjectFile::folder() const {
    return folder_.isEmpty() ? QDir::homePath() : folder_;
}

void ProjectFile::showTitle() {
    const QString shown = path_.isEmpty() ? tr("%1 (not saved yet)").arg(name_) : QFileInfo(path_).fileName();
    window_->setWindowTitle(QString(shown).replace("[*]", "[*][*]") + "[*] – Voxchisel");
    window_->setWindowModified(session_.document().modified());
}

void ProjectFile::startNew(const std::function<void()>& then) {
    settleChanges([this, then] {
        Project project;
        createAsset(project, AssetKind::Palette, tr("palette").toStdString());
        createAsset(project, AssetKind::Level, tr("level").toStdString());
        path_.clear();
        name_ = tr("Untitled");
        inputs_.clear();
        session_.open(std::move(project), tr("New project"));
        if (then) {
            then();
        }
    });
}

void ProjectFile::askToOpen() {
    askForFileToOpen(window_, tr("Open"), folder(), [this](const QString& path) { open(path); });
}

void ProjectFile::open(const QString& path) {
    askForImportOptions(window_, path, [=, this](const ImportOptions& options) {
        read(QFileInfo(path).absoluteFilePath(), isBundled(path), options);
    });
}

void ProjectFile::openTemplate(const QString& path) {
    read(path, true);
}

void ProjectFile::read(const QString& path, bool asTemplate, const ImportOptions& options) {
    opening_.cancel();
    opening_ = session_.jobs().run(
        tr("Opening %1").arg(QFileInfo(path).fileName()), this,
        [path, options](const Progress& progress) {
            return std::pair(openFile(toPath(path), options, progress), progress);
        },
        [=, this](const std::pair<Result<OpenedFile>, Progress>& result) {
            const auto& [file, progress] = result;
            if (progress.cancelled()) {
                return;
            }
            if (file) {
                settleChanges([=, this, opened = *file] { adopt(opened, path, asTemplate); });
            } else {
                session_.showError(tr("The file could not be opened."), toQt(file.error().message()));
            }
        });
}

void ProjectFile::adopt(OpenedFile file, const QString& path, bool asTemplate) {
    const QFileInfo info(path);
    path_ = file.isProjectFile && !asTemplate ? path : QString();
    name_ = asTemplate ? tr("Untitled") : info.completeBaseName();
    folder_ = asTemplate ? folder_ : info.path();
    inputs_ = std::move(file.inputs);
    session_.open(std::move(file.project), tr("Open %1").arg(info.fileName()));

    const Project& project = session_.project();
    if (project.objects.size() == 1 && project.levels.size() == 1 && project.levels[0].grid.empty() &&
        project.levels[0].instances->size() == 1) {
        const AssetId object = project.objects[0].id;
        session_.setEditedAsset(object);
        session_.setSelectedAsset(object);
    }
    // A project's warnings are about its images and settings, which the problems list follows by itself.
    if (!file.isProjectFile) {
        std::vector<Problem> problems;
        problems.reserve(file.warnings.size());
        for (const std::string& warning : file.warnings) {
            problems.push_back({toQt(warning)});
        }
        session_.setProblems("opening", std::move(problems));
    }
    if (!file.warnings.empty()) {
        session_.showStatus(tr("Opened with a warning: %1").arg(toQt(file.warnings.front())));
    }
}

void ProjectFile::resume(std::optional<OpenedFile> file, const QString& path, const QString& name, Project work) {
    opening_.cancel();
    if (file) {
        adopt(*std::move(file), path, isBundled(path));
    } else {
        startNew();
        name_ = name;
    }
    session_.commit(tr("Recover unsaved work"), std::move(work));
}

void ProjectFile::save(const std::function<void()>& then) {
    path_.isEmpty() ? saveAs(then) : write(path_, then);
}

void ProjectFile::saveAs(const std::function<void()>& then) {
    askForFileToWrite(window_, tr("Save As"), QDir(folder()).filePath(name_), {{tr("Voxchisel project"), "vxp"}},
                      [this, then](const QString& path, int) { write(path, then); });
}

void ProjectFile::write(const QString& path, const std::function<void()>& then) {
    if (saving_) {
        afterSave_ = [=, this] { write(path, then); };
        return;
    }
    if (mayWrite && !mayWrite(path, [=, this] { write(path, then); })) {
        return;
    }
    saving_ = true;
    const QFileInfo info(path);
    session_.jobs().runWrite(
        tr("Saving %1").arg(info.fileName()), this,
        [path, project = session_.document().committed()](const Progress& progress) {
            return saveWithOwnImages(project, path, progress);
        },
        [=, this, revision = session_.document().revision()](const Result<ImageCopies>& saved) {
            saving_ = false;
            const std::function<void()> waiting = std::exchange(afterSave_, {});
            if (!saved) {
                saved.error().cancelled
                    ? session_.showStatus(tr("Not saved"))
                    : session_.showError(tr("The project could not be saved."), toQt(saved.error().message()));
                return;
            }
            path_ = path;
            name_ = info.completeBaseName();
            folder_ = info.path();
            followCopies(*saved);
            session_.document().markSaved(revision);
            emit written();
            session_.showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            for (const auto& next : {then, waiting}) {
                if (next) {
                    next();
                }
            }
        });
}

void ProjectFile::followCopies(const ImageCopies& copies) {
    if (copies.empty()) {
        return;
    }
    // Steps that shared their profiles must still do so, or each undo would mesh everything again.
    std::optional<std::pair<Project, Project>> last;
    session_.document().rewriteSteps([&](Project& step) {
        if (!last || !last->first.profiles.sameAs(step.profiles)) {
            Project linked = step;
            useImageCopies(linked, copies);
            linked.images = last ? last->second.images : linked.images;
            last.emplace(step, std::move(linked));
        }
        step.profiles = last->second.profiles;
        step.images = last->second.images;
    });
    for (const auto& [original, copy] : copies) {
        imageCopies_[original] = copy;
    }
}

std::string ProjectFile::ownCopyOf(const std::string& image) const {
    const auto copy = imageCopies_.find(image);
    return copy != imageCopies_.end() ? copy->second : image;
}

void ProjectFile::settleChanges(const std::function<void()>& proceed) {
    if (saving_) {
        afterSave_ = [=, this] { settleChanges(proceed); };
        return;
    }
    if (!session_.document().modified()) {
        proceed();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Question, "Voxchisel", tr("Save the changes to %1?").arg(name_),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box->setObjectName("saveChanges");
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        box, &QDialog::finished, this,
        [=, this](int answer) {
            if (answer == QMessageBox::Save) {
                // Edits made while it saves are asked about again.
                save([=, this] { settleChanges(proceed); });
            } else if (answer == QMessageBox::Discard) {
                proceed();
            }
        },
        Qt::QueuedConnection);
    box->open();
}

bool ProjectFile::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::Close || mayClose_ || (!saving_ && !session_.document().modified())) {
        return false;
    }
    event->ignore();
    settleChanges([this] {
        mayClose_ = true;
        window_->close();
        mayClose_ = false;
    });
    return true;
}

} // namespace vx
