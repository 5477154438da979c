#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class InstanceSelection;
class MainWindow;

/// The timeline, and the commands for clips, keys, poses and frames.
void addAnimateFeature(MainWindow& window, const EditingParts& parts, InstanceSelection& selection);

} // namespace vx
