#include "views/level/walk_mode.h"

#include "core/brushes/brushes.h"
#include "core/model/measure.h"
#include "core/model/picking.h"
#include "core/placement/instances.h"
#include "core/placement/markers.h"
#include "core/placement/rotations.h"
#include "core/tools/brush_shapes.h"
#include "views/assets/thumbnail_cache.h"
#include "views/level/level_edits.h"
#include "views/level/walk_display.h"
#include "views/session/qt_convert.h"
#include "views/viewport/viewport.h"
#include "views/widgets/asset_text.h"

#include <QKeyEvent>

namespace vx {
namespace {

// In blocks.
constexpr double armsReach = 10;
constexpr double handBlastRadius = 2;
constexpr double deepestFall = 48;

/// In the order of WalkHand::Tool.
const QStringList toolIds{"block", "slab", "cell", "spray", "blast"};

constexpr double degreesPerPixel = 0.15;
constexpr double degreesPerSecond = 140;

} // namespace

WalkMode::WalkMode(ToolController& tools, Viewport& viewport, ThumbnailCache& thumbnails, QObject* parent)
    : LevelTool(tools, viewport, parent), thumbnails_(thumbnails), hand_(new WalkHand(session(), this)),
      display_(new WalkDisplay(&viewport)) {
    addActions();
    connect(&tools, &ToolController::changed, this, [this, &tools] {
        if (!isActive()) {
            before_ = tools.activeTool();
        }
    });
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &WalkMode::tick);
    connect(&session(), &EditorSession::changed, this, [this] {
        if (walker_) {
            followProject();
        }
    });
    connect(hand_, &WalkHand::changed, this, &WalkMode::showHand);
    connect(&thumbnails, &ThumbnailCache::changed, this, &WalkMode::showHand);
    connect(&session(), &EditorSession::editedAssetChanged, this, [this] {
        if (walker_) {
            stop();
        }
    });
}

void WalkMode::addActions() {
    const auto add = [this](const QString& id, const QString& text, const QString& keys, std::function<void()> run) {
        session().actions().add({.id = "walk." + id,
                                 .text = text,
                                 .shortcut = keys,
                                 .scope = walkScope,
                                 .submenu = tr("Walking"),
                                 .enabledWhen = [this] { return walker_.has_value(); },
                                 .run = std::move(run)});
    };
    // These go on for as long as they are held, and at least for one tick.
    for (const auto& [id, text, keys] : {std::tuple{"forward", tr("Forward"), "W; Up"},
                                         {"back", tr("Back"), "S; Down"},
                                         {"left", tr("Left"), "A"},
                                         {"right", tr("Right"), "D"},
                                         {"jump", tr("Jump"), "Space"},
                                         {"run", tr("Run, as Shift Does"), "E"},
                                         {"lookLeft", tr("Look Left"), "Left"},
                                         {"lookRight", tr("Look Right"), "Right"},
                                         {"lookUp", tr("Look Up"), "PgUp"},
                                         {"lookDown", tr("Look Down"), "PgDown"}}) {
        add(id, text, keys, [this, tapped = QString("walk.") + id] { tapped_.insert(tapped); });
    }
    for (int tool = 0; tool < toolIds.size(); ++tool) {
        add(toolIds[tool], std::array{tr("Block"), tr("Slab"), tr("Cell"), tr("Spray"), tr("Blast")}[tool],
            QChar("ZXCVB"[tool]), [this, tool] { hand_->setTool(static_cast<WalkHand::Tool>(tool)); });
    }
    add("larger", tr("Larger Tool"), "]", [this] { hand_->changeSize(1); });
    add("smaller", tr("Smaller Tool"), "[", [this] { hand_->changeSize(-1); });
    add("turn", tr("Turn the Block"), "Q; R", [this] { hand_->turnOnce(); });
    for (int slot = 0; slot < WalkHand::slotCount; ++slot) {
        const QString number = QString::number(slot + 1);
        add("slot" + number, tr("Hotbar %1").arg(number), number, [this, slot] { hand_->chooseSlot(slot); });
    }
}

