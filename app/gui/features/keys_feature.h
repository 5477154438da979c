#pragma once

namespace vx {

class MainWindow;

/// The command search, the shortcut sheet and changing keys.
void addKeysFeature(MainWindow& window);

} // namespace vx
