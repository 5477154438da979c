#pragma once

namespace vx {

class MainWindow;
class Workbench;

/// The command search, the shortcut sheet and changing keys.
void addKeysFeature(MainWindow& window, Workbench& bench);

} // namespace vx
