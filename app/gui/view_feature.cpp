#include "gui/view_feature.h"

#include "base/limits.h"
#include "files/staged_output.h"
#include "files/utf8_path.h"
#include "gui/file_dialogs.h"
#include "gui/main_window.h"
#include "session/qt_convert.h"
#include "viewport/viewport.h"
#include "widgets/labels.h"
#include "widgets/number_field.h"

#include <QBuffer>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QTimer>

namespace vx {
namespace {

constexpr std::array<std::pair<const char*, bool ViewSettings::*>, 6> viewSwitches{
    {{"grid", &ViewSettings::grid},
     {"axisMarker", &ViewSettings::axisMarker},
     {"ambientOcclusion", &ViewSettings::ambientOcclusion},
     {"shadows", &ViewSettings::shadows},
     {"sky", &ViewSettings::sky},
     {"statistics", &ViewSettings::statistics}}};

template <class T>
void changeView(Viewport& viewport, T ViewSettings::* member, T value) {
    ViewSettings settings = viewport.settings();
    settings.*member = value;
    viewport.setSettings(settings);
}

/// The mode is not kept: a project should never open in false colours.
void keepViewSettings(Viewport& viewport) {
    const QSettings stored;
    ViewSettings settings = viewport.settings();
    for (const auto& [name, member] : viewSwitches) {
        settings.*member = stored.value(QString("view/") + name, settings.*member).toBool();
    }
    const auto number = [&](const char* key, auto absent, int low, int high) {
        return std::clamp(stored.value(key, static_cast<int>(absent)).toInt(), low, high);
    };
    settings.quality = static_cast<ViewQuality>(number("view/quality", settings.quality, 0, 3));
    settings.sunYaw = number("view/sunYaw", settings.sunYaw, -180, 180);
    settings.sunPitch = number("view/sunPitch", settings.sunPitch, 3, 90);
    settings.textureBudget = std::int64_t{number("view/textureBudget", settings.textureBudget >> 20, 8, 16384)} << 20;
    viewport.setSettings(settings);
    QObject::connect(&viewport, &Viewport::settingsChanged, &viewport, [&viewport] {
        const ViewSettings& now = viewport.settings();
        QSettings store;
        for (const auto& [name, member] : viewSwitches) {
            store.setValue(QString("view/") + name, now.*member);
        }
        store.setValue("view/quality", static_cast<int>(now.quality));
        store.setValue("view/sunYaw", qRound(now.sunYaw));
        store.setValue("view/sunPitch", qRound(now.sunPitch));
        store.setValue("view/textureBudget", static_cast<int>(now.textureBudget >> 20));
    });
}

void addViewModes(MainWindow& window, Viewport& viewport) {
    const std::array<std::pair<const char*, QString>, 12> modes{
        {{"lit", MainWindow::tr("Lit")},
         {"unlit", MainWindow::tr("Unlit Colour")},
         {"normalMap", MainWindow::tr("Normal Map")},
         {"displacementMap", MainWindow::tr("Displacement Map")},
         {"metallicMap", MainWindow::tr("Metallic Map")},
         {"smoothnessMap", MainWindow::tr("Smoothness Map")},
         {"occlusionMap", MainWindow::tr("Occlusion Map")},
         {"emissionMap", MainWindow::tr("Emission Map")},
         {"byMaterial", MainWindow::tr("Colour by Profile")},
         {"byPhysicalMaterial", MainWindow::tr("Colour by Physical Material")},
         {"triangles", MainWindow::tr("Exported Triangles")},
         {"droppedWeight", MainWindow::tr("Dropped Layer Weight")}}};
    for (std::size_t index = 0; index < modes.size(); ++index) {
        const auto mode = static_cast<ViewMode>(index);
        const bool onCpuToo = mode <= ViewMode::Unlit || mode == ViewMode::Profiles || mode == ViewMode::Materials;
        window.actions().add(
            {.id = QString("view.") + modes[index].first,
             .text = modes[index].second,
             .shortcut = mode == ViewMode::Profiles ? "M" : "",
             .menu = Menu::View,
             .section = 1,
             .submenu = MainWindow::tr("Mode"),
             .enabledWhen = [&viewport,
                             onCpuToo] { return onCpuToo || viewport.backend() == Viewport::Backend::OpenGl; },
             .checkedWhen = [&viewport, mode] { return viewport.settings().mode == mode; },
             .run = [&viewport,
                     mode] { viewport.setViewMode(viewport.settings().mode == mode ? ViewMode::Lit : mode); }});
    }
}

void addViewOptions(MainWindow& window, Viewport& viewport) {
    const auto usesOpenGl = [&viewport] { return viewport.backend() == Viewport::Backend::OpenGl; };
    const std::array<std::pair<const char*, QString>, 4> qualities{{{"automatic", MainWindow::tr("Automatic")},
                                                                    {"low", MainWindow::tr("Low")},
                                                                    {"medium", MainWindow::tr("Medium")},
                                                                    {"high", MainWindow::tr("High")}}};
    for (std::size_t index = 0; index < qualities.size(); ++index) {
        const auto quality = static_cast<ViewQuality>(index);
        window.actions().add({.id = QString("view.quality.") + qualities[index].first,
                              .text = qualities[index].second,
                              .menu = Menu::View,
                              .section = 1,
                              .submenu = MainWindow::tr("Quality"),
                              .enabledWhen = usesOpenGl,
                              .checkedWhen = [&viewport, quality] { return viewport.settings().quality == quality; },
                              .run = [&viewport, quality] { changeView(viewport, &ViewSettings::quality, quality); }});
    }
    const std::array titles{
        MainWindow::tr("Grid"),    MainWindow::tr("Axis Marker"), MainWindow::tr("Ambient Occlusion"),
        MainWindow::tr("Shadows"), MainWindow::tr("Sky"),         MainWindow::tr("Statistics")};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        const auto member = viewSwitches[index].second;
        window.actions().add(
            {.id = QString("view.") + viewSwitches[index].first,
             .text = titles[index],
             .menu = Menu::View,
             .section = 4,
             .enabledWhen =
                 [=] { return (member != &ViewSettings::sky && member != &ViewSettings::statistics) || usesOpenGl(); },
             .checkedWhen = [&viewport, member] { return viewport.settings().*member; },
             .run = [&viewport, member] { changeView(viewport, member, !(viewport.settings().*member)); }});
    }
}

void showSunDialog(MainWindow& window, Viewport& viewport) {
    auto* dialog = window.findChild<QDialog*>("sunDialog");
    if (dialog == nullptr) {
        dialog = new QDialog(&window, Qt::Tool);
        dialog->setObjectName("sunDialog");
        dialog->setWindowTitle(MainWindow::tr("Sun"));
        auto* form = new QFormLayout(dialog);
        const auto addSlider = [&](const char* name, const QString& title, const QString& tip,
                                   double ViewSettings::* member, int low, int high) {
            auto* slider = described(new QSlider(Qt::Horizontal), name, title, tip);
            slider->setMinimumWidth(220);
            slider->setRange(low, high);
            slider->setValue(qRound(viewport.settings().*member));
            form->addRow(title, slider);
            QObject::connect(slider, &QSlider::valueChanged, &viewport,
                             [&viewport, member](int value) { changeView<double>(viewport, member, value); });
        };
        addSlider("sunYaw", MainWindow::tr("Direction"), MainWindow::tr("Where around the level the sun stands"),
                  &ViewSettings::sunYaw, -180, 180);
        addSlider("sunPitch", MainWindow::tr("Height"), MainWindow::tr("From dusk to noon"), &ViewSettings::sunPitch, 3,
                  90);
        dialog->move(viewport.mapToGlobal(QPoint(12, 36)));
    }
    dialog->show();
    dialog->raise();
}

void writeScreenshot(EditorSession& session, const QImage& image, const QString& file) {
    session.jobs().runWrite(
        MainWindow::tr("Saving the screenshot"), &session,
        [image, path = pathFromUtf8(file.toStdString())](const Progress&) -> Result<> {
            QBuffer png;
            if (!image.save(&png, "PNG")) {
                return fail(MainWindow::tr("the picture could not be encoded").toStdString());
            }
            StagedOutput output(path.parent_path());
            VX_TRY(output.writeFile(toUtf8(path.filename()),
                                    {png.data().constData(), static_cast<std::size_t>(png.size())}));
            VX_TRY(output.commit());
            return {};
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

void addViewFeature(MainWindow& window) {
    Viewport& viewport = window.part<Viewport>();
    keepViewSettings(viewport);
    addViewModes(window, viewport);
    addViewOptions(window, viewport);
    window.actions().add({.id = "view.sun",
                          .text = MainWindow::tr("Sun…"),
                          .tip = MainWindow::tr("Move the sun"),
                          .menu = Menu::View,
                          .section = 4,
                          .enabledWhen = [&viewport] { return viewport.backend() == Viewport::Backend::OpenGl; },
                          .run = [&] { showSunDialog(window, viewport); }});
    window.actions().add({.id = "view.screenshot",
                          .text = MainWindow::tr("Save Screenshot…"),
                          .tip = MainWindow::tr("Write the 3D view to a PNG file, at any size"),
                          .shortcut = "F12",
                          .menu = Menu::View,
                          .section = 9,
                          .run = [&] { askForScreenshot(window, viewport); }});
}

} // namespace vx
