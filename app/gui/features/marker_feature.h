#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class InstanceSelection;
class MainWindow;

/// Adds volumes, paths, lights and cameras, and edits the kinds of marker.
void addMarkerFeature(MainWindow& window, const EditingParts& parts, InstanceSelection& selection);

} // namespace vx
