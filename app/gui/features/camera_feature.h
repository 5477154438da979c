#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class InstanceSelection;
class MainWindow;

/// Framing, standard views and steps of the camera.
void addCameraFeature(MainWindow& window, const EditingParts& parts, const InstanceSelection& instances);

} // namespace vx
