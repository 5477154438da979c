#include "app/gui/document/source_watcher.h"

#include "app/files/utf8_path.h"
#include "core/base/path_text.h"
#include "views/session/background_edit.h"
#include "views/session/qt_convert.h"

#include <QMessageBox>
#include <QPushButton>

namespace vx {

SourceWatcher::SourceWatcher(EditorSession& session, QWidget& window)
    : QObject(&window), session_(session), window_(window) {
    connect(&watch_, &FileWatch::mayHaveChanged, this, &SourceWatcher::lookAtFiles);
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        // Not for each move of a drag, which changes no source.
        if (changes.touches(AssetKind::Object) &&
            session_.project().objects.sameAs(session_.document().committed().objects)) {
            followProject();
        }
    });
    connect(&session, &EditorSession::opened, this, [this] {
        if (question_) {
            question_->reject();
        }
        sources_.clear();
        followProject();
    });
}

void SourceWatcher::followProject() {
    const std::vector<std::string> paths = sourcePaths(session_.document().committed());
    std::erase_if(sources_, [&](const auto& source) { return !std::ranges::binary_search(paths, source.first); });
    std::vector<Reading> readings;
    for (const std::string& path : paths) {
        if (sources_.try_emplace(path).second) {
            readings.push_back({path});
        }
    }
    watch_.watch({paths.begin(), paths.end()});
    read(std::move(readings));
    listProblems();
}

void SourceWatcher::lookAtFiles() {
    std::vector<Reading> readings;
    for (const auto& [path, source] : sources_) {
        if (source.stamp != FileStamp::of(pathFromUtf8(path))) {
            readings.push_back({path, true});
        }
    }
    read(std::move(readings));
}

void SourceWatcher::reimportChanged() {
    session_.showStatus(tr("Source files checked: %1.").arg(sources_.size()));
    std::vector<Reading> readings;
    readings.reserve(sources_.size());
    for (const auto& [path, source] : sources_) {
        readings.push_back({path, true});
    }
    read(std::move(readings));
}

void SourceWatcher::read(std::vector<Reading> readings) {
    if (readings.empty()) {
        return;
    }
    for (Reading& reading : readings) {
        sources_[reading.path].stamp = reading.stamp = FileStamp::of(pathFromUtf8(reading.path));
    }
    const QString title =
        readings.size() == 1 ? tr("Reading %1").arg(toQt(fileNameOf(readings[0].path))) : tr("Reading source files");
    const auto work = [readings, imported = sourceDigests(session_.document().committed())](const Progress& progress) {
        std::vector<Reading> done = readings;
        for (Reading& reading : done) {
            reading.digest = progress.cancelled() ? failCancelled() : digestOfFile(pathFromUtf8(reading.path));
            if (const auto known = imported.find(reading.path);
                reading.mayReimport && reading.digest && known != imported.end()) {
                if (auto model = openIfChanged(reading.path, known->second, progress); !model) {
                    reading.digest = std::unexpected(model.error());
                } else if (*model) {
                    const Result<> filled = requireVoxels((*model)->file);
                    reading.digest =
                        filled ? Result<std::string>((*model)->file.digest) : std::unexpected(filled.error());
                    reading.model = filled ? std::optional(std::move((*model)->file)) : std::nullopt;
                }
            }
        }
        return done;
    };
    session_.jobs().run(title, this, work, [this](Result<std::vector<Reading>> done) {
        if (done) {
            take(*std::move(done));
        } else if (!done.error().cancelled) {
            session_.showError(tr("The source files could not be read."), toQt(done.error().message()));
        }
    });
}

void SourceWatcher::take(std::vector<Reading> readings) {
    std::vector<ModelFile> models;
    for (Reading& reading : readings) {
        // Otherwise it has changed again, and another reading is on its way.
        if (const auto source = sources_.find(reading.path);
            source != sources_.end() && source->second.stamp == reading.stamp) {
            source->second.digest = reading.digest;
            if (reading.model) {
                models.push_back(*std::move(reading.model));
            }
        }
    }
    if (models.empty()) {
        listProblems();
    } else {
        reimport(std::make_shared<const std::vector<ModelFile>>(std::move(models)), std::nullopt);
    }
}

