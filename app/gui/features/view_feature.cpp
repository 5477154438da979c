#include "app/gui/features/view_feature.h"

#include "app/gui/frame/main_window.h"
#include "views/viewport/viewport.h"
#include "views/widgets/labels.h"

#include <QDialog>
#include <QFormLayout>
#include <QSettings>
#include <QSlider>

namespace vx {
namespace {

constexpr std::array<std::pair<const char*, bool ViewSettings::*>, 7> viewSwitches{
    {{"grid", &ViewSettings::grid},
     {"axisMarker", &ViewSettings::axisMarker},
     {"ambientOcclusion", &ViewSettings::ambientOcclusion},
     {"shadows", &ViewSettings::shadows},
     {"localLight", &ViewSettings::localLight},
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
        MainWindow::tr("Grid"),      MainWindow::tr("Axis Marker"),          MainWindow::tr("Ambient Occlusion"),
        MainWindow::tr("Shadows"),   MainWindow::tr("Lamps and Dark Caves"), MainWindow::tr("Sky"),
        MainWindow::tr("Statistics")};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        const auto member = viewSwitches[index].second;
        window.actions().add(
            {.id = QString("view.") + viewSwitches[index].first,
             .text = titles[index],
             .menu = Menu::View,
             .section = 4,
             .enabledWhen =
                 [=] {
                     return (member != &ViewSettings::sky && member != &ViewSettings::statistics &&
                             member != &ViewSettings::localLight) ||
                            usesOpenGl();
                 },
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

} // namespace

void addViewFeature(MainWindow& window, Viewport& viewport) {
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
}

} // namespace vx
