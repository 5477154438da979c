#pragma once

#include "views/session/pointer_habits.h"

#include <map>

namespace vx {

/// For each action whose keys differ from its record's in these hands: its id, and its keys in a record's notation.
const std::map<QString, QString>& presetKeys(Hands hands);

} // namespace vx
