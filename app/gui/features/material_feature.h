#pragma once

namespace vx {

class MainWindow;

/// Layered materials with their brush, packed surface maps, and the panel of texture memory.
void addMaterialFeature(MainWindow& window);

} // namespace vx
