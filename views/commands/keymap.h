#pragma once

#include "views/session/action_registry.h"
#include "views/session/pointer_habits.h"

namespace vx {

/// Gives every action its keys: the user's own, or else those of the chosen hands. Each choice is stored at once.
class Keymap : public QObject {
    Q_OBJECT

public:
    /// Call apply() once every action is registered.
    explicit Keymap(ActionRegistry& actions) : actions_(actions) {}

    ActionRegistry& actions() const { return actions_; }
    void apply();

    /// Each preset keeps the user's changes to it.
    void setHands(Hands hands);
    void setScrolling(Scrolling scrolling);

    /// The other actions that this key would reach at the same time.
    std::vector<const ActionRecord*> rivalsOf(const ActionRecord& record, const QKeySequence& key) const;
    /// Takes the keys from their rivals.
    void bind(const ActionRecord& record, const QList<QKeySequence>& keys);
    /// Whether its keys differ from the preset's.
    bool isChanged(const ActionRecord& record) const;
    void reset(const ActionRecord& record);
    void resetAll();

signals:
    void changed();

private:
    ActionRegistry& actions_;
};

} // namespace vx
