#include "views/tools/tool_controller.h"

#include "core/model/block_facts.h"
#include "core/model/measure.h"
#include "core/model/raycast.h"
#include "core/model/scene.h"
#include "core/placement/placing.h"
#include "core/tools/selection_edits.h"
#include "core/tools/stroke.h"
#include "views/session/qt_convert.h"

#include <glm/ext/matrix_transform.hpp>

namespace vx {

ToolController::ToolController(EditorSession& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &EditorSession::changed, this, &ToolController::hearChange);
    connect(&session, &EditorSession::editedAssetChanged, this, &ToolController::enterAsset);
    connect(&session, &EditorSession::opened, this, [this] {
        cancelRunningEdit();
        cutAway_ = acrossParts_ = false;
        merged_.reset();
        setActiveTool(nullptr);
        chooseMode(Mode::Add); // The first stroke in a project neither selects nor erases.
        changeSettings([](ToolSettings& settings) {
            settings.mix.clear();
            settings.turn = 0;
            settings.pattern = nullptr;
        });
        enterAsset();
    });
    connect(&session, &EditorSession::shadesChanged, this, &ToolController::changed);
    connect(this, &ToolController::changed, &session.actions(), &ActionRegistry::refresh);
}

void ToolController::changeSettings(const std::function<void(ToolSettings&)>& change) {
    change(settings_);
    sizes_[static_cast<int>(unit())] = settings_.options.whole(tipSize);
    emit changed();
}

void ToolController::chooseBrush(const Brush& brush) {
    if (settings_.brush != &brush) {
        settings_.mode = std::exchange(modeToRestore_, std::nullopt).value_or(settings_.mode);
        if (brush.coatsCells || brush.retouches) {
            modeToRestore_ = std::exchange(settings_.mode, Mode::Paint);
        }
    }
    settings_.brush = &brush;
    lastDrawingBrush_ = brush.draws && !modeToRestore_ ? &brush : lastDrawingBrush_;
    setActiveTool(nullptr);
}

void ToolController::chooseMode(Mode mode) {
    const Brush& brush = *settings_.brush;
    settings_.mode = mode;
    modeToRestore_.reset();
    settings_.brush = brush.coatsCells && !brush.retouches && mode != Mode::Add ? &brush : lastDrawingBrush_;
    setActiveTool(nullptr);
}

void ToolController::toggleMirror(int axis) {
    if (settings_.mirror == std::array<bool, 3>{} && settings_.radial == 1) {
        centreMirrors();
    }
    settings_.mirror[axis] = !settings_.mirror[axis];
    emit changed();
}

void ToolController::setRadial(int count) {
    if (settings_.mirror == std::array<bool, 3>{} && settings_.radial == 1) {
        centreMirrors();
    }
    settings_.radial = count;
    emit changed();
}

void ToolController::moveMirrors(std::optional<glm::ivec3> centre) {
    mirrorsMoved_ = centre.has_value();
    settings_.mirrorCentre = centre.value_or(settings_.mirrorCentre);
    centreMirrors();
    emit changed();
}

void ToolController::centreMirrors() {
    if (mirrorsMoved_) {
        return;
    }
    const Box cells = (mergedParts() != nullptr ? mergedParts()->canvas() : canvas().inUnit(Unit::Cell)).frame();
    settings_.mirrorCentre = cells.low + cells.high;
    if (const Object* object = session_.project().objects.find(session_.editedAsset())) {
        const glm::ivec3 pivot = glm::round(2.0 * object->pivot * static_cast<double>(canvas().resolution()));
        // A mirror in the floor that it stands on would only reflect into the ground.
        const int height = cells.empty() ? pivot.y + canvas().resolution() : settings_.mirrorCentre.y;
        settings_.mirrorCentre = {pivot.x, pivot.y > 2 * cells.low.y ? pivot.y : height, pivot.z};
    }
}

void ToolController::setActiveTool(ViewportTool* tool) {
    if (tool != activeTool_) {
        if (const QPointer<ViewportTool> old = std::exchange(activeTool_, tool)) {
            old->deactivate();
        }
        if (tool != nullptr) {
            tool->activate();
        }
    }
    emit changed();
}

void ToolController::announceChange() {
    setActiveTool(activeTool_ && activeTool_->isAvailable() ? activeTool_.data() : nullptr);
}

Unit ToolController::unit() const {
    const auto kind = session_.editedKind();
    return kind == AssetKind::Level ? levelUnit_ : (kind == AssetKind::Object ? objectUnit_ : Unit::Cell);
}

void ToolController::setUnit(Unit unit) {
    (session_.editedKind() == AssetKind::Level ? levelUnit_ : objectUnit_) = unit;
    settings_.options.setNumber(tipSize, sizes_[static_cast<int>(this->unit())]);
    frame_.reset();
    if (selection_.unit != selectionUnit(canvas())) {
        selection_ = {};
        selectionAt_.clear();
    }
    announceChange();
}

