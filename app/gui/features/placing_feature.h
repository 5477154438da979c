#pragma once
#include "app/gui/features/editing_parts.h"

namespace vx {

class InstanceSelection;
class MainWindow;
class TransformTool;

/// Placed objects: their tools, panels and commands.
InstanceSelection& addPlacingFeature(MainWindow& window, const EditingParts& parts, TransformTool& transform);

} // namespace vx
