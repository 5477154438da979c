#include "app/gui/features/features.h"

#include "app/gui/features/assets_feature.h"
#include "app/gui/features/camera_feature.h"
#include "app/gui/features/editing_feature.h"
#include "app/gui/features/export_feature.h"
#include "app/gui/features/file_feature.h"
#include "app/gui/features/format_feature.h"
#include "app/gui/features/help_feature.h"
#include "app/gui/features/import_feature.h"
#include "app/gui/features/keys_feature.h"
#include "app/gui/features/layer_feature.h"
#include "app/gui/features/level_feature.h"
#include "app/gui/features/material_feature.h"
#include "app/gui/features/placing_feature.h"
#include "app/gui/features/safety_feature.h"
#include "app/gui/features/screenshot_feature.h"
#include "app/gui/features/selection_feature.h"
#include "app/gui/features/shape_feature.h"
#include "app/gui/features/status_feature.h"
#include "app/gui/features/thumbnail_feature.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/features/undo_feature.h"
#include "app/gui/features/view_feature.h"
#include "app/gui/features/welcome_feature.h"
#include "app/gui/features/window_feature.h"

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