Box ToolController::frame() const {
    if (!frame_) {
        const Canvas now = canvas();
        frame_ = now.frame();
        if (const Object* object = now.project().objects.find(now.asset());
            object != nullptr && !object->instances->empty()) {
            frame_ = now.unitsOfCells(cellBounds(now.project(), sceneOf(now.project(), object->id)));
        }
        if (frame_->empty()) {
            frame_ = now.unitsOfCells(Box::around({0, 0, 0}).scaled(now.resolution()));
        }
    }
    return *frame_;
}

Layer ToolController::layer() const {
    const int axis = session_.layerAxis();
    return {axis, canvas().unitOfCell(glm::ivec3(session_.layerIndex()))[axis]};
}

void ToolController::setLayer(Layer layer) {
    const Canvas now = canvas();
    const Box limits = now.limits();
    const int index = std::clamp(layer.index, limits.low[layer.axis], limits.high[layer.axis] - 1);
    session_.setLayer(layer.axis, index * now.unitSize()[layer.axis]);
}

void ToolController::setLayerAxis(int axis) {
    if (axis != session_.layerAxis()) {
        const bool onGround = axis == 1 && canvas().grid().empty();
        setLayer({axis, onGround ? 0 : (frame().low[axis] + frame().high[axis]) >> 1});
    }
}

void ToolController::followSurface(glm::dvec3 point) {
    const Canvas now = canvas();
    const auto solid = [&](const Block& block) { return isSolid(now.project(), block); };
    point.y = now.grid().bounds().high.y + 1;
    if (session_.editedKind() != AssetKind::Level || session_.layerAxis() != 1 || cutAway_) {
        return;
    }
    if (const auto hit = raycast(now.project(), now.grid(), {point, {0, -1, 0}}, {.filter = solid})) {
        setLayer({1, now.unitOfCell(hit->cell).y});
    }
}

void ToolController::setCutAway(bool on) {
    cutAway_ = on;
    emit changed();
}

std::optional<Box> ToolController::visibleCells() const {
    if (!cutAway_) {
        return std::nullopt;
    }
    const Canvas now = canvas();
    Box units = now.limits();
    units.high[layer().axis] = layer().index + 1;
    return now.cellsOf(units);
}

Staging ToolController::staging() const {
    Staging staging = session_.view().staging;
    staging.cutAway = visibleCells();
    return staging;
}

bool ToolController::hasParts() const {
    const Object* holder = session_.project().objects.find(session_.holder());
    return holder != nullptr && !holder->instances->empty();
}

void ToolController::setAcrossParts(bool on) {
    acrossParts_ = on;
    if (on) {
        session_.enter(session_.view().holderPath);
        setUnit(Unit::Cell);
        chooseMode(settings_.mode == Mode::Add ? Mode::Paint : settings_.mode);
    }
    centreMirrors();
    emit changed();
}

const MergedParts* ToolController::mergedParts() const {
    if (!acrossParts() || activeTool_ || settings_.mode == Mode::Add || !settings_.brush->draws ||
        settings_.brush->reshapes || unit() != Unit::Cell) {
        return nullptr;
    }
    const Document& document = session_.document();
    if (!merged_ || std::get<0>(*merged_) != document.revision() || std::get<1>(*merged_) != session_.stage()) {
        Stage stage = session_.stage();
        merged_.emplace(
            document.revision(), session_.stage(),
            MergedParts::of(document.committed(), viewOf(document.committed(), stage).shown, session_.holder()));
    }
    return std::get<2>(*merged_) ? &*std::get<2>(*merged_) : nullptr;
}

ToolContext ToolController::context(bool onLayer) const {
    const Canvas own = settings_.brush->coatsCells ? canvas().inUnit(Unit::Cell) : canvas();
    return {.canvas = mergedParts() != nullptr ? mergedParts()->canvas() : own,
            .settings = settings_,
            .ink = {session_.color(), session_.palette(), session_.definition()},
            .selection = selection_,
            .layer =
                !onLayer ? std::nullopt
                : settings_.brush->coatsCells
                    ? std::optional(Layer{layer().axis, (layer().index + 1) * canvas().unitSize()[layer().axis] - 1})
                    : std::optional(layer()),
            .visibleCells = visibleCells(),
            .seed = revision_,
            .shades = session_.shades(),
            .sight = onLayer ? Sight::from(directionAlong(layer().axis, true))
                             : Sight{glm::translate(glm::dmat4(glm::transpose(camera_.axes())), -camera_.eye()) *
                                         session_.view().frame,
                                     !camera_.orthographic}};
}

Piece ToolController::piece() const {
    ToolContext now = context(false);
    now.canvas = canvas().inUnit(selectionUnit(canvas()));
    now.ink.definition = definitionToAdd(now, now.canvas.roughFrame().low);
    return pieceOf(now);
}

