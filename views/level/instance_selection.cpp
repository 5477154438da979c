#include "views/level/instance_selection.h"

namespace vx {

InstanceSelection::InstanceSelection(EditorSession& session, QObject* parent) : QObject(parent), session_(session) {
    const auto follow = [this] {
        if (dropLost()) {
            emit changed();
        }
    };
    connect(&session, &EditorSession::changed, this, follow);
    connect(&session, &EditorSession::editedAssetChanged, this, follow);
    connect(&session, &EditorSession::editedAssetChanged, this, &InstanceSelection::followPath);
    connect(&session, &EditorSession::opened, this, [this] { select({}); });
    connect(this, &InstanceSelection::changed, &session.actions(), &ActionRegistry::refresh);
    connect(this, &InstanceSelection::handlingChanged, &session.actions(), &ActionRegistry::refresh);
}

const InstanceSelection::Found& InstanceSelection::found() const {
    const GridAsset* holder = session_.view().posed.findGridAsset(session_.holder());
    if (!found_ || !found_->tree.describes(holder)) {
        Found& now = found_.emplace(InstanceTree(holder));
        now.places = now.tree.placesOf(ids_);
        for (const int place : now.places) {
            now.instances.push_back(&now.tree[place]);
            if (now.tree.isLocked(place)) {
                (now.unlocked ? *now.unlocked : now.unlocked.emplace(ids_)).erase(now.tree[place].id);
            }
        }
    }
    return *found_;
}

const InstanceIds& InstanceSelection::movable() const {
    return found().unlocked ? *found().unlocked : ids_;
}

bool InstanceSelection::dropLost() {
    if (instances().size() == ids_.size()) {
        return false;
    }
    InstanceIds kept;
    for (const Instance* instance : instances()) {
        kept.insert(kept.end(), instance->id);
    }
    ids_ = std::move(kept);
    found_.reset();
    return true;
}

void InstanceSelection::select(InstanceIds ids) {
    const InstanceIds before = std::exchange(ids_, std::move(ids));
    found_.reset();
    dropLost();
    if (ids_ != before) {
        emit changed();
    }
}

void InstanceSelection::change(const QString& step, const InstanceIds& ids, const std::function<void(Instance&)>& how) {
    session_.edit(step, [&](Project& project) { changeInstances(project, session_.holder(), ids, how); });
}

void InstanceSelection::pose(const QString& step,
                             const std::function<void(Project&, AssetId, const InstanceIds&)>& how) {
    session_.edit(step, [&](Project& project) {
        session_.pose(project, [&](Project& seen) { how(seen, session_.holder(), movable()); });
    });
}

void InstanceSelection::toggleSolo(const InstanceIds& ids) {
    session_.changeStage([&](Stage& stage) {
        stage.solo = stage.solo == ids ? InstanceIds() : ids;
        stage.path = stage.solo.empty() || (!stage.path.empty() && ids.contains(stage.path.back()))
                         ? stage.path
                         : session_.view().holderPath;
    });
}

void InstanceSelection::followPath() {
    const InstancePath& path = session_.stage().path;
    const InstancePath before = std::exchange(path_, path);
    const std::size_t step = session_.view().holderPath.size();
    if (const InstancePath& longer = path.size() > step ? path : before;
        longer.size() > step && path != before && tree().find(longer[step]) >= 0) {
        select({longer[step]});
    }
}

void InstanceSelection::setMode(GizmoMode mode, bool movesJoint) {
    mode_ = mode;
    movesJoint_ = movesJoint;
    emit handlingChanged();
}

void InstanceSelection::setSnaps(MoveSnap move, TurnSnap turn) {
    moveSnap_ = move;
    turnSnap_ = turn;
    emit handlingChanged();
}

Snapping InstanceSelection::snapping() const {
    const std::array distances{0.0, 1.0 / session_.project().settings.resolution, 1.0};
    constexpr std::array angles{0.0, 15.0, 90.0};
    constexpr std::array factors{0.0, 0.125, 0.5};
    const int move = static_cast<int>(moveSnap_);
    return {movesJoint() ? std::min(distances[move], distances[1] / 2) : distances[move],
            angles[static_cast<int>(turnSnap_)], factors[move]};
}

} // namespace vx
