#include "app/gui/features/render_saving.h"

#include "app/files/export_files.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/document/project_file.h"
#include "app/gui/features/export_job.h"
#include "app/gui/frame/main_window.h"
#include "core/base/limits.h"
#include "exporters/common/file_names.h"
#include "views/render/studio.h"
#include "views/session/qt_convert.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/form_parts.h"
#include "views/widgets/labels.h"
#include "views/widgets/number_field.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>

namespace vx {
namespace {

/// What was on show when the user asked, whatever happens while the dialogs are open.
struct RenderOrder {
    Project project;
    RenderRequest request;
};

RenderOrder orderOf(const Studio& studio, RenderMotion motion) {
    RenderOrder order{motion == RenderMotion::Clip ? studio.session().project() : studio.project(),
                      {.asset = studio.asset(),
                       .lighting = studio.lighting(),
                       .photo = studio.photo(),
                       .view = studio.camera(),
                       .motion = motion}};
    if (const NamedCamera* saved = studio.savedCamera()) {
        order.request.camera = saved->name; // By name, since a clip may move it.
    } else if (studio.source() == Studio::Source::Free) {
        order.request.vantage = studio.vantage();
    }
    return order;
}

void askForRenderFile(MainWindow& window, const ProjectFile& file, const QString& title, const RenderOrder& order) {
    const std::vector<FileKind> kinds = order.request.motion == RenderMotion::Still
                                            ? std::vector<FileKind>{{MainWindow::tr("PNG image"), "png"}}
                                            : std::vector<FileKind>{{MainWindow::tr("Animated GIF"), "gif"},
                                                                    {MainWindow::tr("Numbered PNG images"), "png"}};
    const QString name = toQt(safeFileStem(order.project.findAsset(order.request.asset)->name)) + "-render";
    askForFileToWrite(
        &window, title, QDir(file.folder()).filePath(name), kinds, [=, &window, &file](const QString& path, int) {
            EditorSession& session = window.session();
            session.jobs().runWrite(
                MainWindow::tr("Rendering"), &window,
                [=, inputs = file.origin().inputs](const Progress& progress) {
                    return renderFile(order.project, toPath(path), order.request, inputs, progress);
                },
                [&session, path](const Result<ExportReport>& report) {
                    const std::size_t count = report ? report->files.size() : 0;
                    const QString place = QDir::toNativeSeparators(count > 1 ? QFileInfo(path).path() : path);
                    tellOfExport(session, report,
                                 count > 1 ? MainWindow::tr("Saved %1 frames in %2").arg(count).arg(place)
                                           : MainWindow::tr("Saved %1").arg(place));
                });
        });
}

void askForFrames(MainWindow& window, const ProjectFile& file, const RenderOrder& order) {
    const bool clip = order.request.motion == RenderMotion::Clip;
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("renderFrames");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(clip ? MainWindow::tr("Save a Clip") : MainWindow::tr("Save a Turntable"));
    auto* form = new Form(dialog);
    const auto addWhole = [&](const char* name, const QString& title, const QString& tip, int low, int high,
                              int value) {
        NumberField* field = form->add(name, title, tip, new NumberField(low, high));
        field->showValue(value);
        return field;
    };
    ChoiceBox* clips = nullptr;
    NumberField* frames = nullptr;
    if (clip) {
        clips = form->add("framesClip", MainWindow::tr("Clip"), MainWindow::tr("The animation to play"), new ChoiceBox);
        for (const Animation& animation : *order.project.findGridAsset(order.request.asset)->animations) {
            clips->addItem(toQt(animation.name));
        }
        clips->setCurrentIndex(std::max(clips->findText(toQt(window.session().stage().playhead.animation)), 0));
    } else {
        frames = addWhole("framesCount", MainWindow::tr("Frames"), MainWindow::tr("For one whole turn"), 2,
                          RenderRequest::mostFrames, order.request.frames);
    }
    const glm::ivec2 size = order.request.photo.plan.size;
    const NumberField* rate = addWhole("framesRate", MainWindow::tr("Frames a second"),
                                       MainWindow::tr("How fast they play"), 1, 50, order.request.framesPerSecond);
    const NumberField* width =
        addWhole("framesWidth", MainWindow::tr("Width"), MainWindow::tr("In pixels. The height follows."), 1,
                 limits::imageSide, std::min(size.x, 640));
    const NumberField* samples =
        addWhole("framesSamples", MainWindow::tr("Samples"), MainWindow::tr("The most paths for a pixel"), 1,
                 PhotoOptions::mostSamples, std::min(order.request.photo.plan.samples, 32));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    described(buttons->addButton(MainWindow::tr("Save…"), QDialogButtonBox::AcceptRole), "saveFrames",
              MainWindow::tr("Save"), MainWindow::tr("Choose the file to write"));
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &window, [=, &window, &file] {
        RenderOrder chosen = order;
        RenderRequest& request = chosen.request;
        request.animation = clip ? clips->currentText().toStdString() : std::string();
        request.frames = clip ? request.frames : frames->wholeValue();
        request.framesPerSecond = rate->wholeValue();
        request.photo.plan.size = {width->wholeValue(), std::max(qRound(width->value() * size.y / size.x), 1)};
        request.photo.plan.samples = samples->wholeValue();
        askForRenderFile(window, file, dialog->windowTitle(), chosen);
    });
    dialog->open();
}

} // namespace

void askToSaveRender(MainWindow& window, const ProjectFile& file, const Studio& studio, RenderMotion motion) {
    const RenderOrder order = orderOf(studio, motion);
    motion == RenderMotion::Still ? askForRenderFile(window, file, MainWindow::tr("Save a Picture"), order)
                                  : askForFrames(window, file, order);
}

} // namespace vx
