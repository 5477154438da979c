#include "views/tools/brush_input.h"

#include "core/model/picking.h"
#include "core/tools/handle_gestures.h"
#include "core/tools/resampling.h"
#include "views/tools/tool_text.h"
#include "views/widgets/asset_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTabletEvent>

namespace vx {
namespace {

void addFeedbackBoxes(PointerFeedback& feedback, const ToolContext& context, const Box& units) {
    const glm::dvec3 perBlock = context.canvas.unitsPerBlock();
    for (const glm::dmat4& image : symmetryImages(context)) {
        if (!units.empty() && (feedback.boxes.empty() || feedback.mode)) {
            // A copy that is turned by less than a quarter keeps its size, and shows only where it goes.
            const glm::dvec3 centre = image * glm::dvec4(glm::dvec3(units.low + units.high) / 2.0, 1);
            const Box turned = transformedBox(units, image);
            const glm::ivec3 low = glm::round(centre - glm::dvec3(units.size()) / 2.0);
            const Box box = turned.volume() == units.volume() ? turned : Box{low, low + units.size()};
            feedback.boxes.push_back({glm::dvec3(box.low) / perBlock, glm::dvec3(box.high) / perBlock});
        }
    }
}

} // namespace

BrushInput::BrushInput(ToolController& tools, QObject* parent) : QObject(parent), tools_(tools) {
    EditorSession& session = tools.session();
    connect(&session, &EditorSession::editedAssetChanged, this, &BrushInput::cancel);
    connect(&session, &EditorSession::layerChanged, this, &BrushInput::refresh);
    connect(&tools, &ToolController::changed, this, [this] {
        if ((transaction_ && transaction_->stale()) || (tools_.activeTool() != nullptr && !onLayer_)) {
            cancel();
        } else {
            refresh();
        }
    });
    connect(&session.actions(), &ActionRegistry::keysChanged, this, &BrushInput::refresh);
    qApp->installEventFilter(this);
    refresh();
}

Pointer BrushInput::pointer() const {
    return {*ray_, modifiers_.testFlag(Qt::ShiftModifier), modifiers_.testFlag(Qt::ControlModifier),
            usesPressure_ ? pressure_ : 1};
}

void BrushInput::press(const Ray& ray, Qt::KeyboardModifiers modifiers, bool onLayer) {
    cancel();
    move(ray, modifiers, onLayer);
    if (tools_.busy() || !tools_.session().editedKind()) {
        return;
    }
    movedOn_ = {false, movedOn_[0]};
    ToolContext context = tools_.context(onLayer);
    if (modifiers.testFlag(Qt::AltModifier) || context.settings.brush->picks) {
        pick(context);
    } else if (feedback_.neighbour) {
        movedOn_[0] = oneClickMovesOn();
        if (movedOn_[0]) {
            moveOn(*feedback_.neighbour);
        }
    } else {
        merged_ = tools_.mergedParts() != nullptr ? std::optional(*tools_.mergedParts()) : std::nullopt;
        if (EditorSession& session = tools_.session(); !merged_ && session.editedAsset() == session.holder()) {
            session.changeStage(
                [](Stage& stage) { stage.solo.clear(); }); // It hides what the brush is about to change.
        }
        transaction_.emplace(tools_.session().begin());
        gesture_ = startGesture(std::move(context), pointer());
        follow();
        tools_.session().actions().refresh();
    }
}

void BrushInput::move(const Ray& ray, Qt::KeyboardModifiers modifiers, bool onLayer) {
    ray_ = ray;
    modifiers_ = modifiers;
    onLayer_ = onLayer;
    if (gesture_) {
        gesture_->move(pointer());
    }
    follow();
}

void BrushInput::doubleClick() {
    if (movedOn_[1]) {
        cancel();
    } else if (feedback_.neighbour) {
        moveOn(*feedback_.neighbour);
    }
}

bool BrushInput::oneClickMovesOn() const {
    return tools_.session().editedKind() != AssetKind::Level;
}

void BrushInput::moveOn(InstancePath path) {
    ray_.reset(); // It was in the coordinates that are left behind.
    tools_.session().enter(std::move(path));
}

Edit BrushInput::editOf(const Gesture& gesture) const {
    return merged_ ? merged_->spread(gesture.edit(), gesture.context().ink) : gesture.edit();
}

std::optional<PickHit> BrushInput::pickOnStage() const {
    const EditorSession& session = tools_.session();
    return pickStaged(session.view().shown, session.stage().asset, tools_.staging(),
                      ray_->transformed(session.view().frame));
}

std::optional<InstancePath> BrushInput::neighbourUnder() const {
    const EditorSession& session = tools_.session();
    const Stage& stage = session.stage();
    const auto hit = onLayer_ ? std::nullopt : pickOnStage();
    // The level's ground is no neighbour: it is where an object that stands on it grows.
    if (!hit || (hit->placement < 0 && session.project().kindOf(stage.asset) != AssetKind::Object)) {
        return std::nullopt;
    }
    InstancePath path =
        hit->placement < 0 ? InstancePath() : pathOfPlacement(session.view().shown, stage.asset, hit->placement);
    const bool within = std::ranges::mismatch(stage.path, path).in1 == stage.path.end();
    return path == stage.path || (within && tools_.mergedParts() != nullptr) ? std::nullopt
                                                                             : std::optional(std::move(path));
}

void BrushInput::follow() {
    if (gesture_ && gesture_->purpose() != Gesture::Purpose::Select) {
        // A drag that is too large to follow shows its box alone.
        const Edit edit = editOf(*gesture_);
        transaction_->preview(edit.quick ? edit.run().project : transaction_->base());
    }
    refresh();
}

void BrushInput::release() {
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        const Edit edit = editOf(*gesture);
        const std::uint64_t revision = tools_.session().document().revision();
        tools_.perform(*std::exchange(transaction_, std::nullopt), ToolText::stepName(*gesture), edit);
        const bool idle = edit.quick && revision == tools_.session().document().revision();
        if (idle && gesture->purpose() <= Gesture::Purpose::Paint && QApplication::activeModalWidget() == nullptr) {
            tools_.session().showStatus(ToolText::whyNothingChanged(*gesture));
        }
        refresh();
    }
}

