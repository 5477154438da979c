#include "app/gui/document/image_keeper.h"

#include "app/files/image_files.h"
#include "app/files/utf8_path.h"
#include "app/gui/bundled/bundled_files.h"
#include "app/gui/document/png_copy.h"
#include "app/gui/document/project_file.h"
#include "core/edit/problems.h"
#include "core/edit/profile_edits.h"
#include "views/session/qt_convert.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>

namespace vx {
namespace {

constexpr auto imageEditorSetting = "images/editor";
constexpr auto imageFolderSetting = "images/folder";

std::pair<std::string, ImageFile> readAnyImage(const QString& file) {
    const std::string path = QDir::cleanPath(QFileInfo(file).absoluteFilePath()).toStdString();
    if (ImageFile own = loadImageFile(path); own.pixels || !QImageReader(file).canRead()) {
        return {path, std::move(own)};
    }
    const Result<std::string> copy = copyAsPng(toQt(path));
    return copy ? std::pair(*copy, loadImageFile(*copy)) : std::pair(path, ImageFile{nullptr, copy.error().cause});
}

} // namespace

ImageKeeper::ImageKeeper(EditorSession& session, ProjectFile& file, QWidget& window)
    : ImageSource(&window), session_(session), file_(file), window_(window) {
    connect(&watch_, &FileWatch::mayHaveChanged, this, &ImageKeeper::readChanged);
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        const auto hasReferences = [this](const auto& change) {
            const GridAsset* asset = session_.project().findGridAsset(change.second);
            return asset != nullptr && !asset->references.empty();
        };
        if (changes.images || changes.touches(AssetKind::Profile) ||
            std::ranges::any_of(changes.assets, hasReferences)) {
            noteProjectImages();
        }
    });
    connect(&session, &EditorSession::opened, this, [this] {
        worker_.cancel();
        stamps_.clear();
        noteProjectImages();
    });
}

void ImageKeeper::load(const QStringList& files, QObject* receiver, Loaded loaded) {
    const auto work = [files](const Progress& progress) -> Result<Files> {
        Files results;
        for (qsizetype index = 0; index < files.size() && !progress.cancelled(); ++index) {
            results.push_back(readAnyImage(files[index]));
            progress.report(static_cast<double>(index + 1) / static_cast<double>(files.size()));
        }
        return results;
    };
    session_.jobs().run(tr("Reading images"), receiver, work, [this, loaded = std::move(loaded)](Result<Files> read) {
        QStringList failures;
        if (!read && !read.error().cancelled) {
            failures << toQt(read.error().message());
        }
        Files results = std::move(read).value_or(Files{});
        std::vector<std::string> paths;
        for (const auto& [path, file] : results) {
            if (file.pixels) {
                paths.push_back(path);
            } else {
                failures << tr("%1: %2").arg(toQt(path), toQt(file.problem));
            }
        }
        std::erase_if(results, [](const auto& result) { return !result.second.pixels; });
        store(results);
        if (!paths.empty()) {
            loaded(paths);
        }
        if (!failures.isEmpty()) {
            session_.showError(tr("An image could not be read."), failures.join('\n'));
        }
    });
}

void ImageKeeper::choose(const QString& title, bool many, QObject* receiver, Loaded loaded) {
    newChooser(title, many, receiver, std::move(loaded))->open();
}

void ImageKeeper::chooseTileSheet(QObject* receiver, Loaded loaded) {
    QFileDialog* dialog = newChooser(tr("Tile Sheet"), false, receiver, std::move(loaded));
    if (dialog->directory() == QDir(sampleArtFolder())) {
        dialog->selectFile("tiles.png");
    }
    dialog->open();
}

QFileDialog* ImageKeeper::newChooser(const QString& title, bool many, QObject* receiver, Loaded loaded) {
    QString folder = QSettings().value(imageFolderSetting).toString();
    if (!QFileInfo(folder).isDir()) {
        folder = stamps_.empty() ? sampleArtFolder() : QFileInfo(toQt(stamps_.begin()->first)).path();
    }
    auto* dialog = new QFileDialog(&window_, title, folder, tr("Images (*.%1)").arg(suffixes().join(" *.")));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (const QString samples = sampleArtFolder(); !samples.isEmpty()) {
        QList<QUrl> places = dialog->sidebarUrls();
        places.removeAll(QUrl::fromLocalFile(samples));
        dialog->setSidebarUrls(places << QUrl::fromLocalFile(samples));
        // Qt stores the sidebar for every program of the user's.
        connect(dialog, &QDialog::finished, dialog, [dialog, samples] {
            QList<QUrl> kept = dialog->sidebarUrls();
            kept.removeAll(QUrl::fromLocalFile(samples));
            dialog->setSidebarUrls(kept);
        });
    }
    dialog->setFileMode(many ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::filesSelected, receiver,
            [this, receiver, loaded = std::move(loaded)](const QStringList& files) {
                QSettings().setValue(imageFolderSetting, QFileInfo(files.value(0)).path());
                load(files, receiver, loaded);
            });
    return dialog;
}

