#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class ImageSource;
class MainWindow;

/// The Scripts menu and the console. Add it after every feature that has keys, since scripts yield theirs.
void addScriptsFeature(MainWindow& window, const EditingParts& parts, ImageSource& images);

} // namespace vx
