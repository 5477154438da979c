#include "app/gui/features/screenshot_feature.h"

#include "app/files/utf8_path.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/document/save_picture.h"
#include "app/gui/frame/main_window.h"
#include "core/base/limits.h"
#include "views/session/qt_convert.h"
#include "views/viewport/viewport.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace vx {
namespace {

void writeScreenshot(EditorSession& session, const QImage& image, const QString& file) {
    session.jobs().runWrite(
        MainWindow::tr("Saving the screenshot"), &session,
        [image, project = session.project(), path = pathFromUtf8(file.toStdString())](const Progress&) {
            return savePicture(image, path, {project, {}});
        },
        [&session, file](const Result<>& saved) {
            saved ? session.showStatus(MainWindow::tr("Saved %1").arg(QDir::toNativeSeparators(file)))
                  : session.showError(MainWindow::tr("The screenshot was not saved."), toQt(saved.error().message()));
        });
}

void takeScreenshot(MainWindow& window, Viewport& viewport, QSize size, const QString& file) {
    // The view stands still while its thread draws this, so the wait is shown over the window.
    const auto fraction = std::make_shared<std::atomic<double>>(0);
    const Progress progress([fraction](double done) { *fraction = done; });
    auto* wait =
        new QProgressDialog(MainWindow::tr("Drawing the screenshot…"), MainWindow::tr("Cancel"), 0, 101, &window);
    wait->setMinimumDuration(500);
    auto* timer = new QTimer(wait);
    QObject::connect(timer, &QTimer::timeout, wait, [=] { wait->setValue(qRound(100 * *fraction)); });
    QObject::connect(wait, &QProgressDialog::canceled, timer, [=] {
        timer->stop();
        progress.cancel();
    });
    timer->start(100);
    viewport.capture(size, progress, [&window, wait, file](const Result<QImage>& image) {
        wait->deleteLater();
        if (image) {
            writeScreenshot(window.session(), *image, file);
        } else if (!image.error().cancelled) {
            window.session().showError(MainWindow::tr("The screenshot was not saved."), toQt(image.error().message()));
        }
    });
}

void askForScreenshot(MainWindow& window, Viewport& viewport) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(MainWindow::tr("Save a Screenshot"));
    auto* form = new QFormLayout(dialog);
    const auto addSide = [&](const char* name, const QString& title, int pixels) {
        auto* field = described(new NumberField(1, limits::imageSide), name, title, MainWindow::tr("In pixels"));
        field->showValue(pixels);
        form->addRow(title, field);
        return field;
    };
    NumberField* width = addSide("screenshotWidth", MainWindow::tr("Width"), 2 * viewport.width());
    NumberField* height = addSide("screenshotHeight", MainWindow::tr("Height"), 2 * viewport.height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    described(buttons->addButton(MainWindow::tr("Save…"), QDialogButtonBox::AcceptRole), "saveScreenshot",
              MainWindow::tr("Save"), MainWindow::tr("Choose the PNG file to write"));
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &window, [=, &window, &viewport] {
        askForFileToWrite(&window, dialog->windowTitle(), QDir::home().filePath(MainWindow::tr("screenshot")),
                          {{MainWindow::tr("PNG image"), "png"}},
                          [&window, &viewport, size = QSize(width->wholeValue(), height->wholeValue())](
                              const QString& file, int) { takeScreenshot(window, viewport, size, file); });
    });
    dialog->open();
}

} // namespace

void addScreenshotFeature(MainWindow& window, Viewport& viewport) {
    window.actions().add({.id = "view.screenshot",
                          .text = MainWindow::tr("Save Screenshot…"),
                          .tip = MainWindow::tr("Write the 3D view to a PNG file, at any size"),
                          .shortcut = "F12",
                          .menu = Menu::View,
                          .section = 9,
                          .run = [&] { askForScreenshot(window, viewport); }});
}

} // namespace vx
