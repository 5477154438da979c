#include "app/gui/features/camera_feature.h"

#include "app/gui/frame/main_window.h"
#include "views/level/instance_selection.h"
#include "views/tools/tool_controller.h"
#include "views/tools/viewport_link.h"

namespace vx {
namespace {

void frameSelection(const EditingParts& parts, const InstanceSelection& instances) {
    const EditorSession& session = parts.tools.session();
    if (const Selection& selection = parts.tools.selection();
        !selection.empty() && parts.tools.activeTool() == nullptr) {
        const glm::dvec3 perBlock = parts.tools.canvas().inUnit(selection.unit).unitsPerBlock();
        const Box bounds = selection.positions->bounds();
        parts.link.editedView().frame({glm::dvec3(bounds.low) / perBlock, glm::dvec3(bounds.high) / perBlock});
    } else {
        const Project& posed = session.view().posed;
        FramedView(parts.viewport, followPath(posed, session.stage().asset, session.view().holderPath).transform)
            .frame(boundsOfInstances(posed, session.holder(), instances.ids()));
    }
}

/// In place, "all" is the object and not the level around it.
void frameAll(Viewport& viewport, const EditorSession& session) {
    const Project& posed = session.view().posed;
    InstanceMeasurer measurer(posed);
    if (const auto bounds = session.view().holderPath.empty() ? std::nullopt : measurer.boundsOf(session.holder())) {
        FramedView(viewport, followPath(posed, session.stage().asset, session.view().holderPath).transform)
            .frame(*bounds);
    } else {
        viewport.frameAll();
    }
}

void addCameraSteps(MainWindow& window, Viewport& viewport) {
    using enum CameraMove;
    for (const auto& [name, text, keys, move, pixels] :
         {std::tuple{"orbitLeft", MainWindow::tr("Orbit Left"), "Num+4", Orbit, QPointF(40, 0)},
          {"orbitRight", MainWindow::tr("Orbit Right"), "Num+6", Orbit, {-40, 0}},
          {"orbitUp", MainWindow::tr("Orbit Up"), "Num+8", Orbit, {0, 40}},
          {"orbitDown", MainWindow::tr("Orbit Down"), "Num+2", Orbit, {0, -40}},
          {"panLeft", MainWindow::tr("Pan Left"), "Ctrl+Num+4", Pan, {60, 0}},
          {"panRight", MainWindow::tr("Pan Right"), "Ctrl+Num+6", Pan, {-60, 0}},
          {"panUp", MainWindow::tr("Pan Up"), "Ctrl+Num+8", Pan, {0, 60}},
          {"panDown", MainWindow::tr("Pan Down"), "Ctrl+Num+2", Pan, {0, -60}},
          {"zoomIn", MainWindow::tr("Zoom In"), "+; =", Zoom, {0, -45}},
          {"zoomOut", MainWindow::tr("Zoom Out"), "-", Zoom, {0, 45}}}) {
        window.actions().add({.id = QString("view.") + name,
                              .text = text,
                              .shortcut = keys,
                              .menu = Menu::View,
                              .submenu = MainWindow::tr("Camera"),
                              .run = [&viewport, move, pixels] { viewport.moveCamera(move, pixels); }});
    }
}

} // namespace

void addCameraFeature(MainWindow& window, const EditingParts& parts, const InstanceSelection& instances) {
    Viewport& viewport = parts.viewport;
    const ToolController& tools = parts.tools;
    const auto add = [&window](ActionRecord record) {
        record.menu = Menu::View;
        window.actions().add(std::move(record));
    };
    add({.id = "view.frameAll", .text = MainWindow::tr("Frame All"), .icon = "fit", .shortcut = "Home", .run = [&] {
             frameAll(viewport, window.session());
         }});
    add({.id = "view.frameSelection",
         .text = MainWindow::tr("Frame Selection"),
         .shortcut = "End",
         .enabledWhen =
             [&] { return (!tools.selection().empty() && tools.activeTool() == nullptr) || !instances.ids().empty(); },
         .run = [parts, &instances] { frameSelection(parts, instances); }});
    for (const auto& [name, text, key, side] :
         {std::tuple{"front", MainWindow::tr("Front"), "Num+1", Direction::Forward},
          {"back", MainWindow::tr("Back"), "Ctrl+Num+1", Direction::Back},
          {"right", MainWindow::tr("Right"), "Num+3", Direction::Right},
          {"left", MainWindow::tr("Left"), "Ctrl+Num+3", Direction::Left},
          {"top", MainWindow::tr("Top"), "Num+7", Direction::Top},
          {"bottom", MainWindow::tr("Bottom"), "Ctrl+Num+7", Direction::Bottom}}) {
        add({.id = QString("view.") + name,
             .text = text,
             .shortcut = key,
             .submenu = MainWindow::tr("Look From"),
             .run = [&viewport, side] { viewport.lookFrom(side); }});
    }
    addCameraSteps(window, viewport);
    add({.id = "view.orthographic",
         .text = MainWindow::tr("Orthographic"),
         .shortcut = "Num+5",
         .checkedWhen = [&viewport] { return viewport.camera().orthographic; },
         .run = [&viewport] { viewport.setOrthographic(!viewport.camera().orthographic); }});
    QObject::connect(&viewport, &Viewport::settingsChanged, &window.actions(), &ActionRegistry::refresh);
    QObject::connect(&viewport, &Viewport::cameraChanged, window.actions().find("view.orthographic"),
                     [&] { window.actions().find("view.orthographic")->setChecked(viewport.camera().orthographic); });
}

} // namespace vx
