#pragma once
#include "app/gui/features/editing_parts.h"

namespace vx {

class MainWindow;
class ThumbnailCache;

/// The scatter, blast and walk tools.
void addLevelFeature(MainWindow& window, const EditingParts& parts, ThumbnailCache& thumbnails);

} // namespace vx
