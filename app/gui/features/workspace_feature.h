#pragma once

namespace vx {

class MainWindow;

/// The tabs at the end of the menu bar, which go to a model or to a level.
void addWorkspaceFeature(MainWindow& window);

} // namespace vx
