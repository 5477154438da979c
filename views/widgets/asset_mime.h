#pragma once

#include "core/voxel/asset_id.h"

class QMimeData;

namespace vx {

/// The type of a drag from the asset browser.
inline constexpr const char* assetMimeType = "application/x-voxchisel-asset";

/// The caller owns the result.
QMimeData* mimeDataFor(AssetId asset);
/// None for any other drag, and for one from another running editor, whose ids mean nothing here.
AssetId draggedAsset(const QMimeData* data);

} // namespace vx
