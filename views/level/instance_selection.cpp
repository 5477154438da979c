#include "level/instance_selection.h"

namespace vx {

InstanceSelection::InstanceSelection(EditorSession& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &EditorSession::changed, this, [this] { select(ids_); });
    connect(&session, &EditorSession::editedAssetChanged, this, [this] { select(ids_); });
    connect(&session, &EditorSession::opened, this, [this] { select({}); });
    connect(this, &InstanceSelection::changed, &session.actions(), &ActionRegistry::refresh);
    connect(this, &InstanceSelection::handlingChanged, &session.actions(), &ActionRegistry::refresh);
}

std::vector<const Instance*> InstanceSelection::instances() const {
    return findInstances(session_.project(), session_.level(), ids_);
}

InstanceIds InstanceSelection::movable() const {
    InstanceIds unlocked;
    for (const Instance* instance : instances()) {
        if (!instance->locked) {
            unlocked.insert(instance->id);
        }
    }
    return unlocked;
}

void InstanceSelection::select(InstanceIds ids) {
    for (const Instance* instance : findInstances(session_.project(), session_.level(), std::exchange(ids, {}))) {
        ids.insert(instance->id);
    }
    if (ids != ids_) {
        ids_ = std::move(ids);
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
