#include "views/tools/viewport_link.h"

#include "core/light/cameras.h"
#include "core/model/block_facts.h"
#include "views/tools/tool_overlays.h"

namespace vx {

ViewportLink::ViewportLink(Viewport& viewport, ToolController& tools, BrushInput& input, QObject* parent)
    : QObject(parent), viewport_(viewport), tools_(tools), input_(input) {
    EditorSession& session = tools.session();
    connect(&session, &EditorSession::changed, this, &ViewportLink::showScene);
    connect(&session, &EditorSession::poseChanged, this, &ViewportLink::showScene);
    clock_.start();
    ticker_.setInterval(33);
    connect(&ticker_, &QTimer::timeout, this, &ViewportLink::showStaging);
    connect(&session, &EditorSession::editedAssetChanged, this, &ViewportLink::enterAsset);
    connect(&session, &EditorSession::opened, this, [this] {
        cameras_.clear();
        viewport_.setCamera({});
        shown_ = lastInside_ = AssetId::None;
        enterAsset();
    });
    connect(&session, &EditorSession::layerChanged, this, &ViewportLink::showState);
    connect(&tools, &ToolController::changed, this, &ViewportLink::showState);
    connect(&tools, &ToolController::changed, this, &ViewportLink::hintChanged);
    connect(&input, &BrushInput::feedbackChanged, this, &ViewportLink::showFeedback);
    connect(&viewport, &Viewport::cameraChanged, this, [this] { tools_.setCamera(viewport_.camera()); });
    connectPointer();
}

void ViewportLink::connectPointer() {
    const auto route = [this](auto signal, auto toTool, auto toBrushes) {
        connect(&viewport_, signal, this, [=, this](PointerEvent event) {
            ray_ = event.ray;
            event.ray = editedView().localRay(event.ray);
            if (ViewportTool* tool = tools_.activeTool()) {
                (tool->*toTool)(event);
                emit hintChanged();
            } else if (event.button == Qt::LeftButton || event.button == Qt::NoButton) {
                toBrushes(event);
            }
        });
    };
    route(&Viewport::pointerPressed, &ViewportTool::press,
          [this](const PointerEvent& event) { input_.press(event.ray, event.modifiers, false); });
    route(&Viewport::pointerMoved, &ViewportTool::move,
          [this](const PointerEvent& event) { input_.move(event.ray, event.modifiers, false); });
    route(&Viewport::pointerReleased, &ViewportTool::release, [this](const PointerEvent&) { input_.release(); });
    connect(&viewport_, &Viewport::pointerDoubleClicked, this, [this](const PointerEvent& event) {
        if (tools_.activeTool() == nullptr) {
            input_.doubleClick();
        } else if (!tools_.activeTool()->doubleClick(event)) {
            enterPartAt(event.ray);
        }
    });
    connect(&viewport_, &Viewport::pointerLeft, this, [this] {
        ray_.reset();
        input_.leave();
        if (ViewportTool* tool = tools_.activeTool()) {
            tool->leave();
        }
    });
}

FramedView ViewportLink::editedView() const {
    return {viewport_, tools_.session().view().frame};
}

bool ViewportLink::enterPartAt(const Ray& ray) {
    EditorSession& session = tools_.session();
    const auto hit = pickStaged(session.view().shown, shown_, tools_.staging(), ray);
    if (!hit || hit->placement < 0) {
        return false;
    }
    InstancePath path = pathOfPlacement(session.view().shown, shown_, hit->placement);
    tools_.setActiveTool(nullptr);
    session.enter(std::move(path));
    return true;
}

bool ViewportLink::canToggleLevel() const {
    return toggleTarget() != AssetId::None || tools_.hasParts() || !tools_.session().stage().path.empty();
}

AssetId ViewportLink::toggleTarget() const {
    const EditorSession& session = tools_.session();
    const Project& project = session.project();
    if (session.editedKind() != AssetKind::Level) {
        return session.level();
    }
    const std::vector<Instance>& instances = *project.levels.find(session.editedAsset())->instances;
    const auto placed =
        std::ranges::find_if(instances, [](const Instance& instance) { return instance.object != AssetId::None; });
    const AssetId firstPlaced = placed != instances.end() ? placed->object : AssetId::None;
    const AssetId firstObject = project.objects.empty() ? AssetId::None : project.objects[0].id;
    for (const AssetId candidate :
         {session.selectedAsset(), lastInside_, firstPlaced, firstObject, session.definition()}) {
        const auto kind = project.kindOf(candidate);
        if (kind == AssetKind::Object || kind == AssetKind::Definition || kind == AssetKind::Shape) {
            return candidate;
        }
    }
    return AssetId::None;
}

void ViewportLink::toggleLevel() {
    EditorSession& session = tools_.session();
    if (InstancePath path = session.stage().path; !path.empty()) {
        path.pop_back();
        session.enter(std::move(path));
    } else if (!ray_ || !enterPartAt(*ray_)) {
        const AssetId target = toggleTarget();
        session.setEditedAsset(target);
        session.setSelectedAsset(session.editedAsset());
    }
}

/// A scene of models, as MagicaVoxel has them, may turn its walls toward the usual camera.
void ViewportLink::faceTheOpenSideOfARoom() {
    const Project& project = tools_.session().project();
    const Level* level = project.levels.find(shown_);
    if (level != nullptr && level->grid.empty() && level->instances->size() >= 8 && level->instances->size() <= 2000) {
        Camera camera = viewport_.camera();
        camera.yaw = frontYawOf(project, shown_);
        viewport_.setCamera(camera);
    }
}

void ViewportLink::enterAsset() {
    EditorSession& session = tools_.session();
    const AssetId before = std::exchange(shown_, session.stage().asset);
    lastInside_ = session.editedKind() == AssetKind::Level ? lastInside_ : session.editedAsset();
    showScene();
    if (before != shown_) {
        if (before != AssetId::None) {
            cameras_[before] = viewport_.camera();
        }
        if (const auto known = cameras_.find(shown_); known != cameras_.end()) {
            viewport_.setCamera(known->second);
        } else if (tools_.canvas().isOneBlock()) {
            viewport_.frameBox(glm::dvec3(-0.1), glm::dvec3(1.1));
        } else {
            faceTheOpenSideOfARoom();
            viewport_.frameAll();
        }
    }
    const bool moved = std::exchange(shownPath_, session.stage().path) != session.stage().path;
    if (moved && before == shown_) {
        session.setSelectedAsset(session.editedAsset());
    }
    if (moved || before != shown_) {
        viewport_.setFocus();
    }
}

void ViewportLink::showScene() {
    const EditorSession& session = tools_.session();
    if (shown_ != session.stage().asset) {
        return;
    }
    const GridAsset* asset = session.project().findGridAsset(shown_);
    const auto plays = [](const GridAsset& holder) {
        return std::ranges::any_of(*holder.instances, [](const Instance& each) { return !each.plays.empty(); });
    };
    if (!playsClips_ || asset == nullptr || !session.stage().path.empty() ||
        !(plays(*asset) ||
          (!asset->instances->empty() && std::ranges::any_of(session.project().objects.all(), plays)))) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        ticker_.start();
    }
    viewport_.setScene(session.view().shown, shown_);
    showState();
}