void BrushInput::leave() {
    if (!gesture_) {
        ray_.reset();
        refresh();
    }
}

void BrushInput::cancel() {
    gesture_ = nullptr;
    std::exchange(transaction_, std::nullopt); // Gone from here before its end is announced.
    refresh();
}

void BrushInput::pick(const ToolContext& context) {
    const Project& project = context.canvas.project();
    Canvas canvas = context.canvas;
    std::optional<glm::ivec3> unit;
    if (const auto hit = feedback_.neighbour ? pickOnStage() : std::nullopt) {
        canvas = {project, hit->placement >= 0 ? hit->object : tools_.session().stage().asset, Unit::Cell};
        unit = hit->cell;
    } else if (const auto target = targetOf(context, *ray_)) {
        unit = target->inside;
    }
    const auto ink = unit ? canvas.inkAt(*unit) : std::nullopt;
    if (!ink) {
        return;
    }
    EditorSession& session = tools_.session();
    session.setColor(ink->value == ownMaterial ? session.palette() : ink->palette, ink->value);
    if (!canvas.isOneBlock() && (ink->definition != AssetId::None || canvas.unit() != Unit::Cell)) {
        session.setDefinition(ink->definition);
    }
    if (canvas.unit() == Unit::Block) {
        tools_.changeSettings([&](ToolSettings& settings) { settings.turn = canvas.grid().blockAt(*unit)->turn; });
    }
    session.showStatus(ToolText::picked(project, *ink));
}

