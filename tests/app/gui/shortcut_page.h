#pragma once

#include "views/commands/keymap.h"

namespace vx::test {

/// docs/shortcuts.md, from the actions themselves. It leaves the keymap in MagicaVoxel's hands.
QByteArray shortcutPage(Keymap& keymap);

} // namespace vx::test
