#pragma once
#include "app/gui/features/editing_parts.h"

namespace vx {

class MainWindow;

/// Cancel, select, cut, copy, paste, delete and nudge.
void addSelectionFeature(MainWindow& window, const EditingParts& parts);

} // namespace vx
