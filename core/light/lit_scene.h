#pragma once

#include "core/light/daylight.h"
#include "core/light/light_tree.h"

namespace vx {

/// A traced scene under one lighting: all that paths need. Immutable; any thread may read it.
struct LitScene {
    /// The ground lies at `floor`, or else under the lowest cell.
    LitScene(std::shared_ptr<const TracedScene> traced, const Lighting& chosen, std::optional<double> floor = {});

    std::shared_ptr<const TracedScene> scene;
    Lighting lighting;
    Daylight daylight;
    LightTree lights;
    double groundLevel;
    glm::vec3 groundColor;
    /// Haze fills the air from the ground to this height, with this extinction for each block.
    double hazeTop;
    float hazeExtinction;
    /// Haze or clouds.
    bool hasVolumes;
};

/// Whether two lightings differ only in how the traced light is shown.
bool tracesAlike(Lighting a, const Lighting& b);

} // namespace vx
