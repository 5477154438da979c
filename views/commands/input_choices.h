#pragma once

#include "views/commands/keymap.h"

class QComboBox;

// Combo boxes that show the keymap's choices and change them.

namespace vx {

QComboBox* handsChoice(Keymap& keymap);
QComboBox* scrollingChoice(Keymap& keymap);

} // namespace vx
