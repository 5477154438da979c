#pragma once

#include "tests/app/gui/editor_driver.h"

namespace vx::test {

/// Gets a name that can be a file's, and the window, panel or dialog that is on show.
using Sightseer = std::function<void(const QString& name, QWidget& sight)>;

/// Shows every panel, tool row, menu and dialog in turn, empty and in use. Add new ones here: the usability test
/// and the screenshots both follow this tour.
void tourEditor(EditorDriver& editor, const Sightseer& look);

} // namespace vx::test
