#pragma once

namespace vx {

class MainWindow;

/// Importing into the open project, and reimporting the objects whose files change.
void addImportFeature(MainWindow& window);

} // namespace vx
