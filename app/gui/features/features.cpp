#include "gui/features/features.h"

#include "gui/features/assets_feature.h"
#include "gui/features/camera_feature.h"
#include "gui/features/editing_feature.h"
#include "gui/features/export_feature.h"
#include "gui/features/file_feature.h"
#include "gui/features/format_feature.h"
#include "gui/features/help_feature.h"
#include "gui/features/import_feature.h"
#include "gui/features/keys_feature.h"
#include "gui/features/layer_feature.h"
#include "gui/features/level_feature.h"
#include "gui/features/material_feature.h"
#include "gui/features/placing_feature.h"
#include "gui/features/safety_feature.h"
#include "gui/features/screenshot_feature.h"
#include "gui/features/selection_feature.h"
#include "gui/features/shape_feature.h"
#include "gui/features/status_feature.h"
#include "gui/features/thumbnail_feature.h"
#include "gui/features/tools_feature.h"
#include "gui/features/undo_feature.h"
#include "gui/features/view_feature.h"
#include "gui/features/welcome_feature.h"
#include "gui/features/window_feature.h"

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
