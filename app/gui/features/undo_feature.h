#pragma once

namespace vx {

class MainWindow;

/// Undo and redo.
void addUndoFeature(MainWindow& window);

} // namespace vx
