#include "app/gui/editor_window.h"

#include "app/gui/document/image_keeper.h"
#include "app/gui/features/animate_feature.h"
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
#include "app/gui/features/marker_feature.h"
#include "app/gui/features/material_feature.h"
#include "app/gui/features/operations_feature.h"
#include "app/gui/features/pixels_feature.h"
#include "app/gui/features/placing_feature.h"
#include "app/gui/features/render_feature.h"
#include "app/gui/features/safety_feature.h"
#include "app/gui/features/screenshot_feature.h"
#include "app/gui/features/scripts_feature.h"
#include "app/gui/features/sculpt_feature.h"
#include "app/gui/features/selection_feature.h"
#include "app/gui/features/shape_feature.h"
#include "app/gui/features/status_feature.h"
#include "app/gui/features/terrain_feature.h"
#include "app/gui/features/thumbnail_feature.h"
#include "app/gui/features/tools_feature.h"
#include "app/gui/features/undo_feature.h"
#include "app/gui/features/view_feature.h"
#include "app/gui/features/welcome_feature.h"
#include "app/gui/features/window_feature.h"
#include "app/gui/features/workspace_feature.h"
#include "app/gui/frame/workbench.h"
#include "views/assets/thumbnail_cache.h"
#include "views/sculpt/transform_tool.h"
#include "views/tools/asset_bar.h"
#include "views/viewport/viewport.h"

namespace vx {

// A feature adds its own panels and actions, and keeps its state in a child of the window.
EditorWindow::EditorWindow() {
    addStatusFeature(*this);
    addUndoFeature(*this);
    const EditingParts parts = addEditingFeature(*this);
    ProjectFile& file = addFileFeature(*this, parts.bench);
    addSafetyFeature(*this, file);
    addToolsFeature(*this, parts);
    addSelectionFeature(*this, parts);
    addShapeFeature(*this, parts);
    addLayerFeature(*this, parts);

    auto& images = *new ImageKeeper(session(), file, *this);
    auto& thumbnails = *new ThumbnailCache(session(), this);
    AssetInspector& inspector = addAssetsFeature(*this, images, thumbnails);
    addThumbnailFeature(*this, file);
    auto& transform = *new TransformTool(parts.tools, parts.viewport, this);
    InstanceSelection& selection = addPlacingFeature(*this, parts, transform);
    addSculptFeature(*this, parts, transform, images, inspector);
    parts.bench.addHeader(new AssetBar(session()));
    addCameraFeature(*this, parts, selection);
    addAnimateFeature(*this, parts, selection);
    addMarkerFeature(*this, parts, selection);
    addTerrainFeature(*this, parts);
    addLevelFeature(*this, parts, thumbnails);
    addOperationsFeature(*this, parts, images);
    addImportFeature(*this, file, parts.viewport, selection);
    addExportFeature(*this, file);
    addViewFeature(*this, parts.viewport);
    addScreenshotFeature(*this, parts.viewport);
    addMaterialFeature(*this, parts, inspector);
    addPixelsFeature(*this, parts);
    addFormatFeature(*this, file);
    addRenderFeature(*this, parts, file, images);
    addWorkspaceFeature(*this);
    addWindowFeature(*this);
    addKeysFeature(*this, parts.bench);
    addHelpFeature(*this);
    start_ = addWelcomeFeature(*this, file, parts.viewport);
    addScriptsFeature(*this, parts, images);
    finishFrame();
}

} // namespace vx
