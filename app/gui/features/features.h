#pragma once

namespace vx {

class MainWindow;

/// Calls each feature's `void addSomething(MainWindow&)`, which lives in a file of its own and adds that feature's
/// panels and actions. A feature keeps its state in a QObject that is a child of the window.
void addFeatures(MainWindow& window);

} // namespace vx
