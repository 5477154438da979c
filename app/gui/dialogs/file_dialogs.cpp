#include "app/gui/dialogs/file_dialogs.h"

#include "app/gui/bundled/bundled_art.h"
#include "importers/import_formats.h"
#include "views/session/qt_convert.h"
#include "views/widgets/parameter_form.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace vx {
namespace {

QFileDialog* newFileDialog(QWidget* window, const QString& title, const QString& folder, const QStringList& filters) {
    auto* dialog = new QFileDialog(window, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

QFileDialog* newOpenDialog(QWidget* window, const QString& title, const QString& folder) {
    QStringList filters;
    QStringList all;
    for (const ImportFormat& format : importFormats()) {
        QStringList patterns;
        for (const std::string_view extension : format.extensions) {
            patterns << "*." + toQt(extension);
        }
        if (format.kind != ImportKind::Palette) {
            filters << QString("%1 (%2)").arg(recordText(format.title), patterns.join(' '));
            all << patterns;
        }
    }
    all.removeDuplicates();
    filters.prepend(QFileDialog::tr("Projects and models (%1)").arg(all.join(' ')));
    QFileDialog* dialog = newFileDialog(window, title, folder, filters);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    return dialog;
}

} // namespace

void askForFilesToOpen(QWidget* window, const QString& title, const QString& folder,
                       const std::function<void(const QStringList&)>& chosen) {
    QFileDialog* dialog = newOpenDialog(window, title, folder);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, window, chosen, Qt::QueuedConnection);
    dialog->open();
}

void askForFileToOpen(QWidget* window, const QString& title, const QString& folder,
                      const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = newOpenDialog(window, title, folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, chosen, Qt::QueuedConnection);
    dialog->open();
}

void askForFileToWrite(QWidget* window, const QString& title, const QString& proposal,
                       const std::vector<FileKind>& kinds, const std::function<void(const QString&, int)>& chosen) {
    QStringList filters;
    for (const FileKind& kind : kinds) {
        filters << QString("%1 (*.%2)").arg(kind.title, kind.extension);
    }
    QFileDialog* dialog =
        newFileDialog(window, title, isBundled(proposal) ? QDir::homePath() : QFileInfo(proposal).path(), filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Each kind of dialog, known by its first format, starts on the format that it last wrote.
    const QString setting = "formats/" + kinds.front().extension;
    const qsizetype first = std::max<qsizetype>(filters.indexOf(QSettings().value(setting).toString()), 0);
    const auto choose = [=](const QString& path, int kind) {
        if (kinds.size() > 1) {
            QSettings().setValue(setting, filters[kind]);
        }
        chosen(path, kind);
    };
    dialog->selectNameFilter(filters[first]);
    dialog->setDefaultSuffix(kinds[first].extension);
    dialog->selectFile(QFileInfo(proposal).fileName() + '.' + kinds[first].extension);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(kinds[filters.indexOf(filter)].extension);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, window, [=](const QString& path) {
        if (isBundled(path)) {
            auto* refusal = new QMessageBox(QMessageBox::Warning, title,
                                            QFileDialog::tr("That folder is part of Voxchisel. Choose another one."),
                                            QMessageBox::Ok, window);
            refusal->setObjectName("bundledRefusal");
            refusal->setAttribute(Qt::WA_DeleteOnClose);
            refusal->open();
            return;
        }
        // A typed extension wins over the chosen filter.
        const auto fits = [&](const FileKind& kind) {
            return path.endsWith('.' + kind.extension, Qt::CaseInsensitive);
        };
        const int filter = static_cast<int>(std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter())));
        const auto typed = std::ranges::find_if(kinds, fits);
        if (typed != kinds.end()) {
            choose(path, fits(kinds[filter]) ? filter : static_cast<int>(typed - kinds.begin()));
            return;
        }
        // The dialog has not asked about the longer name.
        const QString full = path + '.' + kinds[filter].extension;
        if (!QFileInfo::exists(full)) {
            choose(full, filter);
            return;
        }
        auto* question = new QMessageBox(QMessageBox::Question, title,
                                         QFileDialog::tr("%1 exists. Replace it?").arg(QFileInfo(full).fileName()),
                                         QMessageBox::Yes | QMessageBox::No, window);
        question->setObjectName("replaceQuestion");
        question->setTextFormat(Qt::PlainText);
        question->setAttribute(Qt::WA_DeleteOnClose);
        question->setDefaultButton(QMessageBox::No);
        QObject::connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, window,
                         [=] { choose(full, filter); });
        question->open();
    });
    dialog->open();
}

} // namespace vx
