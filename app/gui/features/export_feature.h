#pragma once

namespace vx {

class MainWindow;

/// The export dialog, and the key that repeats what it did.
void addExportFeature(MainWindow& window);

} // namespace vx
