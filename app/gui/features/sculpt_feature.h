#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class AssetInspector;
class ImageSource;
class MainWindow;
class TransformTool;

/// The commands on selections and surfaces, patterns, and reference images. The actions "gizmo.*" must be there.
void addSculptFeature(MainWindow& window, const EditingParts& parts, TransformTool& transform, ImageSource& images,
                      AssetInspector& inspector);

} // namespace vx
