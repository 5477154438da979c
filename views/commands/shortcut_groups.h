#pragma once

#include "views/session/action_registry.h"

namespace vx {

struct ShortcutGroup {
    struct Row {
        QString what;
        QStringList keys;
    };

    QString title;
    std::vector<Row> rows;
};

/// What the pointer and every key do now: first the pointer, then a group for each menu.
std::vector<ShortcutGroup> shortcutGroups(const ActionRegistry& actions);

} // namespace vx
