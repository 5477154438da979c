#pragma once

#include "tests/app/gui/level_driver.h"

namespace vx::test {

/// The height of the solid blocks at a point in x and z.
double groundAt(const LevelDriver& editor, glm::dvec2 point);

struct RoadWorks {
    /// Keys, clicks and drags, once the terrain is there.
    int actions = 0;
    /// Along its middle, from the site to the top of the hill.
    std::vector<glm::dvec2> road;
    double hillBefore = 0;
};

/// Generates a meadow with the starter's blocks. Then it raises a hill, flattens a site and lays a road between them.
/// The manual shows it.
RoadWorks buildRoadToHill(LevelDriver& editor);

} // namespace vx::test
