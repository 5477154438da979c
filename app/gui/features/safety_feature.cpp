#include "app/gui/features/safety_feature.h"

#include "app/files/earlier_versions.h"
#include "app/gui/document/overwrite_guard.h"
#include "app/gui/document/recovery_offer.h"
#include "app/gui/document/reload_offer.h"
#include "app/gui/document/safety_store.h"
#include "app/gui/frame/main_window.h"
#include "views/session/qt_convert.h"
#include "views/widgets/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace vx {
namespace {

class EarlierVersionsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(vx::EarlierVersionsDialog)

public:
    EarlierVersionsDialog(MainWindow& window, const ProjectFile& file) : QDialog(&window) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Earlier Versions"));
        resize(380, 320);
        QFileInfoList versions;
        for (const std::filesystem::path& copy : earlierVersionsOf(toPath(file.path()))) {
            versions << QFileInfo(copy);
        }
        auto* list =
            described(new QListWidget, "earlierVersions", tr("Earlier versions"), tr("The newest comes first"));
        for (const QFileInfo& version : versions) {
            list->addItem(tr("%1  ·  %2").arg(timeOf(version), locale().formattedDataSize(version.size(), 1)));
        }
        list->setCurrentRow(0);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* accept =
            described(buttons->addButton(tr("Restore"), QDialogButtonBox::AcceptRole), "restoreVersion", tr("Restore"),
                      tr("Replace the project with the selected version"));
        accept->setEnabled(!versions.isEmpty());
        auto* column = new QVBoxLayout(this);
        column->addWidget(hintLabel(versions.isEmpty()
                                        ? tr("None yet. Each save keeps the version that it replaces.")
                                        : tr("Restoring is one undo step. The file changes only when you save.")));
        column->addWidget(list);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(list, &QListWidget::doubleClicked, this, &QDialog::accept);
        connect(this, &QDialog::accepted, this,
                [=, &window, &file] { restore(window.session(), file, versions[list->currentRow()]); });
    }

private:
    static QString timeOf(const QFileInfo& version) {
        return QLocale().toString(version.lastModified(), tr("d MMM yyyy, HH:mm:ss"));
    }

    static void restore(EditorSession& session, const ProjectFile& file, const QFileInfo& version) {
        session.jobs().run(
            tr("Restoring"), &session,
            [copy = toPath(version.filePath()), path = file.path()](const Progress& progress) {
                return readEarlierVersion(copy, path, progress);
            },
            [&session, &file, path = file.path(), time = timeOf(version)](Result<Project> project) {
                if (project && file.path() == path) {
                    session.document().replace(tr("Restore the version of %1").arg(time).toStdString(),
                                               *std::move(project));
                } else if (!project && !project.error().cancelled) {
                    session.showError(tr("That version could not be read."), toQt(project.error().message()));
                }
            });
    }
};

} // namespace

void addSafetyFeature(MainWindow& window, ProjectFile& file) {
    EditorSession& session = window.session();
    new OverwriteGuard(session, file, window);
    new ReloadOffer(session, file, window);
    new RecoveryOffer(session, file, *new RecoveryWriter(session, file, &window), window);
    window.actions().add(
        {.id = "file.reload",
         .text = MainWindow::tr("Reload"),
         .tip = MainWindow::tr("Read the project's file again. Undo brings back what the window has now."),
         .menu = Menu::File,
         .section = 1,
         .enabledWhen = [&] { return !file.path().isEmpty() && !file.isSaving(); },
         .run = [&] { file.reload(); }});
    window.actions().add({.id = "file.versions",
                          .text = MainWindow::tr("Earlier Versions…"),
                          .tip = MainWindow::tr("Go back to the file as it was before one of the last saves"),
                          .menu = Menu::File,
                          .section = 1,
                          .enabledWhen = [&] { return !file.path().isEmpty(); },
                          .run = [&] { (new EarlierVersionsDialog(window, file))->open(); }});
}

} // namespace vx
