#pragma once

namespace vx {

class MainWindow;

/// The asset browser, the inspector, the palette, the history and the problems, and the images behind them.
/// Later features can find its parts: ThumbnailCache, AssetInspector and ImageSource.
void addAssetsFeature(MainWindow& window);

} // namespace vx
