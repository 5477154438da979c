#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class ImageSource;
class MainWindow;

/// An action and a dialog for each operation that names a menu.
void addOperationsFeature(MainWindow& window, const EditingParts& parts, ImageSource& images);

} // namespace vx