void WalkMode::followProject() {
    const Project& project = session().project();
    const Scene scene = sceneOf(project, session().level());
    lowestGround_ = scene.grid.bounds().low.y;
    for (const Placement& placement : scene.placements) {
        lowestGround_ = std::min(lowestGround_, placement.transform[3].y);
    }
    world_.emplace(project, scene);
}

std::optional<Walker> WalkMode::spawn() const {
    const Project& project = session().project();
    std::optional<Pose> start;
    forEachPlaced(project, session().level(), [&](const PlacedNode& node) {
        if (!start && node.isMarker() && !node.hidden && isSpawn(node.instance())) {
            start = Pose::of(node.frame);
        }
    });
    if (start) {
        return Walker(*world_, start->position, eulerAngles(start->rotation).y);
    }
    const RayOptions solid{.filter = [&](const Block& block) { return isSolid(project, block); }};
    std::vector<Ray> rays{orbit_.rayThrough({1, 1}, {2, 2})};
    const Box cells = cellBounds(project, sceneOf(project, session().level()));
    for (const int eighthX : {4, 3, 5, 2, 6, 1, 7}) {
        for (const int eighthZ : {4, 3, 5, 2, 6, 1, 7}) {
            const glm::dvec3 above =
                glm::dvec3(cells.low) + glm::dvec3(cells.size()) * glm::dvec3(eighthX, 9, eighthZ) / 8.0;
            rays.push_back({above / static_cast<double>(project.settings.resolution), {0, -1, 0}});
        }
    }
    for (const Ray& ray : rays) {
        if (const auto hit = pick(project, session().level(), ray, solid)) {
            return Walker(*world_, ray.at(hit->distance), orbit_.yaw);
        }
    }
    return std::nullopt;
}

void WalkMode::activate() {
    orbit_ = viewport().camera();
    followProject();
    walker_ = spawn();
    if (!walker_) {
        session().showStatus(tr("There is no ground to stand on. Place some blocks, or aim the view at some."));
        stop();
        return;
    }
    viewport().setFocus();
    viewport().setNavigationEnabled(false);
    viewport().installEventFilter(this);
    viewport().grabMouse(Qt::BlankCursor);
    display_->setGeometry(viewport().rect());
    display_->show();
    lastPixel_.reset();
    recentring_ = false;
    clock_.start();
    timer_.start(16);
    showHand();
    session().actions().refresh();
    tick();
}

void WalkMode::deactivate() {
    if (!walker_) {
        return;
    }
    walker_.reset();
    world_.reset();
    held_.clear();
    tapped_.clear();
    running_ = false;
    timer_.stop();
    display_->hide();
    viewport().releaseMouse();
    viewport().removeEventFilter(this);
    viewport().setNavigationEnabled(true);
    viewport().setOverlay("walk", {});
    viewport().setCamera(orbit_);
}

void WalkMode::tick() {
    const double seconds = std::min(static_cast<double>(clock_.nsecsElapsed()) / 1e9, 0.1);
    clock_.restart();
    const QSet<QString> tapped = std::exchange(tapped_, {});
    const auto isOn = [&](const QString& name) {
        const QString id = "walk." + name;
        return tapped.contains(id) || std::ranges::count(held_ | std::views::values, id) > 0;
    };
    const auto axis = [&](const char* plus, const char* minus) {
        return (isOn(plus) ? 1.0 : 0.0) - (isOn(minus) ? 1 : 0);
    };
    const QPointF turning = QPointF(axis("lookRight", "lookLeft"), axis("lookDown", "lookUp")) + pushAtEdge();
    walker_->look(turning.x() * degreesPerSecond * seconds, turning.y() * degreesPerSecond * seconds);
    walker_->advance(*world_, {axis("forward", "back"), axis("right", "left"), isOn("jump"), running_ || isOn("run")},
                     seconds);
    if (walker_->feet().y < lowestGround_ - deepestFall) {
        const std::optional<Walker> again = spawn();
        if (!again) {
            stop();
            return;
        }
        walker_ = again;
    }
    viewport().setCamera(walker_->camera());

    Overlay outline;
    if (const auto aim = target()) {
        const ToolContext now = hand_->context();
        const glm::dvec3 units = now.canvas.unitsPerBlock();
        const Box tip = hand_->size() > 1 ? cubeAround(aim->inside, hand_->size()) : Box::around(aim->inside);
        outline.addBoxEdges(glm::dvec3(tip.low) / units, glm::dvec3(tip.high) / units, {20, 20, 20, 200}, 2);
    }
    viewport().setOverlay("walk", std::move(outline));
}