bool BrushInput::eventFilter(QObject* watched, QEvent* event) {
    // Nothing takes a pen's events, so Qt follows each with a mouse event.
    if (event->type() == QEvent::TabletPress || event->type() == QEvent::TabletMove ||
        event->type() == QEvent::TabletRelease) {
        const auto* pen = static_cast<QTabletEvent*>(event);
        pressure_ = pen->buttons().testFlag(Qt::LeftButton) ? pen->pressure() : 1;
    }
    if ((event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) && watched->isWindowType() && ray_) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        for (const auto& [code, modifier] : {std::pair{Qt::Key_Shift, Qt::ShiftModifier},
                                             {Qt::Key_Control, Qt::ControlModifier},
                                             {Qt::Key_Alt, Qt::AltModifier}}) {
            if (key == code) {
                modifiers_.setFlag(modifier, event->type() == QEvent::KeyPress);
                refresh();
            }
        }
    }
    return false;
}

void BrushInput::refresh() {
    PointerFeedback now = gesture_ ? dragFeedback() : hoverFeedback();
    if (now != feedback_) {
        feedback_ = std::move(now);
        emit feedbackChanged();
    }
}

PointerFeedback BrushInput::hoverFeedback() const {
    ToolContext context = tools_.context(onLayer_);
    if (modifiers_.testFlag(Qt::AltModifier)) {
        context.settings.brush = &brushNamed("picker");
    }
    PointerFeedback now{.onLayer = onLayer_ && ray_, .hint = ToolText::hoverHint(context)};
    if (!ray_ || !tools_.session().editedKind() || (tools_.activeTool() != nullptr && !onLayer_)) {
        return now;
    }
    now.neighbour = neighbourUnder();
    if (now.neighbour) {
        const Project& project = tools_.session().view().shown;
        const AssetId object = followPath(project, tools_.session().stage().asset, *now.neighbour).asset;
        now.hint = (oneClickMovesOn() ? tr("Click: edit %1 · Alt+click: pick its colour")
                                      : tr("Double-click: edit %1 · Alt+click: pick its colour"))
                       .arg(AssetText::name(project, object));
    } else if (splitHandleUnder(context, *ray_)) {
        now.grabbing = true;
        now.hint = tr("Drag up or down: set the height where the secondary profile starts");
    } else if (const auto target = targetOf(context, *ray_)) {
        if (context.settings.brush->draws) {
            now.mode = context.modeFor(pointer());
        }
        now.grabbing = context.settings.brush->grabs != nullptr && context.settings.brush->grabs(context, *target);
        now.position = ToolText::position(context.canvas.unit(), target->unitFor(now.mode.value_or(Mode::Paint)));
        Box cursor = cursorBox(context, *target, now.mode.value_or(Mode::Paint));
        if (cursor.empty() && target->solid && now.mode) {
            cursor = Box::around(target->inside);
            now.mode.reset();
            now.position = ToolText::position(context.canvas.unit(), target->inside);
            now.hint = tr("No room to add on this side · Shift: erase · Alt+click: pick");
        }
        addFeedbackBoxes(now, context, cursor);
    }
    return now;
}

PointerFeedback BrushInput::dragFeedback() const {
    const ToolContext& context = gesture_->context();
    PointerFeedback now{.outline = gesture_->outline(),
                        .onLayer = onLayer_,
                        .measure = ToolText::measure(*gesture_),
                        .hint = ToolText::dragHint(*gesture_)};
    if (gesture_->purpose() <= Gesture::Purpose::Paint) {
        now.mode = static_cast<Mode>(gesture_->purpose());
    }
    now.grabbing = gesture_->purpose() > Gesture::Purpose::Select;
    const auto target = targetOf(context, *ray_);
    if (target) {
        now.position = ToolText::position(context.canvas.unit(), target->unitFor(now.mode.value_or(Mode::Paint)));
    }
    const bool freehand = now.mode && context.settings.brush->freehand;
    addFeedbackBoxes(now, context, freehand && target ? cursorBox(context, *target, *now.mode) : gesture_->extent());
    return now;
}

} // namespace vx
