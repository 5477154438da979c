#include "app/gui/document/project_file.h"

#include "app/files/change_lock.h"
#include "app/files/content_hash.h"
#include "app/files/save_model.h"
#include "app/files/save_project.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/dialogs/format_options.h"
#include "app/gui/document/painted_files.h"
#include "app/gui/document/safety_store.h"
#include "core/edit/asset_edits.h"
#include "core/edit/profile_edits.h"
#include "importers/import_formats.h"
#include "views/session/qt_convert.h"
#include "views/session/typing.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace vx {

struct ProjectFile::Saved {
    /// Another program wrote the file after the user was last asked about it, so nothing was done.
    bool overtaken = false;
    /// Of the bundled images that the file refers to.
    ImageCopies copies;
    PaintedFiles painted;
    SaveReport report;
    Version version;
    /// What a model file cannot hold. If there is any, nothing was done.
    std::vector<std::string> losses;
};

ProjectFile::Version ProjectFile::Version::of(const QString& path) {
    // The stamp comes first: should the file change in between, it then counts as changed.
    return {FileStamp::of(toPath(path)), ContentHash::ofFile(toPath(path))};
}

Result<ProjectFile::Reading> ProjectFile::readFile(const QString& path, const ImportOptions& options,
                                                   const Progress& progress) {
    Version version =
        path.endsWith(".vxp", Qt::CaseInsensitive) || isSavableModel(toPath(path)) ? Version::of(path) : Version{};
    VX_TRY_ASSIGN(OpenedFile file, openFile(toPath(path), options, progress));
    return Reading{std::move(file), std::move(version)};
}

Result<ProjectFile::Saved> ProjectFile::saveInBackground(Project project, const QString& path, const FileStamp& seen,
                                                         bool isKnown, const Progress& progress) {
    VX_TRY_ASSIGN(const ChangeLock lock, ChangeLock::waitFor(toPath(path), progress));
    if (FileStamp::of(toPath(path)) != seen) {
        return Saved{.overtaken = true};
    }
    if (isSavableModel(toPath(path))) {
        removeLeftoversBeside(path);
        VX_TRY_ASSIGN(const ModelSave model, saveModel(project, toPath(path), progress, {SaveOptions::Keep::OrFail}));
        return Saved{.report = model.report, .version = Version::of(path), .losses = model.losses};
    }
    Saved saved;
    VX_TRY_ASSIGN(saved.painted, savePaint(project, path));
    saved.copies = planImageCopies(project, path);
    VX_TRY(makeImageCopies(saved.copies));
    relinkImages(project, saved.copies);
    removeLeftoversBeside(path); // First, since they may be what has filled the disk.
    // What this window wrote itself is also in its history, so saving new work matters more than a copy of that.
    const SaveOptions options{isKnown ? SaveOptions::Keep::IfPossible : SaveOptions::Keep::OrFail};
    VX_TRY_ASSIGN(saved.report, saveProject(project, toPath(path), progress, options));
    saved.version = Version::of(path);
    return saved;
}

