#pragma once

namespace vx {

class MainWindow;

/// Cancel, select, cut, copy, paste, delete and nudge.
void addSelectionFeature(MainWindow& window);

} // namespace vx