std::optional<Target> WalkMode::target() const {
    const ToolContext now = hand_->context();
    const Ray gaze = walker_->gaze();
    const std::optional<Target> aim = targetOf(now, gaze);
    const bool near = aim && glm::distance(aim->point / now.canvas.unitsPerBlock(), gaze.origin) <= armsReach;
    return aim && aim->solid && near ? aim : std::nullopt;
}

void WalkMode::click(Qt::MouseButton button) {
    const std::optional<Target> aim = target();
    if (hand_->tool() == WalkHand::Tool::Blast && button != Qt::MiddleButton) {
        if (const auto hit = pick(session().project(), session().level(), walker_->gaze())) {
            LevelEdits::blast(session(), walker_->gaze().at(hit->distance), handBlastRadius);
        }
    } else if (aim && button == Qt::MiddleButton) {
        session().setDefinition(hand_->context().canvas.inkAt(aim->inside).value_or(Ink{}).definition);
    } else if (aim && hand_->tool() == WalkHand::Tool::Spray) {
        build(Mode::Paint);
    } else if (aim) {
        build(button == Qt::LeftButton ? Mode::Erase : Mode::Add);
    }
}

void WalkMode::build(Mode mode) {
    ToolContext now = hand_->context();
    now.settings.mode = mode;
    const std::unique_ptr<Gesture> gesture = startGesture(std::move(now), {walker_->gaze()});
    if (!gesture) {
        return;
    }
    Transaction transaction = session().begin();
    const Project built = gesture->edit().run().project;
    if (mode == Mode::Add &&
        SolidCells(built, {session().level(), gridOf(built, session().level())}).overlaps(walker_->body())) {
        session().showStatus(tr("You are standing there."));
        return;
    }
    session().commit(transaction, std::array{tr("Place"), tr("Destroy"), tr("Spray")}[static_cast<int>(mode)], built);
}

void WalkMode::scroll(const QWheelEvent& wheel) {
    wheel_ += wheel.angleDelta().y() + wheel.angleDelta().x(); // Some systems turn the wheel sideways with Shift.
    const int steps = -wheel_ / QWheelEvent::DefaultDeltasPerStep;
    wheel_ %= QWheelEvent::DefaultDeltasPerStep;
    wheel.modifiers().testFlag(Qt::ShiftModifier) ? hand_->stepDefinition(steps) : hand_->stepSlot(steps);
}

void WalkMode::showHand() {
    if (!walker_) {
        return;
    }
    const ActionRegistry& actions = session().actions();
    const auto key = [&](const QString& name) { return actions.keyText("walk." + name); };
    WalkDisplay::Content content{.tool = static_cast<int>(hand_->tool()), .slot = hand_->slot()};
    for (const QString& id : toolIds) {
        content.tools << key(id) + "  " + actions.record("walk." + id)->text;
    }
    for (const AssetId definition : hand_->hotbar()) {
        content.hotbar.push_back(
            {thumbnails_.thumbnail(definition), key("slot" + QString::number(content.hotbar.size() + 1))});
    }
    if (hand_->tool() == WalkHand::Tool::Blast) {
        content.help = tr("Click to blast");
    } else if (hand_->tool() == WalkHand::Tool::Spray) {
        content.help = session().color() != ownMaterial
                           ? tr("Click to spray the palette's colour")
                           : tr("Choose a colour in the palette first; this one takes paint off");
    } else {
        content.help = tr("Left: destroy · Right: place %1 · Middle: pick · %2: turn (%3°)")
                           .arg(session().definition() != AssetId::None
                                    ? AssetText::name(session().project(), session().definition())
                                    : tr("white"),
                                key("turn"), QString::number(hand_->turn() * 90));
    }
    if (hand_->size() > 0) {
        content.help += tr(" · %1 %2: size (%3)").arg(key("smaller"), key("larger"), QString::number(hand_->size()));
    }
    content.help += '\n' + tr("%1 %2 %3 %4: walk · %5: jump · Shift: run · Shift+wheel: other blocks · Esc: leave")
                               .arg(key("forward"), key("left"), key("back"), key("right"), key("jump"));
    display_->setContent(std::move(content));
}