ProjectFile::ProjectFile(EditorSession& session, QWidget* window)
    : QObject(window), session_(session), window_(window) {
    window->installEventFilter(this);
    connect(&session, &EditorSession::changed, this, &ProjectFile::showTitle);
    connect(&session, &EditorSession::opened, this, [this] {
        imageCopies_.clear();
        reloading_.cancel();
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

void ProjectFile::startNew(AssetKind first, const std::function<void()>& then) {
    settleChanges([this, first, then] {
        Project project;
        createAsset(project, AssetKind::Palette, tr("palette").toStdString());
        createAsset(project, first, (first == AssetKind::Level ? tr("level") : tr("model")).toStdString());
        path_.clear();
        name_ = tr("Untitled");
        origin_ = {};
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
        [path, options](const Progress& progress) { return readFile(path, options, progress); },
        [=, this](const Result<Reading>& reading) {
            if (reading) {
                settleChanges([=, this] {
                    // The save that it has just waited for may have been of this very file.
                    const bool outdated =
                        reading->version.stamp.exists && reading->version.stamp != FileStamp::of(toPath(path));
                    if (outdated && !session_.document().modified()) {
                        read(path, asTemplate, options);
                    } else {
                        adopt(*reading, path, asTemplate);
                    }
                });
            } else if (!reading.error().cancelled) {
                session_.showError(tr("The file could not be opened."), toQt(reading.error().message()));
            }
        });
}

void ProjectFile::reload() {
    reloading_.cancel();
    reloading_ = session_.jobs().run(
        tr("Reloading %1").arg(QFileInfo(path_).fileName()), this,
        [path = path_](const Progress& progress) { return readFile(path, {}, progress); },
        [this](Result<Reading> reading) {
            if (reading) {
                Document& document = session_.document();
                version_ = reading->version;
                document.replace(tr("Reload from the disk").toStdString(), std::move(reading->file.project));
                document.markSaved(document.revision());
                session_.showStatus(tr("Reloaded. Undo brings back what this window had."));
            } else if (!reading.error().cancelled) {
                session_.showError(tr("The project was not reloaded."), toQt(reading.error().message()));
            }
        });
}

void ProjectFile::adopt(Reading reading, const QString& path, bool asTemplate) {
    OpenedFile& file = reading.file;
    const QFileInfo info(path);
    const bool savesBack = isSavableModel(toPath(path)) && file.format == findImportFormat(path.toStdString());
    path_ = (file.isProjectFile || savesBack) && !asTemplate ? path : QString();
    name_ = asTemplate ? tr("Untitled") : info.completeBaseName();
    folder_ = asTemplate ? folder_ : info.path();
    origin_ = {.file = asTemplate ? std::filesystem::path() : toPath(path), .inputs = std::move(file.inputs)};
    version_ = reading.version;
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

void ProjectFile::resume(std::optional<Reading> file, const QString& path, const QString& name, Project work) {
    opening_.cancel();
    if (file) {
        adopt(*std::move(file), path, isBundled(path));
    } else {
        startNew();
        name_ = name;
    }
    session_.document().replace(tr("Recover unsaved work").toStdString(), std::move(work));
}

void ProjectFile::save(const std::function<void()>& then) {
    write({.then = then});
}

bool ProjectFile::isProject() const {
    return !path_.isEmpty() && !isSavableModel(toPath(path_));
}

void ProjectFile::saveQuietly() {
    if (isProject()) {
        write({.quiet = true});
    }
}

void ProjectFile::offerProject(const std::vector<std::string>& losses, const std::function<void()>& then) {
    constexpr std::size_t mostListed = 10;
    QString text =
        tr("%1 was not saved, because that format would lose some of this work:").arg(QFileInfo(path_).fileName()) +
        '\n';
    for (const std::string& loss : losses | std::views::take(mostListed)) {
        text += "\n• " + toQt(loss);
    }
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("Save"), text + "\n\n" + tr("A Voxchisel project holds all of it."),
                        QMessageBox::Cancel, window_);
    box->setObjectName("saveAsProject");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* project = box->addButton(tr("Save as a Project…"), QMessageBox::AcceptRole);
    project->setObjectName("asProject");
    box->setDefaultButton(project);
    connect(project, &QPushButton::clicked, this, [=, this] { saveAs(then); }, Qt::QueuedConnection);
    box->open();
}

void ProjectFile::saveAs(const std::function<void()>& then) {
    askForFileToWrite(window_, tr("Save As"), QDir(folder()).filePath(name_), {{tr("Voxchisel project"), "vxp"}},
                      [this, then](const QString& path, int) { write({path, then}); });
}

void ProjectFile::write(const SaveRequest& request) {
    if (saving_) {
        waitingSaves_.push_back(request);
        return;
    }
    const QString path = request.path.isEmpty() ? path_ : request.path;
    if (path.isEmpty()) {
        saveAs(request.then);
        return;
    }
    const FileStamp seen = FileStamp::of(toPath(path));
    if (mayWrite && !mayWrite(path, [=, this] { write({path, request.then, request.quiet}); })) {
        return;
    }
    saving_ = true;
    reloading_.cancel();
    session_.jobs().runWrite(
        tr("Saving %1").arg(QFileInfo(path).fileName()), this,
        [=, project = session_.document().committed(), isKnown = seen == version_.stamp](const Progress& progress) {
            return saveInBackground(project, path, seen, isKnown, progress);
        },
        [=, this, revision = session_.document().revision()](const Result<Saved>& saved) {
            saving_ = false;
            std::vector<SaveRequest> waiting = std::exchange(waitingSaves_, {});
            std::function<void()> after = std::exchange(afterSaves_, {});
            if (saved && !saved->overtaken && saved->losses.empty()) {
                noteSaved(*saved, path, revision, request.quiet);
                if (request.then) {
                    request.then();
                }
            } else {
                // A plain Save behind it was meant for this file too, and must not fall back on the one before.
                std::erase_if(waiting, [](const SaveRequest& next) { return next.path.isEmpty(); });
                after = nullptr;
                if (saved && saved->overtaken) {
                    write(request);
                } else if (saved) {
                    offerProject(saved->losses, request.then);
                } else if (saved.error().cancelled) {
                    session_.showStatus(tr("Not saved"));
                } else {
                    session_.showError(tr("The project could not be saved."), toQt(saved.error().message()));
                }
            }
            std::ranges::for_each(waiting, std::bind_front(&ProjectFile::write, this));
            if (after) {
                after();
            }
        });
}

void ProjectFile::noteSaved(const Saved& saved, const QString& path, std::uint64_t revision, bool quiet) {
    const QFileInfo info(path);
    path_ = path;
    name_ = info.completeBaseName();
    folder_ = info.path();
    version_ = saved.version;
    if (const std::filesystem::path before = std::exchange(origin_.file, toPath(path)); before != origin_.file) {
        origin_.inputs.push_back(origin_.file);
        if (!before.empty()) {
            origin_.formerFiles.push_back(before);
        }
    }
    followSavedImages(session_.document(), saved.copies, saved.painted);
    for (const auto& [original, copy] : saved.copies) {
        imageCopies_[original] = copy;
    }
    session_.document().markSaved(revision);
    emit written();
    std::vector<Problem> problems;
    if (!saved.report.earlierVersion) {
        problems.push_back(
            {tr("The last save kept no earlier version: %1").arg(toQt(saved.report.earlierVersion.error().message()))});
    }
    session_.setProblems("versions", std::move(problems));
    if (!quiet) {
        session_.showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    }
}

std::string ProjectFile::ownCopyOf(const std::string& image) const {
    const auto copy = imageCopies_.find(image);
    return copy != imageCopies_.end() ? copy->second : image;
}

void ProjectFile::settleChanges(const std::function<void()>& proceed) {
    finishTyping();
    if (saving_) {
        afterSaves_ = [=, this] { settleChanges(proceed); };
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
    if (event->type() != QEvent::Close || mayClose_) {
        return false;
    }
    finishTyping();
    if (!saving_ && !session_.document().modified()) {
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
