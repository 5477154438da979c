#pragma once

#include "tests/app/gui/editor_tour.h"
#include "tests/app/gui/level_driver.h"

// The steps of the manual's tutorials, which `look` takes the pictures of.

namespace vx::test {

/// docs/tutorial-model.md, up to its export.
void animateFigure(LevelDriver& editor, const Sightseer& look);
/// docs/tutorial-blocks.md, up to its export.
void buildHouse(LevelDriver& editor, const Sightseer& look);

} // namespace vx::test