QAction* WalkMode::actionOf(const QKeyEvent& key) const {
    // Shift runs, and so changes no key that is not bound with it.
    for (const Qt::KeyboardModifiers ignored : {Qt::KeyboardModifiers(), Qt::ShiftModifier | Qt::KeypadModifier}) {
        const QKeySequence pressed(QKeyCombination(key.modifiers() & ~ignored, static_cast<Qt::Key>(key.key())));
        for (const ActionRecord* record : session().actions().records()) {
            if (record->scope == walkScope && session().actions().find(record->id)->shortcuts().contains(pressed)) {
                return session().actions().find(record->id);
            }
        }
    }
    return nullptr;
}

bool WalkMode::takeKey(const QKeyEvent& key) {
    QAction* action = actionOf(key);
    const bool leaves =
        key.key() == Qt::Key_Escape ||
        (action == nullptr &&
         session().actions().find("tool.walk")->shortcuts().contains(QKeySequence(key.keyCombination())));
    // Undo, save and the function keys stay shortcuts.
    const bool taken = action != nullptr || leaves ||
                       (!key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
                        (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35));
    if (key.type() == QEvent::ShortcutOverride || key.isAutoRepeat()) {
        return taken;
    }
    running_ = key.key() == Qt::Key_Shift ? key.type() == QEvent::KeyPress : running_;
    if (key.type() == QEvent::KeyRelease) {
        held_.erase(key.key());
    } else if (leaves) {
        stop();
    } else if (action != nullptr) {
        held_[key.key()] = action->objectName();
        action->trigger();
    }
    return taken;
}

QPointF WalkMode::pushAtEdge() const {
    // Wayland, tablets and remote desktops do not let the pointer be put back. There it stays at the edge, and turns
    // on.
    constexpr int patienceMilliseconds = 100;
    if (!lastPixel_ || !recentring_ || awayFor_.elapsed() < patienceMilliseconds) {
        return {};
    }
    const auto push = [](double pixel, double length) {
        const double outward = 2 * pixel / length - 1;
        return std::copysign(std::clamp((std::abs(outward) - 0.7) / 0.3, 0.0, 1.0), outward);
    };
    return {push(lastPixel_->x(), viewport().width()), push(lastPixel_->y(), viewport().height()) / 2};
}

void WalkMode::lookWith(const QMouseEvent& move) {
    // The pointer is put back in the middle now and then. Moves that were on their way still count from where it was.
    const int leash = std::min({100, viewport().width() / 4, viewport().height() / 4});
    const QPoint pixel = move.position().toPoint();
    const QPoint middle = viewport().rect().center();
    const auto last = std::exchange(lastPixel_, pixel);
    if (recentring_ && last && (pixel - middle).manhattanLength() < (pixel - *last).manhattanLength()) {
        recentring_ = false;
        return;
    }
    if (last) {
        walker_->look((pixel.x() - last->x()) * degreesPerPixel, (pixel.y() - last->y()) * degreesPerPixel);
    }
    if ((pixel - middle).manhattanLength() > leash) {
        if (!std::exchange(recentring_, true)) {
            awayFor_.start();
        }
        QCursor::setPos(viewport().screen(), viewport().mapToGlobal(middle));
    }
}

bool WalkMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: event->setAccepted(takeKey(*static_cast<QKeyEvent*>(event))); return event->isAccepted();
    case QEvent::MouseMove: lookWith(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: click(static_cast<QMouseEvent*>(event)->button()); return true;
    case QEvent::MouseButtonRelease: return true;
    case QEvent::Wheel: scroll(*static_cast<QWheelEvent*>(event)); return true;
    case QEvent::Resize: display_->setGeometry(viewport().rect()); return false;
    case QEvent::FocusOut:
    case QEvent::Hide: stop(); return false;
    default: return false;
    }
}

} // namespace vx