void ToolController::setSelection(Selection selection) {
    selection_ = std::move(selection);
    floatingSince_.emplace(session_.begin());
    selectionAt_.erase(revision_);
    announceChange();
}

void ToolController::hearChange(const ChangeSet& changes) {
    if (selection_.floating && floatingSince_ && floatingSince_->stale()) {
        selection_.floating = nullptr;
    }
    if (revision_ == session_.document().revision()) {
        return;
    }
    revision_ = session_.document().revision();
    frame_.reset();
    if (changes.touches(session_.editedAsset()) &&
        session_.editedKind() == AssetKind::Object) { // Its pivot may have moved.
        const int height = settings_.mirrorCentre.y;
        centreMirrors();
        settings_.mirrorCentre.y = settings_.mirror[1] ? height : settings_.mirrorCentre.y;
    }
    if (const auto known = selectionAt_.find(revision_); known != selectionAt_.end()) {
        selection_ = known->second;
    }
    const int resolution = session_.project().settings.resolution;
    if (changes.settings && std::exchange(resolution_, resolution) != resolution) {
        settings_.pattern = nullptr; // Its blocks have the old one.
        enterAsset();
    } else {
        announceChange();
    }
}

void ToolController::enterAsset() {
    frame_.reset();
    selection_ = {};
    selectionAt_.clear();
    if (canvas().isOneBlock()) { // A tip that suited a tree would fill the block at one stroke.
        sizes_[static_cast<int>(Unit::Cell)] = 1;
    }
    settings_.options.setNumber(tipSize, sizes_[static_cast<int>(unit())]);
    const InstancePath& path = session_.stage().path;
    if (const int axis = session_.layerAxis(); std::exchange(enteredPath_, path) != path || path.empty()) {
        mirrorsMoved_ = false;
        centreMirrors();
        setLayer({axis, cutAway_ ? frame().high[axis] - 1 : frame().low[axis]});
        if (const Level* level = session_.project().levels.find(session_.editedAsset());
            level != nullptr && level->ground) {
            followSurface(glm::dvec3(level->grid.bounds().low + level->grid.bounds().high) / 2.0 + 0.25);
        }
    }
    if (canvas().grid().empty() && !acrossParts()) { // There is nothing to erase or paint.
        settings_.brush = std::exchange(modeToRestore_, std::nullopt) ? lastDrawingBrush_ : settings_.brush;
        settings_.mode = Mode::Add;
    }
    if (settings_.brush->movesPivot && session_.editedKind() != AssetKind::Object) {
        settings_.brush = lastDrawingBrush_;
    }
    announceChange();
}

void ToolController::perform(Transaction transaction, const QString& name, const Edit& edit) {
    const auto pending = std::make_shared<Pending>(Pending{std::move(transaction), name, edit, session_.editedAsset()});
    if (busy()) {
        session_.showStatus(tr("The last edit is still running. Esc cancels it."));
        return;
    }
    if (pending->edit.quick) {
        finish(pending, pending->edit.run());
        return;
    }
    running_ = session_.jobs().run(pending->name, this, pending->edit.work, [=, this](Result<EditOutcome> outcome) {
        running_.reset();
        if (outcome) {
            finish(pending, *std::move(outcome));
            return;
        }
        pending->transaction.endPreview();
        if (outcome.error().cancelled) {
            session_.showStatus(tr("Cancelled: %1").arg(pending->name));
        } else {
            session_.showError(tr("%1 did not work.").arg(pending->name), toQt(outcome.error().message()));
        }
    });
}

void ToolController::cancelRunningEdit() const {
    if (running_) {
        running_->cancel();
    }
}

void ToolController::finish(const PendingPtr& pending, EditOutcome outcome) {
    if (outcome.tooLarge) {
        pending->transaction.endPreview();
        session_.showStatus(tr("That is too large for one edit. Take a smaller part, or work in blocks."));
    } else {
        commit(*pending, std::move(outcome));
    }
}

void ToolController::commit(Pending& pending, EditOutcome outcome) {
    const std::uint64_t before = revision_;
    Selection old = selection_;
    const auto lifted = liftOntoNewGround(pending.transaction.base(), outcome.project, pending.asset);
    if (!session_.commit(pending.transaction, pending.name, std::move(outcome.project))) {
        return;
    }
    if (lifted > 0) {
        session_.showStatus(tr("Placed objects lifted onto the new ground: %1.").arg(lifted));
    }
    if (!outcome.selection || pending.asset != session_.editedAsset()) {
        return;
    }
    setSelection(*outcome.selection);
    if (revision_ != before) {
        old.floating = outcome.selection->floating = nullptr;
        selectionAt_[before] = old;
        selectionAt_[revision_] = *outcome.selection;
    }
}

} // namespace vx
