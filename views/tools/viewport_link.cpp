#include "views/tools/viewport_link.h"

#include "views/tools/tool_overlays.h"

namespace vx {

ViewportLink::ViewportLink(Viewport& viewport, ToolController& tools, BrushInput& input, QObject* parent)
    : QObject(parent), viewport_(viewport), tools_(tools), input_(input) {
    EditorSession& session = tools.session();
    connect(&session, &EditorSession::changed, this, [this] {
        if (shown_ == tools_.session().editedAsset()) {
            viewport_.setScene(tools_.session().project(), shown_);
            showState();
        }
    });
    connect(&session, &EditorSession::editedAssetChanged, this, &ViewportLink::enterAsset);
    connect(&session, &EditorSession::opened, this, [this] {
        cameras_.clear();
        shown_ = lastInside_ = AssetId::None;
        enterAsset();
    });
    connect(&session, &EditorSession::layerChanged, this, &ViewportLink::showState);
    connect(&tools, &ToolController::changed, this, &ViewportLink::showState);
    connect(&tools, &ToolController::changed, this, &ViewportLink::hintChanged);
    connect(&input, &BrushInput::feedbackChanged, this, &ViewportLink::showFeedback);
    connectPointer();
}

void ViewportLink::connectPointer() {
    const auto route = [this](auto signal, auto toTool, auto toBrushes) {
        connect(&viewport_, signal, this, [=, this](const PointerEvent& event) {
            ray_ = event.ray;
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
        if (tools_.activeTool() == nullptr || !tools_.activeTool()->doubleClick(event)) {
            openInstanceAt(event.ray);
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

AssetId ViewportLink::objectAt(const Ray& ray) const {
    const ToolContext context = tools_.context(false);
    const auto instance = instanceUnder(context, ray);
    return instance ? (*context.canvas.project().levels.find(context.canvas.asset())->instances)[*instance].object
                    : AssetId::None;
}

void ViewportLink::openInstanceAt(const Ray& ray) {
    if (const AssetId object = objectAt(ray); object != AssetId::None) {
        tools_.session().setEditedAsset(object);
        tools_.session().setSelectedAsset(object);
    }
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
    const AssetId pointedAt = ray_ ? objectAt(*ray_) : AssetId::None;
    const AssetId target = pointedAt != AssetId::None ? pointedAt : toggleTarget();
    tools_.session().setEditedAsset(target);
    tools_.session().setSelectedAsset(target);
}

void ViewportLink::enterAsset() {
    const EditorSession& session = tools_.session();
    if (shown_ != AssetId::None) {
        cameras_[shown_] = viewport_.camera();
    }
    shown_ = session.editedAsset();
    lastInside_ = session.editedKind() == AssetKind::Level ? lastInside_ : shown_;
    viewport_.setScene(session.project(), shown_);
    if (const auto known = cameras_.find(shown_); known != cameras_.end()) {
        viewport_.setCamera(known->second);
    } else if (tools_.canvas().isOneBlock()) {
        viewport_.frameBox(glm::dvec3(-0.1), glm::dvec3(1.1));
    } else {
        viewport_.frameAll();
    }
    showState();
    viewport_.setFocus();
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
    viewport_.setCutAway(tools_.visibleCells());
    viewport_.setOverlay("tools.cells", cellLines_ ? cellLinesOverlay(tools_) : Overlay());
    viewport_.setOverlay("tools.guides", guideOverlay(tools_));
    viewport_.setOverlay("tools.pivot", pivotOverlay(tools_));
    const Selection& selection = tools_.selection();
    if (!selection.positions.sameAs(drawnSelection_.positions) || selection.floating != drawnSelection_.floating) {
        drawnSelection_ = selection;
        viewport_.setOverlay("tools.selection", selectionOverlay(tools_));
    }
    showFeedback();
}

void ViewportLink::showFeedback() {
    const PointerFeedback& feedback = input_.feedback();
    // In a level, the outline would be clutter until the layer is being worked on.
    const bool relevant =
        feedback.onLayer || tools_.cutAway() || (layerMarked_ && tools_.session().editedKind() != AssetKind::Level);
    viewport_.setOverlay(
        "tools.layer", relevant && tools_.session().editedKind() ? layerOverlay(tools_, feedback.onLayer) : Overlay());
    Overlay cursor = cursorOverlay(tools_, feedback);
    cursor.onTop = feedback.onLayer;
    viewport_.setOverlay("tools.pointer", std::move(cursor));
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
