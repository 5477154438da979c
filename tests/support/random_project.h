#pragma once

#include "core/model/project.h"
#include "tests/support/property.h"

namespace vx::test {

/// A profile whose faces each have their own image of random texels, `side` of them across.
AssetId addRandomProfile(Project& project, Random& random, int side, bool withHoles = false);

/// Random boxes of values from emptyCell to `mostColors`.
ShapePtr randomShape(Random& random, int resolution, int mostColors, ShapeStyle style = {});

/// One level across the origin, with every layout, route, turn and render mode but billboards, and with glass.
Project randomProject(Random& random, int resolution);

/// One level, holding one block with this shape at the origin.
Project projectOfShape(Project project, const ShapePtr& shape);

/// A palette of these plain colours.
AssetId addPalette(Project& project, const std::vector<Color>& colors);

} // namespace vx::test