void ViewportLink::showStaging() {
    Staging staging = tools_.staging();
    if (ticker_.isActive()) {
        staging.clock = static_cast<double>(clock_.elapsed()) / 1000;
    }
    viewport_.setStaging(staging);
}

void ViewportLink::setPlaysClips(bool on) {
    playsClips_ = on;
    showScene();
}

void ViewportLink::setLayerMarked(bool marked) {
    layerMarked_ = marked;
    showFeedback();
}

void ViewportLink::setCellLines(bool shown) {
    cellLines_ = shown;
    showState();
}

void ViewportLink::showState() {
    showStaging();
    const FramedView view = editedView();
    const EditorSession& session = tools_.session();
    ViewSettings settings = viewport_.settings();
    settings.cellLines = cellLines_ && session.workspace() == Workspace::Model &&
                         !isBillboard(session.project(), {.definition = session.editedAsset()});
    viewport_.setSettings(settings);
    viewport_.setOverlay("references", referenceOverlay(session.project(), session.stage().asset));
    view.setOverlay("tools.guides", guideOverlay(tools_));
    view.setOverlay("tools.pivot", pivotOverlay(tools_));
    const Selection& selection = tools_.selection();
    if (std::exchange(drawnFrame_, tools_.session().view().frame) != tools_.session().view().frame ||
        !selection.positions.sameAs(drawnSelection_.positions) || selection.floating != drawnSelection_.floating) {
        drawnSelection_ = selection;
        view.setOverlay("tools.selection", selectionOverlay(tools_));
    }
    showFeedback();
}

void ViewportLink::showFeedback() {
    const PointerFeedback& feedback = input_.feedback();
    const FramedView view = editedView();
    // In a level, the outline would be clutter until the layer is being worked on.
    const bool relevant =
        feedback.onLayer || tools_.cutAway() ||
        (layerMarked_ && tools_.session().workspace() == Workspace::Model && tools_.activeTool() == nullptr);
    view.setOverlay("tools.layer",
                    relevant && tools_.session().editedKind() ? layerOverlay(tools_, feedback.onLayer) : Overlay());
    Overlay cursor = cursorOverlay(tools_, feedback);
    cursor.onTop = feedback.onLayer || !feedback.outline.empty();
    view.setOverlay("tools.pointer", std::move(cursor));
    if (tools_.activeTool() == nullptr && feedback.grabbing != (viewport_.cursor().shape() == Qt::SizeAllCursor)) {
        viewport_.setCursor(feedback.grabbing ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
    emit hintChanged();
}

QString ViewportLink::hint() const {
    const ViewportTool* tool = tools_.activeTool();
    return tool != nullptr && !input_.feedback().onLayer ? tool->hint() : input_.feedback().hint;
}

} // namespace vx
