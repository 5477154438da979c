#include "views/level/object_tool.h"

#include "views/level/instance_overlays.h"
#include "views/level/marker_overlay.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"
#include "views/widgets/choice_box.h"
#include "views/widgets/labels.h"

#include <QApplication>
#include <QToolButton>

namespace vx {

ObjectTool::ObjectTool(ToolController& tools, Viewport& viewport, InstanceSelection& selection, QObject* parent)
    : LevelTool(tools, viewport, parent), selection_(selection) {
    connect(&session(), &EditorSession::changed, this, [this] {
        if (transaction_ && transaction_->stale()) { // Undo, or a job that ended.
            cancelDrag();
        }
        show();
    });
    connect(&session(), &EditorSession::editedAssetChanged, this, [this] {
        cancelDrag();
        if (isActive() && session().editedAsset() != session().holder()) {
            this->tools().setActiveTool(nullptr);
        }
        show();
    });
    connect(&session(), &EditorSession::poseChanged, this, [this] {
        if (drag_) {
            cancelDrag();
        }
        show();
    });
    connect(&session(), &EditorSession::opened, this, [this] { clipboard_ = {}; });
    connect(&tools, &ToolController::changed, this, &ObjectTool::show);
    connect(&selection, &InstanceSelection::changed, this, &ObjectTool::show);
    connect(&selection, &InstanceSelection::handlingChanged, this, &ObjectTool::showGizmo);
    connect(&viewport, &Viewport::cameraChanged, this, &ObjectTool::showGizmo);
}

void ObjectTool::activate() {
    session().enter(session().view().holderPath);
    show();
}

std::vector<int> ObjectTool::handled() const {
    return drag_ && drag_->makesCopies() ? selection_.tree().placesOf(drag_->ids()) : selection_.places();
}

std::optional<Gizmo> ObjectTool::gizmo() const {
    // A part is small beside its neighbours, which long arms would cover.
    const double armPixels = session().editedKind() == AssetKind::Object ? 56 : 90;
    const InstanceTree& tree = selection_.tree();
    std::vector<int> places = handled();
    std::erase_if(places, [&](int place) { return tree.isLocked(place); });
    if (places.empty()) {
        return std::nullopt;
    }
    Gizmo handles{.mode = selection_.mode(), .edgeOnRings = !session().stage().animating};
    for (const int place : places) {
        handles.center += tree.poseInAsset(place).position / static_cast<double>(places.size());
    }
    if (places.size() > 1) { // On the lattice, so that a quarter turn keeps them on it.
        const double cells = session().project().settings.resolution;
        handles.center = glm::round(handles.center * cells) / cells;
    } else if (handles.mode == GizmoMode::Scale) {
        handles.axes = glm::mat3_cast(glm::normalize(tree.poseInAsset(places[0]).rotation));
    }
    handles.size = armPixels * view().pixelLengthAt(handles.center);
    return handles;
}

void ObjectTool::show() {
    const Project& project = session().view().shown;
    const bool building = isActive() || tools().activeTool() == nullptr; // A walker would stand inside the figure.
    view().setOverlay("level.markers", markerOverlay(project, session().editedAsset(), building));
    view().setOverlay("level.selection",
                      isActive() ? outlineOverlay(project, selection_.tree(), handled(), fromQt(theme::canvas.accent))
                                 : Overlay());
    showGizmo();
}

void ObjectTool::showGizmo() {
    const std::optional<Gizmo> handles = isActive() ? gizmo() : std::nullopt;
    Overlay overlay = handles ? gizmoOverlay(*handles, hovered_) : Overlay{};
    if (handles && drag_) {
        overlay.labels.push_back({handles->center, drag_->measure().toStdString()});
    }
    view().setOverlay("level.tool", std::move(overlay));
    view().setOverlay("level.tool.marker", isActive() ? marker_.overlay(view()) : Overlay());
    const bool rigging = isActive() && session().editedKind() == AssetKind::Object;
    view().setOverlay("level.joints",
                      rigging ? skeletonOverlay(selection_.tree(), 2.5 * view().pixelLengthAt({})) : Overlay());
}

void ObjectTool::showBand(std::optional<QRectF> band) {
    Overlay overlay{.onTop = true};
    if (band) {
        const Camera& camera = viewport().camera();
        const auto at = [&](QPointF pixel) {
            const Ray ray = viewport().rayAt(pixel);
            return ray.at(glm::dot(camera.target - ray.origin, camera.axes()[2]) /
                          glm::dot(ray.direction, camera.axes()[2]));
        };
        const std::array corners{at(band->topLeft()), at(band->topRight()), at(band->bottomRight()),
                                 at(band->bottomLeft())};
        overlay.addQuad(corners, {255, 255, 255, 30});
        for (int corner = 0; corner < 4; ++corner) {
            overlay.lines.push_back({corners[corner], corners[(corner + 1) % 4]});
        }
    }
    viewport().setOverlay("level.band", std::move(overlay));
}

InstanceHit ObjectTool::hitAt(const PointerEvent& event) const {
    return pickInstance(session().view().shown, session().holder(), event.ray, tools().visibleCells());
}

InstanceIds ObjectTool::instancesAt(const PointerEvent& event) const {
    const InstanceTree& tree = selection_.tree();
    const int place = tree.find(hitAt(event).id);
    if (place < 0) {
        return {};
    }
    // What was chosen out of a group can be dragged by itself.
    const bool alone = event.modifiers.testFlag(Qt::AltModifier) || session().stage().animating ||
                       selection_.ids().contains(tree[place].id);
    return {tree[alone ? place : groupOf(tree, place)].id};
}

InstanceIds ObjectTool::instancesWithin(const QRectF& band) const {
    const InstanceTree tree(session().view().shown, session().holder());
    InstanceIds ids;
    for (int place = 0; place < tree.size(); ++place) {
        const std::optional<QPointF> pixel = band.isNull() ? std::nullopt : view().pixelOf(tree.frameOf(place)[3]);
        if (!tree.isGroup(place) && !tree.isHidden(place) && !tree.isLocked(place) &&
            (band.isNull() || (pixel && band.contains(*pixel)))) {
            ids.insert(ids.end(), tree[session().stage().animating ? place : groupOf(tree, place)].id);
        }
    }
    return ids;
}

void ObjectTool::selectAt(const PointerEvent& event) {
    if (const InstanceIds ids = instancesAt(event); !std::ranges::includes(selection_.ids(), ids)) {
        selection_.select(ids);
    }
}

void ObjectTool::hoverAt(const PointerEvent& event) {
    const std::optional<Gizmo> handles = marker_.hover(view(), event.pixel) ? std::nullopt : gizmo();
    hovered_ = handles ? handles->pick(event.ray) : std::nullopt;
}

void ObjectTool::press(const PointerEvent& event) {
    if (event.button != Qt::LeftButton) {
        return;
    }
    hoverAt(event);
    pressed_ = event;
    transaction_.emplace(session().begin());
    if (marker_.isHovering()) {
        marker_.start();
        moved_ = false;
        return;
    }
    pressedOn_ = hovered_ ? InstanceIds{} : instancesAt(event);
    grabbed_ = hovered_ ? InstanceHit() : hitAt(event);
    moved_ = false;
    if (!hovered_ && !event.modifiers.testFlag(Qt::ShiftModifier)) {
        selectAt(event);
    }
}

void ObjectTool::move(const PointerEvent& event) {
    if (!pressed_) {
        hoverAt(event);
        showGizmo();
        return;
    }
    if (marker_.isDragging()) {
        moved_ = moved_ || (event.pixel - pressed_->pixel).manhattanLength() >= 2;
        transaction_->preview(moved_ ? marker_.moved(transaction_->base(), event.ray, tools().visibleCells())
                                     : transaction_->base());
        return;
    }
    if (!moved_ &&
        (event.pixel - pressed_->pixel).manhattanLength() >= (hovered_ ? 2 : QApplication::startDragDistance())) {
        moved_ = true;
        const bool onSelection = !pressedOn_.empty() && !pressed_->modifiers.testFlag(Qt::ShiftModifier);
        if (const std::optional<Gizmo> handles = gizmo(); handles && (hovered_ || onSelection)) {
            drag_.emplace(selection_, view(), *handles, hovered_, *pressed_, grabbed_, tools().visibleCells());
        }
    }
    if (drag_) {
        transaction_->preview(drag_->moveTo(event));
    } else if (moved_) {
        showBand(QRectF(pressed_->pixel, event.pixel).normalized());
    }
}

void ObjectTool::release(const PointerEvent& event) {
    if (event.button != Qt::LeftButton || !pressed_) {
        return;
    }
    const PointerEvent start = *std::exchange(pressed_, std::nullopt);
    Transaction transaction = *std::exchange(transaction_, std::nullopt);
    showBand({});
    if (marker_.isDragging()) {
        const Project changed =
            moved_ ? marker_.moved(transaction.base(), event.ray, tools().visibleCells())
                   : (start.modifiers.testFlag(Qt::ControlModifier) ? marker_.withoutPoint(transaction.base())
                                                                    : transaction.base());
        marker_.stop();
        session().commit(transaction, marker_.stepName(), changed);
        return;
    }
    if (std::optional<ObjectDrag> drag = std::exchange(drag_, std::nullopt)) {
        session().commit(transaction, drag->stepName(), drag->moveTo(event));
        if (drag->makesCopies()) {
            selection_.select(drag->ids());
        }
        show();
        return;
    }
    if (hovered_) {
        return;
    }
    const QRectF band = QRectF(start.pixel, event.pixel).normalized().adjusted(0, 0, 1, 1);
    const InstanceIds chosen = moved_ ? instancesWithin(band) : pressedOn_;
    InstanceIds ids = start.modifiers.testFlag(Qt::ShiftModifier) ? selection_.ids() : InstanceIds{};
    if (!moved_ && std::ranges::includes(ids, chosen)) {
        std::erase_if(ids, [&](AssetId id) { return chosen.contains(id); });
    } else {
        ids.insert(chosen.begin(), chosen.end());
    }
    selection_.select(std::move(ids));
}

void ObjectTool::cancelDrag() {
    pressed_.reset();
    showBand({});
    drag_.reset();
    marker_.stop();
    std::exchange(transaction_, std::nullopt); // Gone from here before its end is announced.
}

void ObjectTool::leave() {
    if (!pressed_) {
        hovered_.reset();
        showGizmo();
    }
}

void ObjectTool::deactivate() {
    cancelDrag();
    leave();
}

bool ObjectTool::canRun(Command command) const {
    switch (command) {
    case Command::Cancel:
    case Command::SelectAll: return true;
    case Command::Paste: return !clipboard_.instances.empty();
    case Command::Copy: return !selection_.ids().empty();
    default: return !selection_.movable().empty();
    }
}

void ObjectTool::run(Command command) {
    if (pressed_) {
        cancelDrag();
    } else if (command == Command::Cancel || command == Command::SelectAll) {
        selection_.select(command == Command::Cancel ? InstanceIds{} : instancesWithin({}));
    } else if (command == Command::Paste) {
        paste();
    } else {
        if (command != Command::Delete) {
            clipboard_ = copyInstances(committed(), session().holder(), selection_.ids());
        }
        if (command != Command::Copy) {
            session().edit(command == Command::Cut ? tr("Cut") : tr("Delete"), [this](Project& project) {
                removeInstances(project, session().holder(), selection_.movable());
            });
        }
    }
}

void ObjectTool::paste() {
    InstanceIds pasted;
    session().edit(tr("Paste"),
                   [&](Project& project) { pasted = pasteInstances(project, session().holder(), clipboard_); });
    if (std::ssize(pasted) < std::ranges::count(clipboard_.instances, 0, &Instance::depth)) {
        session().showStatus(tr("Some were not pasted: their objects are gone, and had another resolution."));
    }
    selection_.select(std::move(pasted));
}

QString ObjectTool::hint() const {
    if (drag_) {
        return tr("Shift: no snapping · Esc: cancel");
    }
    if (marker_.isHovering()) {
        return tr("Drag a side, or a point over the ground · Drag a white point: add one · Ctrl+click: remove it");
    }
    if (session().stage().animating) {
        return tr("Drag a limb or a handle to pose it; that keys it at the playhead · Double-click: edit its voxels");
    }
    if (selection_.movesJoint()) {
        return tr("Click a part, and drag the handles to move the point that it turns about");
    }
    return selection_.ids().empty()
               ? tr("Click or drag a box to select placed objects · Double-click: edit the object")
               : tr("Drag a handle or the object · Ctrl+drag: copy · Shift+click: add · Alt+click: one of a group");
}

QWidget* ObjectTool::createOptions() {
    QWidget* row = newOptionsRow();
    for (const char* id : {"gizmo.move", "gizmo.rotate", "gizmo.scale", "gizmo.joint"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(session().actions().find(id));
        button->setObjectName(id);
        button->setIconSize({20, 20});
        addOption(row, button);
    }
    auto* move = described(new ChoiceBox({tr("Off"), tr("Cell"), tr("Block")}), "moveSnap", tr("Snap"),
                           tr("The steps of moving and scaling"));
    auto* turn =
        described(new ChoiceBox({tr("Off"), "15°", "90°"}), "turnSnap", tr("Angle"), tr("The steps of rotating"));
    move->setCurrentIndex(static_cast<int>(selection_.moveSnap()));
    turn->setCurrentIndex(static_cast<int>(selection_.turnSnap()));
    for (ChoiceBox* box : {move, turn}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        addOption(row, box, box->accessibleName());
        connect(box, &QComboBox::currentIndexChanged, this, [=, this] {
            selection_.setSnaps(static_cast<MoveSnap>(move->currentIndex()),
                                static_cast<TurnSnap>(turn->currentIndex()));
        });
    }
    return row;
}

} // namespace vx
