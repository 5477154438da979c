#include "views/level/walk_mode.h"

#include "core/model/measure.h"
#include "core/model/picking.h"
#include "core/placement/instances.h"
#include "core/placement/rotations.h"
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

constexpr double degreesPerPixel = 0.15;
constexpr double degreesPerSecond = 140;

} // namespace

WalkMode::WalkMode(ToolController& tools, Viewport& viewport, QObject* parent)
    : LevelTool(tools, viewport, parent), display_(new WalkDisplay(&viewport)) {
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
    connect(&session(), &EditorSession::definitionChanged, this, &WalkMode::showHand);
    connect(&session(), &EditorSession::editedAssetChanged, this, [this] {
        if (walker_) {
            stop();
        }
    });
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
        if (!start && node.isMarker() && !node.hidden &&
            toQt(node.instance().name).contains("spawn", Qt::CaseInsensitive)) {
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
    tick();
}

void WalkMode::deactivate() {
    if (!walker_) {
        return;
    }
    walker_.reset();
    world_.reset();
    held_.clear();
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
    const auto axis = [&](int plus, int minus) {
        return (held_.contains(plus) ? 1.0 : 0.0) - (held_.contains(minus) ? 1 : 0);
    };
    const QPointF turning =
        QPointF(axis(Qt::Key_Right, Qt::Key_Left), axis(Qt::Key_PageDown, Qt::Key_PageUp)) + pushAtEdge();
    walker_->look(turning.x() * degreesPerSecond * seconds, turning.y() * degreesPerSecond * seconds);
    walker_->advance(*world_,
                     {axis(Qt::Key_W, Qt::Key_S) + axis(Qt::Key_Up, Qt::Key_Down), axis(Qt::Key_D, Qt::Key_A),
                      std::exchange(jumpWanted_, false) || held_.contains(Qt::Key_Space),
                      held_.contains(Qt::Key_Shift)},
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
        const glm::dvec3 units = context().canvas.unitsPerBlock();
        outline.addBoxEdges(glm::dvec3(aim->inside) / units, glm::dvec3(aim->inside + 1) / units, {20, 20, 20, 200}, 2);
    }
    viewport().setOverlay("walk", std::move(outline));
}

ToolContext WalkMode::context() const {
    constexpr std::array units{Unit::Block, Unit::Slab, Unit::Cell, Unit::Block};
    const bool colored = hand_ == Hand::Cell && session().color() != ownMaterial;
    return {.canvas = {session().project(), session().level(), units[static_cast<int>(hand_)]},
            .settings = {.brush = &brushNamed("voxel"), .turn = turn_},
            .ink = {colored ? session().color() : ownMaterial, colored ? session().palette() : AssetId::None,
                    session().definition()}};
}

std::optional<Target> WalkMode::target() const {
    const ToolContext now = context();
    const Ray gaze = walker_->gaze();
    const std::optional<Target> aim = targetOf(now, gaze);
    const bool near = aim && glm::distance(aim->point / now.canvas.unitsPerBlock(), gaze.origin) <= armsReach;
    return aim && aim->solid && (near || hand_ == Hand::Blast) ? aim : std::nullopt;
}

void WalkMode::click(Qt::MouseButton button) {
    const std::optional<Target> aim = target();
    if (!aim) {
        return;
    }
    if (button == Qt::MiddleButton) {
        session().setDefinition(context().canvas.inkAt(aim->inside).value_or(Ink{}).definition);
    } else if (hand_ == Hand::Blast) {
        LevelEdits::blast(session(), aim->point, handBlastRadius);
    } else {
        build(button == Qt::LeftButton ? Mode::Erase : Mode::Add);
    }
}

void WalkMode::build(Mode mode) {
    ToolContext now = context();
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
    session().commit(transaction, mode == Mode::Add ? tr("Place") : tr("Destroy"), built);
}

void WalkMode::chooseDefinition(int step) {
    const AssetTable<Definition>& definitions = session().project().definitions;
    const auto count = static_cast<int>(definitions.size());
    int current = 0;
    while (current < count && definitions[current].id != session().definition()) {
        ++current;
    }
    if (count > 0) {
        session().setDefinition(definitions[((current + step) % count + count) % count].id);
    }
}

void WalkMode::showHand() {
    const QString name = session().definition() != AssetId::None
                             ? AssetText::name(session().project(), session().definition())
                             : tr("white");
    const QString hand = hand_ == Hand::Blast
                             ? tr("Click to blast")
                             : tr("Left: destroy · Right: place %1 · Wheel: another · Middle: pick · Q: turn (%2°)")
                                   .arg(name)
                                   .arg(turn_ * 90);
    display_->setContent({tr("1  Block"), tr("2  Slab"), tr("3  Cell"), tr("4  Blast")}, static_cast<int>(hand_),
                         hand + '\n' + tr("W A S D: walk · Space: jump · Shift: run · Esc: leave"));
}

bool WalkMode::takeKey(const QKeyEvent& key) {
    // Undo, save and the function keys stay shortcuts.
    const bool shortcut = key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
                          (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35 && key.key() != Qt::Key_F5);
    if (key.type() == QEvent::ShortcutOverride || key.isAutoRepeat()) {
        return !shortcut;
    }
    if (key.type() == QEvent::KeyRelease || shortcut) {
        held_.remove(key.key());
        return !shortcut;
    }
    held_.insert(key.key());
    if (key.key() >= Qt::Key_1 && key.key() <= Qt::Key_4) {
        hand_ = static_cast<Hand>(key.key() - Qt::Key_1);
    }
    turn_ = (turn_ + (key.key() == Qt::Key_Q || key.key() == Qt::Key_R ? 1 : 0)) % 4;
    jumpWanted_ = jumpWanted_ || key.key() == Qt::Key_Space;
    showHand();
    if (key.key() == Qt::Key_Escape || key.key() == Qt::Key_F5) {
        stop();
    }
    return true;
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
    case QEvent::Wheel:
        wheel_ += static_cast<QWheelEvent*>(event)->angleDelta().y();
        chooseDefinition(-wheel_ / QWheelEvent::DefaultDeltasPerStep);
        wheel_ %= QWheelEvent::DefaultDeltasPerStep;
        return true;
    case QEvent::Resize: display_->setGeometry(viewport().rect()); return false;
    case QEvent::FocusOut:
    case QEvent::Hide: stop(); return false;
    default: return false;
    }
}

} // namespace vx
