#include "app/gui/features/marker_feature.h"

#include "app/gui/frame/main_window.h"
#include "core/model/spelling.h"
#include "core/placement/markers.h"
#include "core/placement/placing.h"
#include "views/level/instance_selection.h"
#include "views/markers/marker_kinds_dialog.h"
#include "views/session/qt_convert.h"
#include "views/tools/tool_controller.h"
#include "views/tools/viewport_link.h"

namespace vx {
namespace {

/// A camera stands where the view does, and all else on or over the surface in its middle.
Instance markerInView(const EditingParts& parts, MarkerForm form, double step) {
    const EditorSession& session = parts.tools.session();
    const Camera& camera = parts.viewport.camera();
    const glm::dmat4 toHolder = glm::inverse(session.view().frame);
    Instance marker{.position = toHolder * glm::dvec4(camera.target, 1)};
    setForm(marker.marking.toChange(), form);
    if (form == MarkerForm::Camera) {
        glm::dmat4 frame(camera.axes());
        frame[3] = glm::dvec4(camera.eye(), 1);
        const Pose pose = Pose::of(toHolder * frame).tidied();
        marker.setPose({pose.position, pose.rotation});
        marker.marking.toChange().camera = {.fov = camera.fieldOfView,
                                            .height = camera.orthographic ? 2 * camera.halfHeight() : 0};
    } else if (const auto surface = surfaceUnder(session.project(), session.holder(),
                                                 parts.link.editedView().rayAt(QRectF(parts.viewport.rect()).center()),
                                                 parts.tools.visibleCells())) {
        const double clearance = form == MarkerForm::Light ? 1.5 : (marker.marking->volume ? 1 : 0);
        marker.position = restingPosition(*surface, {glm::dvec3(-clearance), glm::dvec3(clearance)}, step);
    }
    return marker;
}

} // namespace

void addMarkerFeature(MainWindow& window, const EditingParts& parts, InstanceSelection& selection) {
    EditorSession& session = window.session();
    for (const auto& [form, text, name, icon] :
         {std::tuple{MarkerForm::Box, MainWindow::tr("Box Volume"), MainWindow::tr("trigger"), "instance-volume"},
          {MarkerForm::Sphere, MainWindow::tr("Sphere Volume"), MainWindow::tr("trigger"), "instance-volume"},
          {MarkerForm::Path, MainWindow::tr("Path"), MainWindow::tr("path"), "instance-path"},
          {MarkerForm::Light, MainWindow::tr("Light"), MainWindow::tr("light"), "instance-light"},
          {MarkerForm::Camera, MainWindow::tr("Camera at This View"), MainWindow::tr("camera"), "instance-camera"}}) {
        const auto add = [=, &window, &session, &selection] {
            session.enter(session.view().holderPath);
            Instance marker = markerInView(parts, form, selection.snapping().distance);
            marker.name = name.toStdString();
            AssetId id = AssetId::None;
            session.edit(MainWindow::tr("Add %1").arg(name),
                         [&](Project& project) { id = addInstance(project, session.holder(), marker); });
            selection.select({id});
            window.actions().find("tool.objects")->trigger();
        };
        window.actions().add({.id = "marker." + toQt(spelling::markerForms[static_cast<int>(form)]),
                              .text = text,
                              .icon = icon,
                              .menu = Menu::Objects,
                              .section = 1,
                              .submenu = MainWindow::tr("Add"),
                              .enabledWhen = [&session] { return session.holder() != AssetId::None; },
                              .run = add});
    }
    window.actions().add({.id = "marker.kinds",
                          .text = MainWindow::tr("Kinds of Marker…"),
                          .tip = MainWindow::tr("Define kinds, each with an icon, a colour and typed properties"),
                          .menu = Menu::Objects,
                          .section = 1,
                          .run = [&window] { (new MarkerKindsDialog(window.session(), &window))->open(); }});
}

} // namespace vx
