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
    connect(&session, &EditorSession::opened, this, [this] { select({}); });
    connect(this, &InstanceSelection::changed, &session.actions(), &ActionRegistry::refresh);
    connect(this, &InstanceSelection::handlingChanged, &session.actions(), &ActionRegistry::refresh);
}

const InstanceSelection::Found& InstanceSelection::found() const {
    const Level* level = session_.project().levels.find(session_.level());
    const Shared<std::vector<Instance>> list = level != nullptr ? level->instances : Shared<std::vector<Instance>>();
    if (!found_ || !found_->list.sameAs(list)) {
        found_ = {list, findInstances(session_.project(), session_.level(), ids_)};
        for (const Instance* instance : found_->instances) {
            if (instance->locked) {
                (found_->unlocked ? *found_->unlocked : found_->unlocked.emplace(ids_)).erase(instance->id);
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
    session_.edit(step, [&](Project& project) { changeInstances(project, session_.level(), ids, how); });
}

void InstanceSelection::setMode(GizmoMode mode) {
    mode_ = mode;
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
    return {distances[move], angles[static_cast<int>(turnSnap_)], factors[move]};
}

} // namespace vx