void SourceWatcher::reimport(const Models& models, std::optional<HandEdits> choice) {
    const QString name =
        models->size() == 1 ? toQt(fileNameOf(models->front().path)) : tr("%1 models").arg(models->size());
    const auto toAskAbout = std::make_shared<QStringList>();
    const auto work = [=](const Project& project, const Progress& progress) -> Result<Edited> {
        std::vector<ModelFile> current;
        std::ranges::copy_if(*models, std::back_inserter(current), [](const ModelFile& file) {
            return digestOfFile(pathFromUtf8(file.path)) == file.digest; // A newer reading must not be undone.
        });
        VX_TRY_ASSIGN(const Reimport result,
                      reimportModels(project, current, choice.value_or(HandEdits::Keep), progress));
        toAskAbout->clear();
        if (!choice && !result.edited.empty()) {
            for (const AssetId id : result.edited) {
                *toAskAbout << toQt(project.objects.find(id)->name);
            }
            return Edited{project};
        }
        const QString status = result.objects.empty()
                                   ? tr("%1 changed, and its objects stay as they are").arg(name)
                                   : tr("%1 changed, and was reimported. Undo brings the old version back").arg(name);
        return Edited{result.project, result.warnings, current.empty() ? "" : status.toStdString()};
    };
    editInBackground(session_, tr("Reimport %1").arg(name), work, [=, this] {
        if (!toAskAbout->isEmpty()) {
            askAboutEdits(models, *toAskAbout);
        }
    });
}

void SourceWatcher::askAboutEdits(const Models& models, const QStringList& objects) {
    listProblems();
    if (question_) { // Its files stay listed under Problems.
        question_->reject();
    }
    constexpr qsizetype mostListed = 10;
    QStringList lines = objects.mid(0, mostListed);
    if (objects.size() > mostListed) {
        lines << tr("and %1 more").arg(objects.size() - mostListed);
    }
    const QString changed = models->size() == 1 ? tr("%1 has changed.").arg(toQt(fileNameOf(models->front().path)))
                                                : tr("Source files have changed.");
    question_ = new QMessageBox(QMessageBox::Question, tr("Reimport"),
                                tr("%1 These objects come from it, and may have been edited here:\n\n• %2\n\n"
                                   "Objects that you have not edited are updated either way.")
                                    .arg(changed, lines.join("\n• ")),
                                QMessageBox::NoButton, &window_);
    question_->setObjectName("reimportQuestion");
    question_->setTextFormat(Qt::PlainText);
    question_->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* keep = question_->addButton(tr("Keep My Edits"), QMessageBox::AcceptRole);
    QPushButton* replace = question_->addButton(tr("Replace Them"), QMessageBox::DestructiveRole);
    question_->setEscapeButton(question_->addButton(tr("Later"), QMessageBox::RejectRole));
    question_->setDefaultButton(keep);
    keep->setObjectName("keepEdits");
    replace->setObjectName("replaceEdits");
    connect(keep, &QPushButton::clicked, this, [=, this] { reimport(models, HandEdits::Keep); });
    connect(replace, &QPushButton::clicked, this, [=, this] { reimport(models, HandEdits::Replace); });
    question_->open();
}

void SourceWatcher::listProblems() {
    std::vector<Problem> problems;
    for (const auto& [path, imported] : sourceDigests(session_.document().committed())) {
        const auto source = sources_.find(path);
        const Result<std::string> digest = source != sources_.end() ? source->second.digest : "";
        if (!digest) {
            problems.push_back({tr("A source file cannot be reimported: %1").arg(toQt(digest.error().message()))});
        } else if (!digest->empty() && isStale(imported, *digest)) {
            problems.push_back(
                {tr("%1 has changed since it was imported. File > Reimport Changed Models updates its objects.")
                     .arg(toQt(path))});
        }
    }
    session_.setProblems("sources", std::move(problems));
}

} // namespace vx
