#pragma once

namespace vx {

class MainWindow;

/// "Save Thumbnail", of the selected asset and at any size.
void addThumbnailFeature(MainWindow& window);

} // namespace vx
