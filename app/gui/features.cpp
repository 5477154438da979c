#include "gui/features.h"

#include "gui/assets_feature.h"
#include "gui/status_feature.h"
#include "gui/thumbnail_feature.h"
#include "gui/undo_feature.h"

namespace vx {

void addFeatures(MainWindow& window) {
    addStatusFeature(window);
    addUndoFeature(window);
    addAssetsFeature(window);
    addThumbnailFeature(window);
}

} // namespace vx
