#pragma once

namespace vx {

class AssetInspector;
class ImageKeeper;
class MainWindow;
class ThumbnailCache;

/// The asset browser, the inspector, the palette, the history and the problems, and the images behind them.
/// Later features can find its parts: ThumbnailCache, AssetInspector and ImageSource.
AssetInspector& addAssetsFeature(MainWindow& window, ImageKeeper& keeper, ThumbnailCache& thumbnails);

} // namespace vx
