#pragma once

#include <QIcon>

namespace vx {

/// resources/icons/NAME.svg in its own colours.
QPixmap iconPicture(const QString& name, int side);

/// The same in the theme's text colour: dimmed when disabled, the accent colour when checked.
/// Only the drawing's alpha counts. Draw it in a 24 x 24 view box, with round strokes 1.7 wide.
/// A tree takes an open row for checked, so its icons are not `checkable`.
QIcon icon(const QString& name, bool checkable = true);

} // namespace vx
