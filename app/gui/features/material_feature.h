#pragma once
#include "app/gui/features/editing_parts.h"

namespace vx {

class AssetInspector;
class MainWindow;

/// Layered materials with their brush, packed surface maps, and the panel of texture memory.
void addMaterialFeature(MainWindow& window, const EditingParts& parts, AssetInspector& inspector);

} // namespace vx