void ImageKeeper::relink(const std::string& path) {
    choose(tr("Find %1").arg(fileNameOf(path)), false, this,
           [this, path](const std::vector<std::string>& found) { relinkTo(path, found.front()); });
}

void ImageKeeper::relinkTo(const std::string& lost, const std::string& found) {
    // Files usually move together, so the other missing ones are looked for beside it.
    std::map<std::string, std::string> moves{{lost, found}};
    const QDir folder = QFileInfo(toQt(found)).dir();
    for (const ProjectProblem& problem : findProblems(session_.project())) {
        const QString name = fileNameOf(problem.path);
        if (!problem.path.empty() && !QFileInfo::exists(toQt(problem.path)) && folder.exists(name)) {
            moves.emplace(problem.path, folder.filePath(name).toStdString());
        }
    }
    session_.edit(tr("Relink %1").arg(fileNameOf(lost)), [&](Project& project) { relinkImages(project, moves); });
    session_.showStatus(tr("Images relinked: %1.").arg(moves.size()));
}

void ImageKeeper::offerOwnCopy(const std::string& path) {
    auto* box = new QMessageBox(
        QMessageBox::Information, tr("Edit Image"),
        tr("%1 is part of Voxchisel. Saving the project gives it a copy of its own, which then opens for editing.")
            .arg(fileNameOf(path)),
        QMessageBox::Save | QMessageBox::Cancel, &window_);
    box->setObjectName("ownCopyOffer");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        box, &QDialog::finished, this,
        [this, path](int answer) {
            if (answer == QMessageBox::Save) {
                file_.save([=, this] { openInEditor(file_.ownCopyOf(path)); });
            }
        },
        Qt::QueuedConnection);
    box->open();
}

void ImageKeeper::openInEditor(const std::string& path) {
    if (session_.project().images.painted().contains(path)) {
        session_.showStatus(tr("Save first: %1 has paint that is not in its file yet.").arg(fileNameOf(path)));
        return;
    }
    if (isBundled(toQt(path))) {
        offerOwnCopy(path);
        return;
    }
    const QString program = QSettings().value(imageEditorSetting).toString();
    const bool started = program.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(path)))
                                           : QProcess::startDetached(program, {toQt(path)});
    if (started) {
        session_.showStatus(tr("Opened %1. Save it there, and it reloads here.").arg(fileNameOf(path)));
    } else {
        session_.showError(
            tr("%1 could not be opened in an image editor.").arg(fileNameOf(path)),
            (program.isEmpty() ? tr("The system has no program for it.") : tr("%1 did not start.").arg(program)) + ' ' +
                tr("Set one with Assets > Choose Image Editor."));
    }
}

void ImageKeeper::chooseEditor() {
    auto* dialog = new QFileDialog(&window_, tr("Choose the Program That Edits Images"),
                                   QSettings().value(imageEditorSetting).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [](const QString& program) { QSettings().setValue(imageEditorSetting, program); });
    dialog->open();
}

void ImageKeeper::noteProjectImages() {
    for (const std::string& path : imagePathsOf(session_.project())) {
        if (!stamps_.contains(path)) {
            stamps_[path] = FileStamp::of(pathFromUtf8(path));
        }
        if (session_.project().images.find(path) == nullptr) {
            watch_.lookSoon();
        }
    }
    const auto paths = std::views::keys(stamps_);
    watch_.watch({paths.begin(), paths.end()});
}

void ImageKeeper::readChanged() {
    std::map<std::string, FileStamp> changed;
    for (const auto& [path, stamp] : stamps_) {
        if (const FileStamp now = FileStamp::of(pathFromUtf8(path));
            now != stamp || session_.project().images.find(path) == nullptr) {
            changed[path] = now;
        }
    }
    if (changed.empty()) {
        return;
    }
    const auto read = [changed](const Progress& progress) {
        Files files;
        CaseFinder finder;
        for (auto next = changed.begin(); next != changed.end() && !progress.cancelled(); ++next) {
            files.emplace_back(next->first, loadImageFile(next->first, finder));
        }
        return files;
    };
    worker_.cancel();
    worker_.run(read, [this, changed](const Result<Files>& files) {
        if (files) {
            for (const auto& [path, stamp] : changed) {
                stamps_[path] = stamp;
            }
            store(*files);
        }
    });
}

void ImageKeeper::store(const Files& files) {
    ImageLibrary library = session_.project().images;
    for (const auto& [path, file] : files) {
        library.put(path, file);
    }
    session_.document().setImages(std::move(library));
}

} // namespace vx
