#include "gui/features.h"

#include "gui/assets_feature.h"
#include "gui/camera_feature.h"
#include "gui/editing_feature.h"
#include "gui/export_feature.h"
#include "gui/file_feature.h"
#include "gui/format_feature.h"
#include "gui/help_feature.h"
#include "gui/import_feature.h"
#include "gui/keys_feature.h"
#include "gui/layer_feature.h"
#include "gui/level_feature.h"
#include "gui/material_feature.h"
#include "gui/placing_feature.h"
#include "gui/safety_feature.h"
#include "gui/screenshot_feature.h"
#include "gui/selection_feature.h"
#include "gui/shape_feature.h"
#include "gui/status_feature.h"
#include "gui/thumbnail_feature.h"
#include "gui/tools_feature.h"
#include "gui/undo_feature.h"
#include "gui/view_feature.h"
#include "gui/welcome_feature.h"
#include "gui/window_feature.h"

namespace vx {

void addFeatures(MainWindow& window) {
    addStatusFeature(window);
    addUndoFeature(window);
    addEditingFeature(window);
    addFileFeature(window);
    addSafetyFeature(window);
    addToolsFeature(window);
    addSelectionFeature(window);
    addShapeFeature(window);
    addLayerFeature(window);
    addCameraFeature(window);
    addAssetsFeature(window);
    addThumbnailFeature(window);
    addPlacingFeature(window);
    addLevelFeature(window);
    addImportFeature(window);
    addExportFeature(window);
    addViewFeature(window);
    addScreenshotFeature(window);
    addMaterialFeature(window);
    addFormatFeature(window);
    addWindowFeature(window);
    addKeysFeature(window);
    addHelpFeature(window);
    addWelcomeFeature(window);
}

} // namespace vx
